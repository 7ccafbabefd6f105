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

// check reads the table as a row for each step. Unless that is right, it tries the other layouts in use.
func (m marker) check(ctx context.Context) Result {
	result := m.mark(ctx, m.steps)
	if result.Verdict == Right {
		return result
	}
	m.exploreForLayouts()
	for _, layout := range m.otherLayouts(result) {
		other := m.mark(ctx, layout.steps)
		other.ByUpdate = layout.byUpdate
		if other.Verdict == Right {
			return other
		}
		if result.Verdict == Wrong && other.Verdict == Incomplete && other.Rows >= layout.leastRows {
			result = other
		}
	}
	// If the first row is wrong as a step and right as the start, the slip is further on.
	if startFirst := m.withStartFirst(); startFirst != nil && result.Verdict == Wrong && result.Step == 1 {
		if other := m.mark(ctx, startFirst); other.Rows > 0 {
			return other
		}
	}
	return result
}

// exploreForLayouts finds the run's end, or else more updates than the table could list.
// A wide network, whose steps are slow, is taken no further than that.
func (m marker) exploreForLayouts() {
	const (
		mostSteps = 100_000 // no table by hand is of a longer run
		quickWork = 50_000_000
	)
	m.run.Explore(min(mostSteps, quickWork/(m.run.Units*m.run.Width)))
	for m.run.Verdict() == nil && m.run.Length() < mostSteps && (len(m.steps) == 1 || m.run.Updates() <= m.steps[len(m.steps)-1]) {
		m.run.Explore(m.run.Length() + 1000)
	}
}

func (m marker) otherLayouts(bySteps Result) []layout {
	startFirst := layout{steps: m.withStartFirst(), leastRows: math.MaxInt}
	if bySteps.Verdict == Wrong && bySteps.Step == 1 {
		startFirst.leastRows = 1
	}
	all := []layout{
		startFirst,
		{steps: m.stepsOfUpdates(m.steps), byUpdate: true, leastRows: 2},
		{steps: m.stepsOfUpdates(startFirst.steps), byUpdate: true, leastRows: 2},
		{steps: m.stepsOfEpochs(), leastRows: 1},
		{steps: m.lastStepAlone(), leastRows: 1},
	}
	return slices.DeleteFunc(all, func(l layout) bool { return l.steps == nil })
}

// withStartFirst is for a table whose first row is the start, but is not labelled so.
func (m marker) withStartFirst() (steps []int) {
	if m.steps[0] != 1 || slices.ContainsFunc(m.columns, func(a *answers) bool { return a.Role != explain.Weight }) {
		return nil
	}
	for _, step := range m.steps {
		steps = append(steps, step-1)
	}
	return steps
}

// stepsOfUpdates is the steps that made some updates, or nil if the run does not make them all.
func (m marker) stepsOfUpdates(updates []int) (steps []int) {
	if updates == nil || updates[len(updates)-1] > m.run.Updates() {
		return nil
	}
	for _, update := range updates {
		steps = append(steps, m.run.StepOfUpdate(update))
	}
	return steps
}

// stepsOfEpochs is for rows that are placed by their epoch and point, or that are the ends of epochs.
func (m marker) stepsOfEpochs() (steps []int) {
	epochs, points := m.place("epoch"), m.place("row")
	if epochs == nil || m.numbered || (points != nil && m.run.Settings.Order.Kind != model.Cyclic) {
		return nil
	}
	for row, epoch := range epochs.values {
		step := 0 // the start, which has no epoch
		if epoch >= 1 && epoch <= 1e9 {
			step = m.run.StepsIn(int(epoch))
			if points.has(row) {
				point := max(1, min(points.values[row], float64(m.run.Data.Rows())))
				step = m.run.StepsIn(int(epoch)-1) + int(point)
			}
		}
		if row > 0 && step <= steps[row-1] {
			return nil
		}
		steps = append(steps, step)
	}
	return steps
}

func (m marker) place(key string) *answers {
	for _, a := range m.columns {
		if a.Role == explain.Position && a.Key == key {
			return a
		}
	}
	return nil
}

// lastStepAlone is for a table that gives only the result.
func (m marker) lastStepAlone() []int {
	if len(m.steps) > 1 || m.numbered || m.run.Verdict() == nil {
		return nil
	}
	return []int{m.run.Length()}
}
