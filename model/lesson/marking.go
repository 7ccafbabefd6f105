package lesson

import (
	"context"
	"math"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// Check compares a student's table with a trial's run, which goes on as often as the cursor says.
func Check(ctx context.Context, cursor lab.Cursor, trial int, table *dataset.Table) (Result, error) {
	cursor.Document = cursor.Only(trial)
	c, err := newChecker(cursor, table)
	if err != nil {
		return Result{}, err
	}
	result := c.markInBestLayout(ctx)
	switch result.Verdict {
	case Wrong:
		if book := otherBookThatFits(ctx, cursor, table, result); book != nil {
			result.Book = book.Name
			result.Hint += " " + i18n.T("No cell is wrong under other conventions: %s (%s).",
				i18n.Lookup(book.Title), book.Name)
		}
	case Incomplete:
		if err := c.run.ExploreUntil(ctx, math.MaxInt); err != nil {
			return Result{}, err
		}
		result.progress = progress{done: result.Missing.Step - 1, total: c.run.Length()}
		if result.ByUpdate {
			result.progress = progress{done: result.Rows, total: c.run.Updates()}
		}
	}
	return result, ctx.Err()
}

// checker compares a student's table with the right run.
type checker struct {
	*studentTable
	notation explain.Notation
	run      *model.Run
}

// newChecker is for the cursor's first trial.
func newChecker(cursor lab.Cursor, table *dataset.Table) (checker, error) {
	runs, err := cursor.Runs()
	if err != nil {
		return checker{}, err
	}
	c := checker{notation: cursor.Trials[0].Settings.Notation, run: runs[0]}
	c.studentTable, err = newStudentTable(table, c.run.Learner, c.notation)
	return c, err
}

// mark takes each row to be of the step given for it.
func (c checker) mark(ctx context.Context, steps []int) Result {
	result := Result{Ignored: c.ignored}
	result.Rows, result.Mistake = c.firstMistake(ctx, steps)
	if result.Mistake != nil {
		result.Verdict = Wrong
		return result
	}
	gap := c.firstGap(steps)
	if gap == nil {
		result.Verdict = Right
		result.Correct = true
		result.Finished = true
		return result
	}
	if gap.Kind == TooFewDecimals {
		// 0.001 may be 0.0010 without its last zero, so see whether the column is right to more decimals.
		finer := c
		finer.studentTable = c.withDecimals(gap.Column, gap.Decimals)
		if other := finer.mark(ctx, steps); other.Verdict != Wrong {
			return other
		}
	}
	result.Verdict = Incomplete
	result.Missing = gap
	return result
}
