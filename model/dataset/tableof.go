package dataset

import (
	"strconv"

	"perceptron-lab/model"
)

// TableOf is data as a table, from which columns and classes can be chosen.
func TableOf(data *model.Data) *Table {
	t := &Table{Headed: true}
	for row := range data.Rows() {
		t.Lines = append(t.Lines, int32(row+1))
	}
	for feature, name := range data.Features {
		t.addColumn(name, nil, func(row int) string {
			return strconv.FormatFloat(data.Row(row)[feature], 'g', -1, 64)
		})
	}
	for output, name := range data.Labels {
		values := LabelValues(data, output)
		t.addColumn(name, values, func(row int) string {
			fires := data.Fires(int(data.Class[row]), output)
			return values[oneIf(fires)]
		})
	}
	if data.Labels == nil {
		t.addColumn(classHeading, data.Classes, func(row int) string { return data.Classes[data.Class[row]] })
	}
	t.nameColumns()
	return t
}

func (t *Table) addColumn(heading string, declaredClasses []string, cell func(row int) string) {
	c := newColumn(heading)
	c.declaredClasses = declaredClasses
	for row, line := range t.Lines {
		c.add(cell(row), int(line), Point)
	}
	t.Columns = append(t.Columns, c)
}
