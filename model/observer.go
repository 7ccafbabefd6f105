package model

import "math"

// Quantity is one of the numbers that a student writes down in a step.
type Quantity int

// The quantities, in the order in which they are worked out.
const (
	Net Quantity = iota
	Output
	Error
	Change
	Weight
)

// StepObserver is given each number of a step as it is worked out, with its unit and, for a change
// or a weight, its index. The step goes on with the number that the observer gives back.
// That is how a student's rounding, or a slip, is followed through the same arithmetic as training.
type StepObserver func(q Quantity, unit, i int, value float64) float64

// Recompute works a recorded step again, with every number passed through an observer.
// It begins where the earlier step ended, which may have been recomputed too.
func (l *Learner) Recompute(recorded, earlier Step, observe StepObserver) Step {
	now := state{weights: earlier.After.Clone(), updates: recorded.Updates}
	if recorded.Updated {
		now.updates--
	}
	if l.Settings.Mode != Online {
		now.pending = NewWeights(l.Units, l.Width)
		if recorded.InEpoch > 1 {
			now.pending.set(earlier.Sum)
		}
	}

	s := recorded
	s.allocate(l)
	l.network.step(l, &now, &s, observe)
	if now.pending != nil && s.EndsEpoch() {
		l.applyBatch(&now, s.EpochLength)
	}
	for unit, w := range now.weights {
		observe.list(Weight, unit, w)
	}
	s.Before = earlier.After
	s.After = now.weights
	s.Sum = now.pending
	return s
}

func (observe StepObserver) activations(s *Settings, activations []Activation) {
	if observe == nil {
		return
	}
	for unit := range activations {
		a := &activations[unit]
		if net := observe(Net, unit, 0, a.Net); net != a.Net {
			*a = s.activate(roundedSum{value: net, tolerance: tolerance(math.Abs(net), 0)})
		}
		a.Output = observe(Output, unit, 0, a.Output)
		if s.Rule.Smooth == nil {
			a.Decision = a.Output
		}
	}
}

func (observe StepObserver) errors(errors []float64) {
	if observe == nil {
		return
	}
	for unit, e := range errors {
		errors[unit] = observe(Error, unit, 0, e)
	}
}

// list shows one unit's changes or weights.
func (observe StepObserver) list(q Quantity, unit int, values []float64) {
	if observe == nil {
		return
	}
	for i, value := range values {
		values[i] = observe(q, unit, i, value)
	}
}
