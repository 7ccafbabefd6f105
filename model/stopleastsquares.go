package model

import "math"

// The weights are at rest when an epoch moves none of them by more than
// this share of what an error of 1 on every row could.
const (
	restNearOptimum = 1e-3
	restElsewhere   = 1e-7 // far stricter, as they may only be crossing a flat stretch
)

// StopAtLeastSquares is for a rule whose Loss is LeastSquares. Its error is seldom
// under ε, so it also stops when the weights come to rest.
func StopAtLeastSquares(end *EpochEnd) Status {
	s := &end.Settings
	moved := end.movement()
	switch {
	case s.StopOnRunningError:
		runningError := end.Tally.SSE / (float64(end.Rows) * float64(end.Units))
		if runningError < s.Tolerance || moved <= restNearOptimum {
			return end.statusAtRest()
		}
	case s.NoEarlyStop && end.Epoch < end.limit-1:
		// Only the last two epochs decide anything.
	case StopAtErrorGoal(end) == Converged:
		return Converged
	case moved <= restElsewhere:
		return end.statusAtRest()
	case moved <= restNearOptimum || end.stoppedFalling():
		if end.NearLeast(end.MeanSquaredError(end.After)) {
			return Settled
		}
	}
	return Running
}

// statusAtRest says how good the weights are, once they are to go no further.
func (end *EpochEnd) statusAtRest() Status {
	mse := end.MeanSquaredError(end.After)
	switch {
	case mse < end.Settings.Tolerance:
		return Converged
	case end.NearLeast(mse):
		return Settled
	default:
		return Stalled
	}
}

// movement is the most that this epoch moved a weight, as a share of what an error of 1 on every row could.
// It keeps the weights for the next epoch's measurement.
func (end *EpochEnd) movement() (most float64) {
	rows := float64(end.Rows)
	if end.Settings.Mode == BatchMean {
		rows = 1
	}
	for unit, w := range end.After {
		for i := range w {
			if change := math.Abs(w[i] - end.previous[unit][i]); change > 0 {
				most = max(most, change/(end.maxWeightStep[i]*rows))
			}
		}
	}
	end.previous.set(end.After)
	return most
}

// stoppedFalling stands in for rest when the order is random, as the weights then jitter for ever.
// It keeps the error for the next epoch's comparison.
func (end *EpochEnd) stoppedFalling() bool {
	if end.Settings.Order.Kind != Shuffle {
		return false
	}
	before := end.previousError
	end.previousError = end.MeanSquaredError(end.After)
	return end.previousError >= before
}
