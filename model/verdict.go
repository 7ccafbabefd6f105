package model

import "math"

// Status is how a run ended.
type Status string

// The ways to end. docs/teaching.md gives the tests in words.
const (
	Converged Status = "converged"
	Settled   Status = "settled"
	Cycling   Status = "cycling"
	Diverged  Status = "diverged"
	Limit     Status = "limit"
	Empty     Status = "empty" // there are no points
)

// Cycle says that epoch First ends with the weights of Period epochs earlier.
type Cycle struct{ First, Period int }

// Verdict is the end of a run.
type Verdict struct {
	Status                 Status
	Epochs, Steps, Updates int
	Weights                Weights
	Wrong                  int
	Pocket                 Pocket
	MSE                    float64 // of the last epoch
	RightSince             int     // from this epoch on no output was wrong; 0 if there is none
	Cycle                  Cycle
}

// CanGoOn reports whether more epochs would show anything.
func (v *Verdict) CanGoOn() bool { return v.Status == Cycling || v.Status == Limit }

// judge looks at the end of each epoch. Its tests are all relative, so that
// they hold at any scale of data.
type judge struct {
	limit       int
	startError  float64
	previous    Weights // at the end of the epoch before
	lastMistake int     // epoch

	// Brent's method keeps one earlier epoch's weights, and renews them ever more rarely.
	kept      Weights
	keptEpoch int
	cycle     Cycle
}

func newJudge(l *Learner) judge {
	j := judge{limit: l.Settings.EpochLimit(), previous: l.Weights.Clone(), kept: l.Weights.Clone()}
	if l.Settings.LeastSquares() {
		j.startError = l.SquaredError(l.Weights)
	}
	return j
}

// epoch is the status if the run ended here: Limit when there is no other reason.
func (j *judge) epoch(w *walker, epoch int) Status {
	if w.tally.Mistakes > 0 {
		j.lastMistake = epoch
	}
	rows := float64(len(w.rowsOf(epoch - 1)))
	switch {
	case w.Settings.LeastSquares() && w.tally.SSE > 1e6*(j.startError+rows):
		return Diverged
	case converged(w, rows):
		return Converged
	case w.Settings.Rule == Adaline && j.settled(w, rows):
		return Settled
	case j.cycling(w, epoch):
		return Cycling
	}
	return Limit
}

func converged(w *walker, rows float64) bool {
	switch w.Settings.Rule {
	case Adaline:
		return w.tally.SSE/(rows*float64(w.Units)) < w.Settings.Tolerance
	case Hebb:
		return w.Wrong(w.weights) == 0
	}
	// An order written by hand may leave rows out, and those must be right too.
	return w.tally.Mistakes == 0 && (w.Settings.Order.Lists == nil || w.Wrong(w.weights) == 0)
}

// settled is true when no weight moved by a thousandth of what an error of 1 on every row could move it.
func (j *judge) settled(w *walker, rows float64) bool {
	if w.Settings.Mode == BatchMean {
		rows = 1
	}
	still := true
	for unit, weights := range w.weights {
		for i, weight := range weights {
			still = still && math.Abs(weight-j.previous[unit][i]) <= 1e-3*w.stride[i]*rows
		}
	}
	j.previous.set(w.weights)
	return still
}

func (j *judge) cycling(w *walker, epoch int) bool {
	if j.cycle.Period > 0 {
		return true
	}
	// Equal weights mean a repeat only if the same rows follow.
	if w.Settings.Order.Shuffle || epoch%len(w.lists) != 0 {
		return false
	}
	if w.sameWeights(j.kept, w.weights) && (j.lastMistake > j.keptEpoch || w.Wrong(w.weights) > 0) {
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
			if math.Abs(weight-b[unit][i]) > min(residue*(math.Abs(weight)+l.stride[i]), 1e-6*l.stride[i]) {
				return false
			}
		}
	}
	return true
}

func (j *judge) verdict(status Status, end *walker) *Verdict {
	v := &Verdict{
		Status: status, Steps: end.steps, Updates: end.updates, Pocket: end.pocket,
		Weights: end.tidy(end.weights), Wrong: end.Wrong(end.weights),
	}
	if end.steps > 0 {
		v.Epochs = end.EpochsIn(end.steps-1) + 1
		v.MSE = end.tally.SSE / float64((end.steps-end.StepsIn(v.Epochs-1))*end.Units)
	}
	if status == Cycling {
		v.Cycle = j.cycle
	}
	if v.Wrong == 0 && j.lastMistake < v.Epochs {
		v.RightSince = j.lastMistake + 1
	}
	return v
}
