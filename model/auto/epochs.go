package auto

import (
	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
)

// The bounds of the epoch limit. Work is counted in products of a weight and an input.
const (
	mostEpochs       = 1_000_000
	leastSquaresWork = 1e10
	separatingWork   = 1e9
)

// epochLimit is generous where the run is known to end by itself: ADALINE
// at its chosen rate comes to rest, and the perceptron separates what can be separated.
func epochLimit(l *model.Learner) int {
	usual := l.Settings.EpochLimit()
	if l.Settings.Rule.Loss == model.LeastSquares {
		return max(usual, EpochsWithin(l, leastSquaresWork))
	}
	generous := EpochsWithin(l, separatingWork)
	if generous <= usual || isHandExercise(l.Settings) || l.Settings.Order.Kind == model.Listed {
		return usual
	}
	if separability(l) != analysis.Separable {
		return usual
	}
	return generous
}

// EpochsWithin is a round number of epochs that take no more than so many products of a weight and an input.
func EpochsWithin(l *model.Learner, work float64) int {
	workPerEpoch := float64(l.Data.Rows() * l.Units * l.Width)
	return int(model.RoundDown(min(work/workPerEpoch, mostEpochs)))
}
