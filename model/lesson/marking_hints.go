package lesson

import (
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// markedStep is a step in which a student has a wrong cell.
type markedStep struct {
	learner  *model.Learner
	notation explain.Notation
	exact    model.Step
	previous model.Step // as the student left it
}

// hint explains the first wrong cell of a row.
func (s markedStep) hint(table *studentTable, row int, wrong *studentColumn) string {
	targets := s.learner.Settings.Targets
	switch {
	case s.exact.Number == 0:
		return i18n.T("These are not the exercise's start weights. Mind the sign of θ = −w₀.")
	case wrong.Role == explain.Target:
		return i18n.T("Here the targets are %s and %s.",
			explain.Level(targets, targets.Value(true)), explain.Level(targets, targets.Value(false)))
	case wrong.isOld:
		return i18n.T("A step begins with the weights that the last one ended with.")
	case !wrong.isWorkedOut():
		return i18n.T("Step %d presents point %d, in epoch %d.", s.exact.Number, s.exact.Row+1, s.exact.Epoch)
	case wrong.onlyTooRounded(row, s.exact):
		return i18n.T("It is rounded more than the rest of its column, which has %d decimals.", wrong.decimals)
	}
	return s.likeliestSlip(table, row, wrong)
}

// likeliestSlip makes each usual slip in turn, and names the one that accounts for the most cells of the row.
func (s markedStep) likeliestSlip(table *studentTable, row int, wrong *studentColumn) string {
	hint := i18n.T("It is none of the usual slips, so check the arithmetic of this step.")
	mostCells := 0
	for _, slip := range s.slips() {
		slipped := s.learner.Recompute(s.exact, s.previous, slip.observe)
		if cells := table.cellsExplained(row, wrong, slipped); cells > mostCells {
			hint = slip.hint
			mostCells = cells
		}
	}
	return hint
}

// cellsExplained counts the cells of a row that fit a step. It is 0 unless they all do as far as the wrong one.
func (t *studentTable) cellsExplained(row int, wrong *studentColumn, step model.Step) (cells int) {
	lastRequired := slices.Index(t.columns, wrong)
	for i, c := range t.columns {
		if c.fits(row, step) {
			cells++
		} else if i <= lastRequired {
			return 0
		}
	}
	return cells
}
