package lesson

import (
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// slip is a usual way of going wrong: one quantity of a step comes out otherwise.
type slip struct {
	hint     string
	quantity model.Quantity
	mistaken mistakenValue
}

// mistakenValue is what a student gets in place of the right value, for a unit and the index of a weight.
type mistakenValue func(unit, i int, right float64) float64

// observe is a model.StepObserver that makes the slip.
func (s slip) observe(q model.Quantity, unit, i int, value float64) float64 {
	if q == s.quantity {
		return s.mistaken(unit, i, value)
	}
	return value
}

func times(factor float64) mistakenValue {
	return func(_, _ int, right float64) float64 { return factor * right }
}

// biasTimes is times for w₀ alone.
func biasTimes(factor float64) mistakenValue {
	return func(_, i int, right float64) float64 {
		if i == 0 {
			return factor * right
		}
		return right
	}
}

// slips lists those that the step allows, the likelier first.
func (s markedStep) slips() []slip {
	if s.learner.Settings.Rule.Smooth != nil {
		return slices.Concat(s.smoothSlips(), s.signSlips(), []slip{s.outputAsNet()}, s.omissions())
	}
	mixUps := []slip{s.otherRulesError(), s.outputAsNet()}
	return slices.Concat(s.tieSlips(), s.needlessUpdates(), s.signSlips(), factorSlips(), mixUps, s.omissions())
}

// smoothSlips work a smooth unit as if it were a perceptron or an ADALINE. The hint is the rule's own formulas.
func (s markedStep) smoothSlips() []slip {
	hint := ruleText(s.notation, s.learner)
	targets, activations := s.exact.Targets, s.exact.Activations
	thresholded := func(unit, _ int, _ float64) float64 { return activations[unit].Decision }
	net := func(unit, _ int, _ float64) float64 { return activations[unit].Net }
	missOfOutput := func(unit, _ int, _ float64) float64 { return targets[unit] - activations[unit].Output }
	missOfRounded := func(unit, _ int, _ float64) float64 {
		return targets[unit] - s.notation.Round(activations[unit].Output)
	}
	missOfNet := func(unit, _ int, _ float64) float64 { return targets[unit] - activations[unit].Net }
	return []slip{
		{hint: hint, quantity: model.Output, mistaken: thresholded},
		{hint: hint, quantity: model.Output, mistaken: net},
		{hint: hint, quantity: model.Error, mistaken: missOfOutput},
		{hint: hint, quantity: model.Error, mistaken: missOfRounded},
		{hint: hint, quantity: model.Error, mistaken: missOfNet},
	}
}

// tieSlips give a point on the boundary each output that some book would.
func (s markedStep) tieSlips() (slips []slip) {
	hint := i18n.T("This is a tie at zero: see which output the convention gives on the boundary.")
	targets := s.learner.Settings.Targets
	for _, output := range []float64{targets.Value(true), targets.Value(false), 0} {
		atTie := func(unit, _ int, right float64) float64 {
			if s.exact.Activations[unit].Tie {
				return output
			}
			return right
		}
		slips = append(slips, slip{hint: hint, quantity: model.Output, mistaken: atTie})
	}
	return slips
}

// needlessUpdates give a unit that was right an error of each size that a wrong one could have.
func (s markedStep) needlessUpdates() (slips []slip) {
	if !s.learner.Settings.Rule.MistakeDriven {
		return nil
	}
	hint := i18n.T("The weights were changed although the output was right. The perceptron learns only from mistakes.")
	for _, size := range []float64{1, 2, -1, -2} {
		neverZero := func(unit, _ int, e float64) float64 {
			if e != 0 {
				return e
			}
			return size * model.Bipolar.Value(s.exact.Targets[unit] > 0)
		}
		slips = append(slips, slip{hint: hint, quantity: model.Error, mistaken: neverZero})
	}
	return slips
}

// signSlips reverse the bias or the error, or leave the bias out.
func (s markedStep) signSlips() []slip {
	notSummed := i18n.T("The bias was left out of the sum.")
	notUpdated := i18n.T("The bias was left out of the update: it learns too, from the input 1.")
	theta := i18n.T("The sign of θ, or of the bias: a threshold is θ = −w₀, so it is subtracted from the sum, " +
		"and it changes the other way from the weights.")
	reversed := i18n.T("The sign of the error is reversed: the target comes first, %s.",
		s.notation.ErrorFormula(s.learner))

	withoutBias := func(unit, _ int, net float64) float64 { return net - s.exact.Before[unit][0] }
	biasSubtracted := func(unit, _ int, net float64) float64 { return net - 2*s.exact.Before[unit][0] }
	return []slip{
		{hint: notSummed, quantity: model.Net, mistaken: withoutBias},
		{hint: theta, quantity: model.Net, mistaken: biasSubtracted},
		{hint: reversed, quantity: model.Error, mistaken: times(-1)},
		{hint: notUpdated, quantity: model.Change, mistaken: biasTimes(0)},
		{hint: theta, quantity: model.Change, mistaken: biasTimes(-1)},
		{hint: theta, quantity: model.Weight, mistaken: biasTimes(-1)},
	}
}

// factorSlips double or halve the error or the change.
func factorSlips() []slip {
	hint := i18n.T("A factor 2: with targets of ±1, target minus output is ±2; " +
		"some books use ±1, and some put a 2 before the rate.")
	return []slip{
		{hint: hint, quantity: model.Error, mistaken: times(2)},
		{hint: hint, quantity: model.Error, mistaken: times(0.5)},
		{hint: hint, quantity: model.Change, mistaken: times(2)},
		{hint: hint, quantity: model.Change, mistaken: times(0.5)},
	}
}

func (s markedStep) outputAsNet() slip {
	output := func(unit, _ int, _ float64) float64 { return s.exact.Activations[unit].Output }
	return slip{hint: i18n.T("The output was written in place of net."), quantity: model.Net, mistaken: output}
}

// otherRulesError is the perceptron's error in place of ADALINE's, or the reverse.
func (s markedStep) otherRulesError() slip {
	targets, activations := s.exact.Targets, s.exact.Activations
	if s.learner.Settings.Rule.Feedback == model.FromNet {
		return slip{
			hint: i18n.T("The thresholded output was used in place of net: "+
				"ADALINE takes its error before the threshold, %s.", s.notation.ErrorFormula(s.learner)),
			quantity: model.Error,
			mistaken: func(unit, _ int, _ float64) float64 { return targets[unit] - activations[unit].Output },
		}
	}
	return slip{
		hint:     i18n.T("net was used in place of the output: this rule takes its error after the threshold."),
		quantity: model.Error,
		mistaken: func(unit, _ int, _ float64) float64 { return targets[unit] - activations[unit].Net },
	}
}

// omissions leave out the rate, or the whole update.
func (s markedStep) omissions() []slip {
	noRate := i18n.T("The rate was left out of the change.")
	unchanged := i18n.T("These are the weights before the step; write those after it.")
	oldWeight := func(unit, i int, _ float64) float64 { return s.exact.Before[unit][i] }
	return []slip{
		{hint: noRate, quantity: model.Change, mistaken: times(1 / s.learner.Rate)},
		{hint: unchanged, quantity: model.Change, mistaken: times(0)},
		{hint: unchanged, quantity: model.Weight, mistaken: oldWeight},
	}
}
