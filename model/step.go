package model

import "gonum.org/v1/gonum/floats"

// singleLayer is the network of the textbooks: each unit has one weight for each input.
type singleLayer struct{}

// step learns from one row, and writes its working into s. The observer may be nil.
func (singleLayer) step(l *Learner, now *state, s *Step, observe StepObserver) {
	x := l.Inputs(s.Row) // x₀ = 1 comes first, so the bias is the weight w₀

	// Forward: each unit finds net = Σ wᵢxᵢ, and from that its output y.
	for unit, w := range now.weights {
		net := weightedSum(w, x, l.roundingScale(now, s.Row))
		s.Activations[unit] = l.Settings.activate(net)
		s.Targets[unit] = l.Target(unit, s.Row)
	}
	observe.activations(&l.Settings, s.Activations)

	// Error: the rule compares them with the target d. For the perceptron, e = d − y.
	l.Settings.Rule.errors(&l.Settings, s)
	observe.errors(s.Errors)

	// Update: Δwᵢ = η·e·xᵢ, and then wᵢ ← wᵢ + Δwᵢ.
	for unit, e := range s.Errors {
		if e == 0 && observe == nil {
			continue // nothing to learn
		}
		e /= l.Divisor(s.Row) // 1, except in normalised LMS
		change := s.Change[unit]
		for i := range x {
			change[i] = e * (l.rates[i] * x[i])
		}
		observe.list(Change, unit, change)
		floats.Add(now.destination()[unit], change)
	}
}

// forward is the first part of step alone, for any inputs.
func (singleLayer) forward(l *Learner, weights Weights, x []float64, roundingScale float64, into []Activation) {
	for unit, w := range weights {
		into[unit] = l.Settings.activate(weightedSum(w, x, roundingScale))
	}
}
