package lesson

import (
	"math"
	"slices"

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

// weightCells is what a table has for one weight. Either column may be nil.
type weightCells struct {
	explain.Column
	after, before *answers
	changes       changeSizes
}

// changeSizes sums up the changes that some steps make to one weight.
type changeSizes struct {
	count int
	total float64
	first int // the step of the first
}

func (c *changeSizes) note(step int, size float64) {
	if size == 0 {
		return
	}
	if c.count == 0 {
		c.first = step
	}
	c.count++
	c.total += size
}

// decimals is the fewest that show the average change.
func (c *changeSizes) decimals() int {
	if c.count == 0 {
		return 0
	}
	return decimalsToShow(c.total / float64(c.count))
}

func (m marker) weightCells() (all []*weightCells) {
	byKey := map[string]*answers{}
	for _, a := range m.columns {
		if a.Role == explain.Weight || a.old() {
			byKey[a.Key] = a
		}
	}
	for _, c := range m.notation.Columns(m.run.Learner, explain.Steps) {
		if c.Role == explain.Weight {
			all = append(all, &weightCells{Column: c, after: byKey[c.Key], before: byKey[oldWeight(c).Key]})
		}
	}
	return all
}

// gap is nil if the table, whose rows are of the given steps and have no wrong cell, is the whole answer.
func (m marker) gap(steps []int) *Gap {
	weights := m.weightCells()
	updates, covered, onlyUpdates := 0, 0, true
	for row, number := range steps {
		if !m.answered(row, number) {
			continue
		}
		step := m.run.Seek(number)
		if step.Updated {
			updates++
		}
		if step.Updates > updates {
			return &Gap{Kind: NoWeights, Step: m.firstUpdateAfter(covered)}
		}
		if gap := m.missingWeight(weights, steps, row, step); gap != nil {
			return gap
		}
		if m.run.Updates() == 0 && number > covered+1 { // with no update to show, only the steps themselves can
			return &Gap{Kind: StopsEarly, Step: covered + 1}
		}
		covered = number
		onlyUpdates = onlyUpdates && step.Updated
	}
	if gap := coarsest(weights); gap != nil {
		return gap
	}
	whole := covered == m.run.Length() || (onlyUpdates && m.listsUpdates(steps, updates, covered))
	if m.run.Verdict() == nil || !whole {
		return &Gap{Kind: StopsEarly, Step: covered + 1}
	}
	return nil
}

// listsUpdates reports whether a table that has only updates, so many of them and up to some step, has them all and is meant to.
// If it leaves out no step and has blank rows for the next ones, it is a table of steps that stops early.
func (m marker) listsUpdates(steps []int, updates, lastStep int) bool {
	abandoned := lastStep == updates && steps[len(steps)-1] > lastStep
	return updates > 0 && updates == m.run.Updates() && !abandoned
}

func (m marker) firstUpdateAfter(step int) int {
	return m.run.StepOfUpdate(m.run.Seek(step).Updates + 1)
}

// answered reports whether a row stands for its step. In a table that has only weights
// to fill in, a blank row does so if that step changes nothing; in any other, it has not been worked yet.
func (m marker) answered(row, step int) bool {
	if step == 0 || step > m.run.Length() {
		return false
	}
	if m.worked(row) {
		return true
	}
	onlyWeights := !slices.ContainsFunc(m.columns, func(a *answers) bool {
		return a.Role >= explain.Net && a.Role != explain.Weight && a.Role != explain.Change && a.filled
	})
	return onlyWeights && m.hasWeights() && !m.run.Seek(step).Updated
}

func (m marker) hasWeights() bool {
	return slices.ContainsFunc(m.columns, func(a *answers) bool { return (a.Role == explain.Weight || a.old()) && a.filled })
}

// missingWeight finds a weight that a step changes and the table does not give.
// It may be given as the step's new weight, or as the next row's old one.
func (m marker) missingWeight(weights []*weightCells, steps []int, row int, step model.Step) *Gap {
	var missing []string
	changed := 0
	for _, w := range weights {
		change := math.Abs(step.After[w.Unit][w.Index] - step.Before[w.Unit][w.Index])
		if change == 0 {
			continue
		}
		changed++
		w.changes.note(step.Number, change)
		nextRow := row+1 < len(steps) && steps[row+1] == step.Number+1
		given := w.after.has(row) || (nextRow && w.before.has(row+1))
		// A change too small for the column to show may be left blank, like no change.
		if !given && (w.after == nil || change >= w.after.lastPlace()/2) {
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

// coarsest finds a weight whose column has too few decimals to show its average change.
func coarsest(weights []*weightCells) *Gap {
	for _, w := range weights {
		if w.changes.count == 0 {
			continue
		}
		column := w.after
		if column == nil || !column.filled {
			column = w.before
		}
		if column == nil || !column.filled {
			return &Gap{Kind: NoWeights, Step: w.changes.first, Column: w.Head}
		}
		if needed := w.changes.decimals(); column.decimals < needed {
			return &Gap{Kind: TooFewDecimals, Step: w.changes.first, Column: column.name, Decimals: needed}
		}
	}
	return nil
}

// decimalsToShow is the fewest with which a change of this size is sure to alter the last digit.
func decimalsToShow(change float64) int {
	return min(int(math.Ceil(-math.Log10(change)-1e-6)), mostDecimals)
}
