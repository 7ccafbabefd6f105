package lesson

import (
	"cmp"
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// slip is a usual way of going wrong: one quantity comes out otherwise.
type slip struct {
	hint     string
	quantity model.Quantity
	spoil    func(unit, i int, v float64) float64
}

func always(change func(float64) float64) func(int, int, float64) float64 {
	return func(_, _ int, v float64) float64 { return change(v) }
}

func onBias(change func(float64) float64) func(int, int, float64) float64 {
	return func(_, i int, v float64) float64 {
		if i == 0 {
			return change(v)
		}
		return v
	}
}

func times(factor float64) func(float64) float64 {
	return func(v float64) float64 { return factor * v }
}

// updatingWhenRight gives a unit that was right an error of some size, with the sign of its class.
func updatingWhenRight(s model.Step, size float64) slip {
	hint := i18n.T("The weights were changed although the output was right. The perceptron learns only from mistakes.")
	return slip{hint, model.Error, func(unit, _ int, e float64) float64 {
		if e != 0 {
			return e
		}
		return size * model.Bipolar.Value(s.Targets[unit] > 0)
	}}
}

// slips lists them for a step, the likelier first.
func slips(l *model.Learner, n explain.Notation, s model.Step) (all []slip) {
	tie := i18n.T("This is a tie at zero: see which output the convention gives on the boundary.")
	for _, y := range []float64{1, l.Settings.Targets.Value(false), 0} {
		all = append(all, slip{tie, model.Output, func(unit, _ int, v float64) float64 {
			if s.Activations[unit].Tie {
				return y
			}
			return v
		}})
	}
	if l.Settings.Rule.MistakeDriven {
		all = append(all, updatingWhenRight(s, 1), updatingWhenRight(s, 2), updatingWhenRight(s, -1), updatingWhenRight(s, -2))
	}
	theta := i18n.T("The sign of θ, or of the bias: a threshold is θ = −w₀, so it is subtracted from the sum, and it changes the other way from the weights.")
	twice := i18n.T("A factor 2: with targets of ±1, target minus output is ±2; some books use ±1, and some put a 2 before the rate.")
	unchanged := i18n.T("These are the weights before the step; write those after it.")
	swapped := i18n.T("The thresholded output was used in place of net: ADALINE takes its error before the threshold, %s.", n.ErrorFormula(l))
	other := func(unit, _ int, _ float64) float64 { return s.Targets[unit] - s.Activations[unit].Output }
	if l.Settings.Rule.Feedback != model.FromNet {
		swapped = i18n.T("net was used in place of the output: this rule takes its error after the threshold.")
		other = func(unit, _ int, _ float64) float64 { return s.Targets[unit] - s.Activations[unit].Net }
	}
	return append(all,
		slip{i18n.T("The bias was left out of the sum."), model.Net, func(unit, _ int, v float64) float64 { return v - s.Before[unit][0] }},
		slip{theta, model.Net, func(unit, _ int, v float64) float64 { return v - 2*s.Before[unit][0] }},
		slip{i18n.T("The sign of the error is reversed: the target comes first, %s.", n.ErrorFormula(l)), model.Error, always(times(-1))},
		slip{i18n.T("The bias was left out of the update: it learns too, from the input 1."), model.Change, onBias(times(0))},
		slip{theta, model.Change, onBias(times(-1))},
		slip{theta, model.Weight, onBias(times(-1))},
		slip{twice, model.Error, always(times(2))},
		slip{twice, model.Error, always(times(0.5))},
		slip{twice, model.Change, always(times(2))},
		slip{twice, model.Change, always(times(0.5))},
		slip{swapped, model.Error, other},
		slip{i18n.T("The output was written in place of net."), model.Net, func(unit, _ int, _ float64) float64 { return s.Activations[unit].Output }},
		slip{i18n.T("The rate was left out of the change."), model.Change, always(times(1 / l.Rate))},
		slip{unchanged, model.Change, always(times(0))},
		slip{unchanged, model.Weight, func(unit, i int, _ float64) float64 { return s.Before[unit][i] }},
	)
}

// likeliest names the slip that accounts for most of what was written. score is 0 unless a step accounts for the row as far as its wrong cell.
func likeliest(l *model.Learner, n explain.Notation, exact, earlier model.Step, score func(model.Step) int) (hint string) {
	best := 0
	for _, s := range slips(l, n, exact) {
		redone := l.Recompute(exact, earlier, func(q model.Quantity, unit, i int, v float64) float64 {
			if q == s.quantity {
				return s.spoil(unit, i, v)
			}
			return v
		})
		if fit := score(redone); fit > best {
			hint, best = s.hint, fit
		}
	}
	return hint
}

// hint explains a wrong cell of a row.
func (s *script) hint(wrong *answers, row int, l *model.Learner, n explain.Notation, exact, earlier model.Step) string {
	switch {
	case exact.Number == 0:
		return i18n.T("These are not the exercise's start weights. Mind the sign of θ = −w₀.")
	case wrong.Role == explain.Target:
		return i18n.T("Here the targets are %s and %s.", explain.Level(l.Settings.Targets, 1), explain.Level(l.Settings.Targets, l.Settings.Targets.Value(false)))
	case wrong.old():
		return i18n.T("A step begins with the weights that the last one ended with.")
	case wrong.Role < explain.Target:
		return i18n.T("Step %d presents point %d, in epoch %d.", exact.Number, exact.Row+1, exact.Epoch)
	}
	if wrong.roundedShort(row, exact) {
		return i18n.T("It is rounded more than the rest of its column, which has %d decimals.", wrong.decimals)
	}
	firstWrong := slices.Index(s.columns, wrong)
	return cmp.Or(likeliest(l, n, exact, earlier, func(step model.Step) (fit int) {
		for i, a := range s.columns {
			if a.fits(row, step) {
				fit++
			} else if i <= firstWrong {
				return 0
			}
		}
		return fit
	}), i18n.T("It is none of the usual slips, so check the arithmetic of this step."))
}

// roundedShort is true of a cell that would be right in a column of its own.
func (a answers) roundedShort(row int, exact model.Step) bool {
	a.decimals = max(leastDecimals, decimalsOf(explain.Plain(a.values[row])))
	return a.fits(row, exact)
}
