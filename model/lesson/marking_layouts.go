package lesson

import (
	"context"
	"math"
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
)

// layout is a way to read a table: the step that each row stands for.
type layout struct {
	steps    []int
	byUpdate bool
	// leastRows must be right before the layout is believed, unless the whole table is.
	// One row alone may fit it by chance, and is more likely a slip.
	leastRows int
}

// markInBestLayout reads the table as a row for each step. Unless that is right, it tries the books' other layouts.
func (c checker) markInBestLayout(ctx context.Context) Result {
	result := c.mark(ctx, c.steps)
	if result.Verdict == Right {
		return result
	}
	c.exploreForLayouts()
	for _, layout := range c.otherLayouts(result) {
		other := c.mark(ctx, layout.steps)
		other.ByUpdate = layout.byUpdate
		if other.Verdict == Right {
			return other
		}
		if result.Verdict == Wrong && other.Verdict == Incomplete && other.Rows >= layout.leastRows {
			result = other
		}
	}
	// If the first row is wrong as a step and right as the start, the slip is further on.
	if startFirst := c.stepsWithStartFirst(); startFirst != nil && result.wrongInFirstStep() {
		if other := c.mark(ctx, startFirst); other.Rows > 0 {
			return other
		}
	}
	return result
}

func (r Result) wrongInFirstStep() bool { return r.Verdict == Wrong && r.Step == 1 }

// exploreForLayouts finds the run's end, or else more updates than the table could list.
// A wide network, whose steps are slow, is taken no further than that.
func (c checker) exploreForLayouts() {
	const (
		mostSteps = 100_000    // no table by hand is of a longer run
		quickWork = 50_000_000 // products of a weight and an input
		batch     = 1000       // steps
	)
	c.run.Explore(min(mostSteps, quickWork/(c.run.Units*c.run.Width)))
	mayBeResultAlone := len(c.steps) == 1 // that needs the run's end
	mostUpdatesListed := c.steps[len(c.steps)-1]
	for c.run.Verdict() == nil && c.run.Length() < mostSteps {
		if !mayBeResultAlone && c.run.Updates() > mostUpdatesListed {
			return
		}
		c.run.Explore(c.run.Length() + batch)
	}
}

// otherLayouts are those that the table could have, given how it did as a row for each step.
func (c checker) otherLayouts(bySteps Result) []layout {
	startFirst := layout{steps: c.stepsWithStartFirst(), leastRows: math.MaxInt}
	if bySteps.wrongInFirstStep() {
		startFirst.leastRows = 1
	}
	layouts := []layout{
		startFirst,
		{steps: c.stepsOfUpdates(c.steps), byUpdate: true, leastRows: 2},
		{steps: c.stepsOfUpdates(startFirst.steps), byUpdate: true, leastRows: 2},
		{steps: c.stepsOfEpochs(), leastRows: 1},
		{steps: c.lastStepAlone(), leastRows: 1},
	}
	return slices.DeleteFunc(layouts, func(l layout) bool { return l.steps == nil })
}

// stepsWithStartFirst is for a table of weights whose first row is the start, but is not labelled so.
func (c checker) stepsWithStartFirst() (steps []int) {
	onlyWeights := !c.anyColumn(func(column *studentColumn) bool { return column.Role != explain.Weight })
	if c.steps[0] != 1 || !onlyWeights {
		return nil
	}
	for _, step := range c.steps {
		steps = append(steps, step-1)
	}
	return steps
}

// stepsOfUpdates is the steps that made some updates, or nil if the run does not make them all.
func (c checker) stepsOfUpdates(updates []int) (steps []int) {
	if updates == nil || updates[len(updates)-1] > c.run.Updates() {
		return nil
	}
	for _, update := range updates {
		steps = append(steps, c.run.StepOfUpdate(update))
	}
	return steps
}

// stepsOfEpochs is for rows that are placed by their epoch and point, or that are the ends of epochs.
func (c checker) stepsOfEpochs() (steps []int) {
	epochs := c.positionColumn("epoch")
	points := c.positionColumn("row")
	if epochs == nil || c.numbered || (points != nil && c.run.Settings.Order.Kind != model.Cyclic) {
		return nil
	}
	for row := range epochs.values {
		step := c.stepAt(epochs, points, row)
		if row > 0 && step <= steps[row-1] {
			return nil
		}
		steps = append(steps, step)
	}
	return steps
}

// stepAt is the step at a row's epoch and point, or without a point the epoch's last.
func (c checker) stepAt(epochs, points *studentColumn, row int) int {
	epoch := epochs.values[row]
	hasEpoch := epoch >= 1 && epoch <= 1e9
	switch {
	case !hasEpoch:
		return 0 // the start
	case !points.has(row):
		return c.run.StepsIn(int(epoch))
	}
	point := max(1, min(points.values[row], float64(c.run.Data.Rows())))
	return c.run.StepsIn(int(epoch)-1) + int(point)
}

// positionColumn is the table's column of epochs or of points, by its name in CSV, or nil.
func (c checker) positionColumn(key string) *studentColumn {
	for _, column := range c.columns {
		if column.Role == explain.Position && column.Key == key {
			return column
		}
	}
	return nil
}

// lastStepAlone is for a table that gives only the result.
func (c checker) lastStepAlone() []int {
	if len(c.steps) > 1 || c.numbered || c.run.Verdict() == nil {
		return nil
	}
	return []int{c.run.Length()}
}
