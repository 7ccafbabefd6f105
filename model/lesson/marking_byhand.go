package lesson

import (
	"math"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
)

// A student goes on from their own rounded numbers, so their table drifts from the exact run without any slip.
// To allow for that, each step is worked again by hand: with their numbers put in wherever those are fair roundings.

// byHand is a step as the student may have worked it. What they did with the numbers that they left out is not known.
type byHand struct {
	restExact   model.Step // they kept those exact
	restRounded model.Step // or rounded them like the others
}

// byHandFrom begins at an exact step.
func byHandFrom(exact model.Step) byHand { return byHand{restExact: exact, restRounded: exact} }

// noRow is the row of a step that the table leaves out.
const noRow = -1

// workByHand works the step that follows the previous one, with the numbers of a row.
func (t *studentTable) workByHand(l *model.Learner, previous byHand, exact model.Step, row int) byHand {
	decimals := t.workingDecimals()
	keep := func(_ model.Quantity, value float64) float64 { return value }
	round := func(q model.Quantity, value float64) float64 {
		if q == model.Change {
			return value // it is added first, and the new weight is rounded
		}
		scale := math.Pow10(decimals)
		return math.Round(explain.Clean(value*scale)) / scale
	}
	return byHand{
		restExact:   l.Recompute(exact, previous.restExact, t.observer(row, keep)),
		restRounded: l.Recompute(exact, previous.restRounded, t.observer(row, round)),
	}
}

// workingDecimals is how many the student seems to work with.
func (t *studentTable) workingDecimals() int {
	decimals := leastDecimals
	for _, c := range t.columns {
		if c.isWorkedOut() {
			decimals = max(decimals, c.decimals)
		}
	}
	return decimals
}

var quantityOf = map[explain.Role]model.Quantity{
	explain.Net:    model.Net,
	explain.Output: model.Output,
	explain.Error:  model.Error,
	explain.Change: model.Change,
	explain.Weight: model.Weight,
}

// observer has a step go on from the student's own number wherever the row has one that is a fair rounding.
// A number that the row lacks goes through leftOut.
func (t *studentTable) observer(row int, leftOut func(model.Quantity, float64) float64) model.StepObserver {
	type cell struct {
		quantity    model.Quantity
		unit, index int
	}
	written := map[cell]*studentColumn{}
	for _, c := range t.columns {
		if q, observed := quantityOf[c.Role]; observed && row != noRow && c.has(row) {
			written[cell{quantity: q, unit: c.Unit, index: c.Index}] = c
		}
	}
	return func(q model.Quantity, unit, i int, value float64) float64 {
		c := written[cell{quantity: q, unit: unit, index: i}]
		switch {
		case c == nil:
			return leftOut(q, value)
		case c.accepts(row, value):
			return c.value(row)
		}
		return value
	}
}
