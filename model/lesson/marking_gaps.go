package lesson

import (
	"math"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
)

// GapKind is a way for a table to have no wrong cell, and still not be the whole answer.
type GapKind string

// The kinds of gap.
const (
	NoWeights      GapKind = "weights"   // an update's weights are not given
	TooFewDecimals GapKind = "decimals"  // they are rounded so far that the changes do not show
	StopsEarly     GapKind = "last-rows" // the run goes on after the table
)

// Gap is the first thing that a table lacks.
type Gap struct {
	Kind     GapKind `json:"kind"`
	Step     int     `json:"step"`
	Column   string  `json:"column,omitempty"`   // the weight in question; none if it is all of them
	Decimals int     `json:"decimals,omitempty"` // that it needs
}

// coverage is how much of the run some rows have given.
type coverage struct {
	lastStep    int
	updates     int
	onlyUpdates bool // every one of the rows is an update
}

// firstGap is nil if the table, whose rows are of the given steps and have no wrong cell, is the whole answer.
func (c checker) firstGap(steps []int) *Gap {
	weights := c.weightColumns()
	covered := coverage{onlyUpdates: true}
	for row, number := range steps {
		if !c.answered(row, number) {
			continue
		}
		step := c.run.Seek(number)
		if step.Updated {
			covered.updates++
		}
		if step.Updates > covered.updates { // the table has passed over an update
			return &Gap{Kind: NoWeights, Step: c.firstUpdateAfter(covered.lastStep)}
		}
		nextRowFollows := row+1 < len(steps) && steps[row+1] == number+1
		if gap := missingWeight(weights, step, row, nextRowFollows); gap != nil {
			return gap
		}
		if c.run.Updates() == 0 && number > covered.lastStep+1 { // a run with no update must be shown step by step
			return &Gap{Kind: StopsEarly, Step: covered.lastStep + 1}
		}
		for _, w := range weights {
			w.changes.add(number, changeSize(step, w.Unit, w.Index))
		}
		covered.lastStep = number
		covered.onlyUpdates = covered.onlyUpdates && step.Updated
	}
	if gap := invisibleChanges(weights); gap != nil {
		return gap
	}
	if !c.coversRun(covered, steps) {
		return &Gap{Kind: StopsEarly, Step: covered.lastStep + 1}
	}
	return nil
}

// coversRun reports whether the rows reach the run's last step, or list every update and nothing else.
func (c checker) coversRun(covered coverage, steps []int) bool {
	if c.run.Verdict() == nil {
		return false
	}
	if covered.lastStep == c.run.Length() {
		return true
	}
	// With no step left out, and blank rows for the next ones, it is a table of steps that was not finished.
	abandoned := covered.lastStep == covered.updates && steps[len(steps)-1] > covered.lastStep
	everyUpdate := covered.updates > 0 && covered.updates == c.run.Updates()
	return covered.onlyUpdates && everyUpdate && !abandoned
}

func (c checker) firstUpdateAfter(step int) int {
	return c.run.StepOfUpdate(c.run.Seek(step).Updates + 1)
}

// answered reports whether a row gives its step. In a table where only weights are filled in,
// a blank row does so if that step changes nothing; in any other, it has not been worked yet.
func (c checker) answered(row, step int) bool {
	if step == 0 || step > c.run.Length() {
		return false
	}
	return c.worked(row) || (c.onlyWeightsFilled() && !c.run.Seek(step).Updated)
}

func (t *studentTable) onlyWeightsFilled() bool {
	hasWeights := t.anyColumn(func(c *studentColumn) bool { return c.filled && c.isWeight() })
	hasOtherWork := t.anyColumn(func(c *studentColumn) bool {
		return c.filled && c.isWorkedOut() && c.Role != explain.Weight && c.Role != explain.Change
	})
	return hasWeights && !hasOtherWork
}

// weightColumns is what a table has for one weight.
type weightColumns struct {
	explain.Column
	after, before *studentColumn // either may be nil
	changes       weightChanges  // in the steps that the table gives
}

// weightColumns has an entry for every weight of the learner.
func (c checker) weightColumns() (weights []*weightColumns) {
	byID := map[meaningID]*studentColumn{}
	for _, column := range c.columns {
		if column.isWeight() {
			byID[column.id()] = column
		}
	}
	for _, column := range c.notation.Columns(c.run.Learner, explain.Steps) {
		if column.Role == explain.Weight {
			weight := meaning{Column: column}
			after, before := byID[weight.id()], byID[weight.asOld().id()]
			weights = append(weights, &weightColumns{Column: column, after: after, before: before})
		}
	}
	return weights
}

// missingWeight finds a weight that a step changes and the table does not give.
// It may be given as the row's new weight, or as the old one of a row for the next step.
func missingWeight(weights []*weightColumns, step model.Step, row int, nextRowFollows bool) *Gap {
	var missing []string
	changed := 0
	for _, w := range weights {
		change := changeSize(step, w.Unit, w.Index)
		if change == 0 {
			continue
		}
		changed++
		given := w.after.has(row) || (nextRowFollows && w.before.has(row+1))
		tooSmallToShow := w.after != nil && change < math.Pow10(-w.after.decimals)/2
		if !given && !tooSmallToShow {
			missing = append(missing, w.Head)
		}
	}
	switch len(missing) {
	case 0:
		return nil
	case changed:
		return &Gap{Kind: NoWeights, Step: step.Number}
	}
	return &Gap{Kind: NoWeights, Step: step.Number, Column: missing[0]}
}

// invisibleChanges finds a weight whose column is empty, or has too few decimals to show its average change.
func invisibleChanges(weights []*weightColumns) *Gap {
	for _, w := range weights {
		if w.changes.count == 0 {
			continue
		}
		column := w.after
		if !column.isFilled() {
			column = w.before
		}
		if !column.isFilled() {
			return &Gap{Kind: NoWeights, Step: w.changes.firstStep, Column: w.Head}
		}
		if needed := w.changes.decimalsNeeded(); column.decimals < needed {
			return &Gap{Kind: TooFewDecimals, Step: w.changes.firstStep, Column: column.heading, Decimals: needed}
		}
	}
	return nil
}
