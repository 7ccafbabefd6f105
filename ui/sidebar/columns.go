package sidebar

import (
	"slices"

	"gonum.org/v1/plot/vg"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
)

// columnFitter chooses the table's columns that there is room for.
type columnFitter struct {
	table   tableKey
	all     []explain.Column
	widths  []vg.Length // they only grow within a run, so that columns hold still
	skipped int         // scrolled out of sight, after the counters
}

// tableKey is all that the columns depend on.
type tableKey struct {
	learner     *model.Learner
	notation    explain.Notation
	granularity explain.Granularity
}

func (f *columnFitter) setTable(snapshot *explain.Snapshot, granularity explain.Granularity) {
	table := tableKey{learner: snapshot.Learner, notation: snapshot.Notation, granularity: granularity}
	if table != f.table {
		all := snapshot.Columns(snapshot.Learner, granularity)
		*f = columnFitter{table: table, all: all, widths: make([]vg.Length, len(all))}
	}
}

// fit gives the columns in sight, and counts those beyond the right edge.
// Unless all are wanted, it first drops those that the working repeats.
func (f *columnFitter) fit(entries []explain.Entry, room vg.Length, all bool) ([]plotting.TableColumn, int) {
	if all {
		return f.fill(entries, room, nil, f.skipped)
	}
	dropped := []explain.Role{explain.Change}
	_, hidden := f.fill(entries, room, dropped, 0)
	if hidden > 0 && f.table.learner.Width > 4 {
		dropped = append(dropped, explain.Input)
	} else if hidden > 0 {
		dropped = append(dropped, explain.Position)
	}
	return f.fill(entries, room, dropped, f.skipped)
}

// fill takes columns until the room is used.
func (f *columnFitter) fill(
	entries []explain.Entry, room vg.Length, dropped []explain.Role, skip int,
) (columns []plotting.TableColumn, hidden int) {
	for i, candidate := range f.all {
		if slices.Contains(dropped, candidate.Role) {
			continue
		}
		if skip > 0 && candidate.Role != explain.Counter {
			skip--
			continue
		}
		if room < 0 { // its cells are not even written, as there may be thousands of columns
			hidden++
			continue
		}
		column := views.TableColumn(candidate, entries)
		f.widths[i] = max(f.widths[i], column.Width)
		column.Width = f.widths[i]
		room -= column.Width
		if room < 0 {
			hidden++
		} else {
			columns = append(columns, column)
		}
	}
	return columns, hidden
}
