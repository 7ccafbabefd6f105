package model

// Status is how a run ended.
type Status string

// The ways to end. docs/teaching.md gives the tests in words.
const (
	Converged Status = "converged"
	Settled   Status = "settled" // the weights came to rest near least squares
	Stalled   Status = "stalled" // or short of it
	Cycling   Status = "cycling"
	Diverged  Status = "diverged"
	Limit     Status = "limit"
	Empty     Status = "empty" // there are no points

	// Running is a stopping test's answer when there is no reason to stop. No verdict has it.
	Running Status = "running"
)

// Verdict is the end of a run.
type Verdict struct {
	Status                 Status
	Epochs, Steps, Updates int
	Weights                Weights
	Wrong                  int
	Pocket                 Pocket
	MSE                    float64 // with these weights, if the rule has a Loss
	LeastMSE               float64 // the least possible, if that Loss is LeastSquares
	RightSince             int     // from this epoch on no output was wrong; 0 if there is none
	Cycle                  Cycle
}

// CanGoOn reports whether more epochs would show anything.
func (v *Verdict) CanGoOn() bool { return v.Status == Cycling || v.Status == Limit }

// Reached reports whether a run ended where its rule is meant to: it converged,
// or it is about as near to least squares as it can be.
func (l *Learner) Reached(v *Verdict) bool {
	if v.Status == Converged {
		return true
	}
	return l.Settings.Rule.Loss == LeastSquares && v.Status != Diverged && l.NearLeast(v.MSE)
}

// verdict describes a run that ends where the trainer stands.
func (c *stopCriteria) verdict(status Status, t *trainer) *Verdict {
	v := &Verdict{
		Status:  status,
		Steps:   t.steps,
		Updates: t.updates,
		Weights: t.tidy(t.weights),
		Wrong:   t.Wrong(t.weights),
		Pocket:  t.pocket,
	}
	if t.steps > 0 {
		v.Epochs = t.EpochsIn(t.steps-1) + 1
	}
	if t.Settings.Rule.Loss != NoLoss {
		v.MSE = t.MeanSquaredError(v.Weights)
	}
	if t.Settings.Rule.Loss == LeastSquares {
		v.LeastMSE = min(t.LeastError(), v.MSE) // on the optimum itself the two differ by rounding
	}
	if status == Cycling {
		v.Cycle = c.cycles.found
	}
	if v.Wrong == 0 && c.lastMistake < v.Epochs {
		v.RightSince = c.lastMistake + 1
	}
	return v
}
