package model

import "math"

// Cycle says that epoch First ends with the weights of Period epochs earlier.
type Cycle struct{ First, Period int }

// cycleFinder notices weights that come back, by Brent's method: it keeps
// one earlier epoch's weights, and renews them ever more rarely.
type cycleFinder struct {
	kept      Weights
	keptEpoch int
	found     Cycle // its First is filled in by the run, which can go back to look
}

// repeats reports whether the run has fallen into a cycle that has mistakes in it.
func (f *cycleFinder) repeats(end *EpochEnd, lastMistake int) bool {
	if f.found.Period > 0 {
		return true
	}
	// Equal weights mean a repeat only if the same rows follow.
	if end.Settings.Order.Kind == Shuffle || end.Epoch%len(end.lists) != 0 {
		return false
	}
	if end.sameWeights(f.kept, end.After) && (lastMistake > f.keptEpoch || !end.OutputsRight(end.After)) {
		f.found.Period = end.Epoch - f.keptEpoch
		return true
	}
	if end.Epoch >= 2*f.keptEpoch {
		f.kept.set(end.After)
		f.keptEpoch = end.Epoch
	}
	return false
}

// sameWeights allows for rounding, but never for as much as a real step at a tiny rate.
func (l *Learner) sameWeights(a, b Weights) bool {
	for unit := range a {
		for i, weight := range a[unit] {
			step := l.maxWeightStep[i]
			allowed := min(relTolerance*(math.Abs(weight)+step), 1e-6*step)
			if math.Abs(weight-b[unit][i]) > allowed {
				return false
			}
		}
	}
	return true
}
