package model

import "math"

// MeanSquaredError is the mean of (d − net)², or of (d − y)² for a smooth unit, over all rows and units.
// The weights are held still: it is not the books' running sum, Tally.SSE, during which they move.
func (l *Learner) MeanSquaredError(w Weights) float64 {
	mean := l.squaredError(w, math.Inf(1)) / float64(max(l.Data.Rows(), 1)*l.Units)
	return min(mean, math.MaxFloat64/2) // weights that have blown up must still give a number to print
}

// errorUnder reports whether the mean squared error is under a goal.
func (l *Learner) errorUnder(w Weights, goal float64) bool {
	most := goal * float64(l.Data.Rows()*l.Units)
	return l.squaredError(w, most) < most
}

// squaredError is the sum behind MeanSquaredError. It may stop adding once it has passed enough.
func (l *Learner) squaredError(w Weights, enough float64) (sum float64) {
	if l.Settings.Rule.Smooth == nil {
		return l.netSquaredError(w, enough)
	}
	l.eachRow(w, func(row int, activations []Activation) {
		for unit := range activations {
			miss := l.Target(unit, row) - activations[unit].Output
			sum += float64(miss * miss)
		}
	})
	return sum
}

// netSquaredError is Σ(d − net)², or as much of that sum as it takes to pass enough.
func (l *Learner) netSquaredError(w Weights, enough float64) (sum float64) {
	for unit, weights := range w {
		for row := range l.Data.Rows() {
			net, _ := dot(weights, l.Inputs(row))
			miss := l.Target(unit, row) - net
			sum += float64(miss * miss)
			if sum > enough {
				return sum
			}
		}
	}
	return sum
}
