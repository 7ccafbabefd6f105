package lesson

import (
	"cmp"
	"context"
	"math"
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// ReadAnswers reads a student's table, which has a row for each step.
func ReadAnswers(ctx context.Context, file []byte, dialect dataset.Dialect) (*dataset.Table, error) {
	dialect.Trace = true
	table, err := dataset.Read(ctx, file, dialect, nil)
	if err == nil && !table.Headed {
		err = i18n.Errorf("its first row must name the columns, such as net, output, w0, w1, w2")
	}
	return table, err
}

// studentTable is a student's table, with the meaning of each column and the step of each row.
type studentTable struct {
	columns  []*studentColumn // in the order in which a step works them out
	steps    []int            // of each row; 0 is the start
	numbered bool             // the steps are the table's own numbers, and were not counted
	ignored  []string         // the headings that are unknown
}

func newStudentTable(table *dataset.Table, l *model.Learner, n explain.Notation) (*studentTable, error) {
	t := new(studentTable)
	matcher := newHeadingMatcher(table, l, n)
	for _, written := range table.Columns {
		meant, known := matcher.take(written.Name)
		if !known {
			if !written.Empty() {
				t.ignored = append(t.ignored, written.Name)
			}
			continue
		}
		column, err := readColumn(table, written, meant)
		if err != nil {
			return nil, err
		}
		column.exerciseDecimals = n.Decimals
		t.columns = append(t.columns, column)
	}
	slices.SortStableFunc(t.columns, func(a, b *studentColumn) int { return cmp.Compare(a.Role, b.Role) })
	t.numberRows(len(table.Lines))
	return t, nil
}

// numberRows finds each row's step: from the step column if that counts up, or else by counting.
// The step column is then dropped, as there is nothing in it to mark.
func (t *studentTable) numberRows(rows int) {
	startRows := 0
	if t.beginsWithStart() {
		startRows = 1
	}
	t.steps = make([]int, rows)
	for row := range rows {
		t.steps[row] = row + 1 - startRows
	}
	if len(t.columns) == 0 || t.columns[0].Role != explain.Counter {
		return
	}
	given := t.columns[0].values
	t.columns = t.columns[1:]
	t.numbered = countsUp(given, startRows)
	if t.numbered {
		for row := startRows; row < rows; row++ {
			t.steps[row] = int(given[row])
		}
	}
}

// countsUp reports whether the numbers from some row on are steps, each later than the one before.
func countsUp(numbers []float64, firstRow int) bool {
	for row := firstRow; row < len(numbers); row++ {
		step := numbers[row]
		isStep := step == math.Trunc(step) && step >= 1 && step <= 1e15
		if !isStep || (row > 0 && step <= numbers[row-1]) {
			return false
		}
	}
	return true
}

// beginsWithStart reports whether the first row is the start: beside its weights it has only blanks, or the number 0.
func (t *studentTable) beginsWithStart() bool {
	hasOtherCells := false
	for _, c := range t.columns {
		if c.Role == explain.Weight {
			continue
		}
		numberedZero := c.numbersRows() && c.values[0] == 0
		if c.has(0) && !numberedZero {
			return false
		}
		hasOtherCells = true
	}
	return hasOtherCells
}

func (t *studentTable) anyColumn(test func(*studentColumn) bool) bool {
	return slices.ContainsFunc(t.columns, test)
}

// worked reports whether a row has any number that had to be worked out.
func (t *studentTable) worked(row int) bool {
	return t.anyColumn(func(c *studentColumn) bool { return (c.isWorkedOut() || c.isOld) && c.has(row) })
}

// firstWrong is the first cell of a row that fits none of the given versions of its step, or nil.
func (t *studentTable) firstWrong(row int, versions ...model.Step) *studentColumn {
	for _, c := range t.columns {
		if !slices.ContainsFunc(versions, func(step model.Step) bool { return c.fits(row, step) }) {
			return c
		}
	}
	return nil
}

// withDecimals is the same table, but holds the column with this heading to more decimals than it shows.
func (t *studentTable) withDecimals(heading string, decimals int) *studentTable {
	finer := *t
	finer.columns = nil
	for _, c := range t.columns {
		column := *c
		if column.heading == heading {
			column.decimals = decimals
		}
		finer.columns = append(finer.columns, &column)
	}
	return &finer
}
