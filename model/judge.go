package model

import "math"

// ADALINE's weights are at rest when an epoch moves none of them by more than
// this share of what an error of 1 on every row could.
const (
	restNearOptimum = 1e-3
	restElsewhere   = 1e-7 // far stricter, as it may only be crossing a flat stretch
)

// judge looks at the end of each epoch. Its tests are all relative, so that
// they hold at any scale of data.
type judge struct {
	limit         int
	startError    float64
	previous      Weights // at the end of the epoch before
	previousError float64 // their mean squared error, if the order is random
	lastMistake   int     // epoch

	// Brent's method keeps one earlier epoch's weights, and renews them ever more rarely.
	kept      Weights
	keptEpoch int
	cycle     Cycle
}

func newJudge(l *Learner) judge {
	j := judge{limit: l.Settings.EpochLimit(), previous: l.Weights.Clone(), kept: l.Weights.Clone()}
	j.previousError = math.Inf(1)
	if l.Settings.LeastSquares() {
		j.startError = l.squaredError(l.Weights, math.Inf(1))
	}
	return j
}

// epoch is the status if the run ended here: Limit when there is no other reason.
func (j *judge) epoch(w *trainer, epoch int) Status {
	if w.tally.Mistakes > 0 {
		j.lastMistake = epoch
	}
	rows := float64(len(w.rowsOf(epoch - 1)))
	status := Limit
	switch {
	case w.Settings.LeastSquares() && w.tally.SSE > 1e6*(j.startError+rows):
		status = Diverged
	case w.Settings.Rule == Adaline:
		status = j.adaline(w, epoch, rows)
	case everyOutputRight(w):
		status = Converged
	}
	if status == Limit && j.cycling(w, epoch) {
		return Cycling
	}
	return status
}

func everyOutputRight(w *trainer) bool {
	if w.Settings.Rule == Hebb {
		return w.OutputsRight(w.weights)
	}
	// An order written by hand may leave rows out, and those must be right too.
	return w.tally.Mistakes == 0 && (w.Settings.Order.Kind != Listed || w.OutputsRight(w.weights))
}

// adaline judges the weights as the epoch leaves them.
func (j *judge) adaline(w *trainer, epoch int, rows float64) Status {
	s := &w.Settings
	moved := j.movement(w, rows)
	switch {
	case s.StopOnRunningError:
		if w.tally.SSE/(rows*float64(w.Units)) < s.Tolerance || moved <= restNearOptimum {
			return statusAtRest(w)
		}
	case s.NoEarlyStop && epoch < j.limit-1: // only the last two epochs decide anything
	case w.errorUnder(w.weights, s.Tolerance):
		return Converged
	case moved <= restElsewhere:
		return statusAtRest(w)
	case moved <= restNearOptimum || j.stoppedFalling(w):
		if w.NearLeast(w.MeanSquaredError(w.weights)) {
			return Settled
		}
	}
	return Limit
}

// statusAtRest says how well ADALINE has done, once it is to go no further.
func statusAtRest(w *trainer) Status {
	switch mean := w.MeanSquaredError(w.weights); {
	case mean < w.Settings.Tolerance:
		return Converged
	case w.NearLeast(mean):
		return Settled
	}
	return Stalled
}

// movement is the most that this epoch moved a weight, as a share of what an error of 1 on every row could.
func (j *judge) movement(w *trainer, rows float64) (most float64) {
	if w.Settings.Mode == BatchMean {
		rows = 1
	}
	for unit, weights := range w.weights {
		for i, weight := range weights {
			if change := math.Abs(weight - j.previous[unit][i]); change > 0 {
				most = max(most, change/(w.maxWeightStep[i]*rows))
			}
		}
	}
	j.previous.set(w.weights)
	return most
}

// stoppedFalling stands in for rest when the order is random, as the weights then jitter for ever.
func (j *judge) stoppedFalling(w *trainer) bool {
	if w.Settings.Order.Kind != Shuffle {
		return false
	}
	before := j.previousError
	j.previousError = w.MeanSquaredError(w.weights)
	return j.previousError >= before
}

func (j *judge) cycling(w *trainer, epoch int) bool {
	if j.cycle.Period > 0 {
		return true
	}
	// Equal weights mean a repeat only if the same rows follow.
	if w.Settings.Order.Kind == Shuffle || epoch%len(w.lists) != 0 {
		return false
	}
	if w.sameWeights(j.kept, w.weights) && (j.lastMistake > j.keptEpoch || !w.OutputsRight(w.weights)) {
		j.cycle.Period = epoch - j.keptEpoch
		return true
	}
	if epoch >= 2*j.keptEpoch {
		j.kept.set(w.weights)
		j.keptEpoch = epoch
	}
	return false
}

// sameWeights allows for rounding, but never for as much as a real step at a tiny rate.
func (l *Learner) sameWeights(a, b Weights) bool {
	for unit := range a {
		for i, weight := range a[unit] {
			if math.Abs(weight-b[unit][i]) > min(relTolerance*(math.Abs(weight)+l.maxWeightStep[i]), 1e-6*l.maxWeightStep[i]) {
				return false
			}
		}
	}
	return true
}
