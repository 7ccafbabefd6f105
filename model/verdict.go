package model

// Status is how a run ended.
type Status string

// The ways to end. docs/teaching.md gives the tests in words.
const (
	Converged Status = "converged"
	Settled   Status = "settled" // ADALINE came to rest near the least error
	Stalled   Status = "stalled" // or short of it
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
	MSE, LeastMSE          float64 // ADALINE's mean squared error with these weights, and the least possible
	RightSince             int     // from this epoch on no output was wrong; 0 if there is none
	Cycle                  Cycle
}

// CanGoOn reports whether more epochs would show anything.
func (v *Verdict) CanGoOn() bool { return v.Status == Cycling || v.Status == Limit }

// Reached reports whether a run ended where its rule is meant to: with every
// output right, or for ADALINE with an error under ε or near the least possible.
func (l *Learner) Reached(v *Verdict) bool {
	if l.Settings.Rule == Adaline && v.Status != Converged && v.Status != Diverged {
		return l.NearLeast(v.MSE)
	}
	return v.Status == Converged
}

func (j *judge) verdict(status Status, end *trainer) *Verdict {
	v := &Verdict{
		Status: status, Steps: end.steps, Updates: end.updates, Pocket: end.pocket,
		Weights: end.tidy(end.weights), Wrong: end.Wrong(end.weights),
	}
	if end.steps > 0 {
		v.Epochs = end.EpochsIn(end.steps-1) + 1
	}
	if end.Settings.Rule == Adaline {
		v.MSE = end.MeanSquaredError(v.Weights)
		v.LeastMSE = min(end.LeastError(), v.MSE) // on the optimum itself the two differ by rounding
	}
	if status == Cycling {
		v.Cycle = j.cycle
	}
	if v.Wrong == 0 && j.lastMistake < v.Epochs {
		v.RightSince = j.lastMistake + 1
	}
	return v
}
