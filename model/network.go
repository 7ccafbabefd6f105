package model

// network says what the weights mean: how they turn inputs into outputs, and how errors change them.
//
// It has no state of its own. All that is learned is in a Weights, which is what a run
// copies, compares and saves, so going backwards works for any network.
type network interface {
	// step learns from the row that the record names, and writes its working there.
	step(l *Learner, now *state, record *Step, observe StepObserver)

	// forward gives each output unit's activation for some inputs, x₀ = 1 first.
	forward(l *Learner, weights Weights, x []float64, roundingScale float64, into []Activation)
}
