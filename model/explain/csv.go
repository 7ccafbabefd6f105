package explain

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"perceptron-lab/model"
)

// Inert is a user's text as a cell that a spreadsheet will not run as a formula.
func Inert(text string) string {
	text = Printable(text)
	trimmed := strings.TrimSpace(text)
	if _, err := strconv.ParseFloat(trimmed, 64); err != nil && len(trimmed) > 1 && strings.IndexAny(trimmed, "=+-@") == 0 {
		return "'" + text
	}
	return text
}

// PointsCSV is the points as a table that reads back as the same data.
func PointsCSV(data *model.Data) string {
	var text strings.Builder
	out := csv.NewWriter(&text)
	var cells []string
	for _, name := range append(slices.Clone(data.Features), data.Labels...) {
		cells = append(cells, Inert(name))
	}
	if data.Labels == nil {
		cells = append(cells, "class")
	}
	_ = out.Write(cells) // a strings.Builder cannot fail
	for row, class := range data.Class {
		cells = cells[:0]
		for _, x := range data.Row(row) {
			cells = append(cells, Plain(x))
		}
		for output := range data.Labels {
			cells = append(cells, Plain(model.Binary.Value(data.Fires(int(class), output))))
		}
		if data.Labels == nil {
			cells = append(cells, Inert(data.Classes[class]))
		}
		_ = out.Write(cells)
	}
	out.Flush()
	return text.String()
}

func separatedLayout(columns []Column, comma rune) layout {
	keys := make([]string, len(columns))
	for i, c := range columns {
		keys[i] = Inert(c.Key)
	}
	var head strings.Builder
	quoting := csv.NewWriter(&head)
	quoting.Comma = comma
	_ = quoting.WriteAll([][]string{keys}) // a strings.Builder cannot fail
	return layout{head: head.String(), row: func(numbers []string) string { return strings.Join(numbers, string(comma)) + "\n" }}
}
