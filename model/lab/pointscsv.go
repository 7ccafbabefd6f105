package lab

import (
	"encoding/csv"
	"io"
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
)

// WritePoints writes the points as a CSV table that reads back as the same data.
func WritePoints(to io.Writer, data *model.Data) error {
	out := csv.NewWriter(to)
	var cells []string
	for _, name := range slices.Concat(data.Features, dataset.LabelHeadings(data)) {
		cells = append(cells, explain.SafeCell(name))
	}
	if err := out.Write(cells); err != nil {
		return err
	}
	labels := labelCells(data)
	for row, class := range data.Class {
		cells = cells[:0]
		for _, x := range data.Row(row) {
			cells = append(cells, explain.Plain(x))
		}
		cells = append(cells, labels[class]...)
		if err := out.Write(cells); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// labelCells is what each class has in the label columns.
func labelCells(data *model.Data) [][]string {
	cells := make([][]string, len(data.Classes))
	if data.Labels == nil {
		for class, name := range data.Classes {
			cells[class] = []string{explain.SafeCell(name)}
		}
		return cells
	}
	for output := range data.Labels {
		values := dataset.LabelValues(data, output)
		negative, positive := values[0], values[1]
		for class := range cells {
			value := negative
			if data.Fires(class, output) {
				value = positive
			}
			cells[class] = append(cells[class], explain.SafeCell(value))
		}
	}
	return cells
}
