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

// epochLimit is generous where the run should end by itself: ADALINE at its chosen
// rate comes to rest, and the other rules separate what can be separated.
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

// stepCost is about how many times longer a learner's step takes than a threshold unit's with as many weights.
func stepCost(l *model.Learner) int {
	if isSmooth(l.Settings) {
		return 10 // it has a function to evaluate, and no fast path
	}
	return 1
}

// EpochsWithin is a round number of epochs that take no longer than so many products of a weight and an input.
func EpochsWithin(l *model.Learner, work float64) int {
	workPerEpoch := float64(l.Data.Rows() * l.Units * l.Width * stepCost(l))
	return int(model.RoundDown(min(work/workPerEpoch, mostEpochs)))
}
