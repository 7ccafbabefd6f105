package model

import "gonum.org/v1/gonum/floats"

// singleLayer is the network of the textbooks: each unit has one weight for each input.
type singleLayer struct{}

// step learns from the row that the record names, and writes its working there.
//
// In training the observer is nil, and its calls do nothing. Predict and the checker
// pass one, to carry on from a student's own numbers: see observer.go.
func (singleLayer) step(l *Learner, now *state, record *Step, observe StepObserver) {
	x := l.Inputs(record.Row)                    // x₀ = 1 comes first, so the bias is the weight w₀
	rounding := l.roundingScale(now, record.Row) // lets a tie on paper be a tie here: see rounding.go

	// Forward: each unit finds net = Σ wᵢxᵢ, and from that its output y.
	for unit, w := range now.weights {
		net := weightedSum(w, x, rounding)
		record.Activations[unit] = l.Settings.activate(net) // holds net and y
		record.Targets[unit] = l.Target(unit, record.Row)
	}
	observe.activations(&l.Settings, record.Activations)

	// Error: the rule compares them with the target d. For the perceptron, e = d − y.
	l.Settings.Rule.errors(&l.Settings, record)
	observe.errors(record.Errors)

	// Update: Δwᵢ = η·e·xᵢ, and then w ← w + Δw.
	weights := now.destination() // in batch, a sum that reaches the weights when the epoch ends
	for unit, e := range record.Errors {
		if e == 0 && observe == nil {
			continue // there is nothing to learn, and no student who may have thought otherwise
		}
		e /= l.Divisor(record.Row) // 1, except in normalised LMS
		change := record.Change[unit]
		for i := range x {
			change[i] = e * (l.rates[i] * x[i]) // each is η, unless the bias has a rate of its own
		}
		observe.list(Change, unit, change)
		floats.Add(weights[unit], change)
	}
}

// forward is the first part of step alone, for any inputs.
func (singleLayer) forward(l *Learner, weights Weights, x []float64, roundingScale float64, into []Activation) {
	for unit, w := range weights {
		into[unit] = l.Settings.activate(weightedSum(w, x, roundingScale))
	}
}
