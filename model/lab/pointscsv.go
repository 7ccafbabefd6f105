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
	err := out.Write(cells)
	labels := labelCells(data)
	for row := 0; row < data.Rows() && err == nil; row++ {
		cells = cells[:0]
		for _, x := range data.Row(row) {
			cells = append(cells, explain.Plain(x))
		}
		err = out.Write(append(cells, labels[data.Class[row]]...))
	}
	out.Flush()
	return out.Error()
}

// labelCells is what each class has in the label columns.
func labelCells(data *model.Data) [][]string {
	cells := make([][]string, len(data.Classes))
	for class, name := range data.Classes {
		if data.Labels == nil {
			cells[class] = []string{explain.SafeCell(name)}
		}
	}
	for output := range data.Labels {
		values := dataset.LabelValues(data, output)
		for class := range cells {
			value := values[0]
			if data.Fires(class, output) {
				value = values[1]
			}
			cells[class] = append(cells[class], explain.SafeCell(value))
		}
	}
	return cells
}
