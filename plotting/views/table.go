package views

import (
	"slices"

	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting"
)

// What can still be read in a picture of a table. Of a longer one it has the first rows and the last.
const (
	mostRows    = 32
	firstRows   = 10
	mostColumns = 24
)

// table is the rows that lead up to the step. It says what it leaves out.
func (s *Scene) table() plotting.Table {
	snapshot := s.Snapshot()
	last := s.Granularity.RowOf(snapshot.Learner, &snapshot.Step)
	skipped := 0
	if last >= mostRows {
		skipped = last + 2 - mostRows // one row shows the gap
	}
	var entries []explain.Entry
	for row := 0; row <= last; row++ {
		if row == firstRows {
			row += skipped
		}
		entries = append(entries, s.Entry(row))
	}
	columns, hidden := readableColumns(snapshot.Columns(snapshot.Learner, s.Granularity))
	table := plotting.Table{Extent: [2]float64{0, 1}}
	for _, c := range columns {
		column := TableColumn(c, entries)
		if skipped > 0 {
			column.Cells = slices.Insert(column.Cells, firstRows, "…")
		}
		table.Columns = append(table.Columns, column)
		table.Marked = len(column.Cells) - 1
	}
	if skipped > 0 {
		table.Note = i18n.T("%d rows are left out.", skipped)
	}
	if hidden > 0 {
		table.Note = explain.Sentences(table.Note, i18n.N(hidden, "%d column is left out.", "%d columns are left out."))
	}
	return table
}

// readableColumns drops the changes, which the weights show.
// Of a wide table it drops first the inputs and the other units' weights, and then the last columns.
func readableColumns(all []explain.Column) (kept []explain.Column, hidden int) {
	kept = slices.DeleteFunc(all, func(c explain.Column) bool { return c.Role == explain.Change })
	total := len(kept)
	if total > mostColumns {
		kept = slices.DeleteFunc(kept, func(c explain.Column) bool {
			return c.Role == explain.Input || (c.Role == explain.Weight && c.Unit > 0)
		})
	}
	kept = kept[:min(len(kept), mostColumns)]
	return kept, total - len(kept)
}

// TableColumn is a column for some rows, as narrow as shows all of it.
func TableColumn(of explain.Column, entries []explain.Entry) plotting.TableColumn {
	column := plotting.TableColumn{Head: of.Head, Strong: of.Role == explain.Weight}
	for row := range entries {
		column.Cells = append(column.Cells, of.Cell(&entries[row]))
	}
	return column.Fitted()
}
