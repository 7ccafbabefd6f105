// Package advice finds why a run ended badly, and a change of settings that mends it.
// It does not guess: a change is offered only after a run with it has ended better.
package advice

import (
	"context"

	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/lab"
)

// Cause is a reason for a bad ending.
type Cause string

// The causes.
const (
	RateTooHigh  Cause = "rate too high"
	RateTooLow   Cause = "rate too low"
	BiasRate     Cause = "bias rate"
	Order        Cause = "order"
	Scale        Cause = "scale"
	Normalizing  Cause = "normalising"
	FrozenBias   Cause = "frozen bias"
	TooFewEpochs Cause = "too few epochs"
	NarrowMargin Cause = "narrow margin"
	Collinear    Cause = "collinear features"
	Classes      Cause = "classes"       // they cannot be separated
	SquaredError Cause = "squared error" // ADALINE is at its best, which is not the fewest wrong points
)

// Advice is about one finished run.
type Advice struct {
	Causes []Cause
	Change lab.Values     // nil if none was found that works
	After  *model.Verdict // how the run ends with that change

	learner   *model.Learner
	verdict   *model.Verdict
	output    int     // that cannot be separated, if the classes are the cause
	rateLimit float64 // if the run diverged

	leastSquaresWrong int // if ADALINE did its best
}

// HasRemedy reports whether there is advice, with a change that works.
func (a *Advice) HasRemedy() bool { return a != nil && a.Change != nil }

// Wanted reports whether there is anything to explain.
func Wanted(l *model.Learner, v *model.Verdict) bool {
	switch {
	case v == nil || v.Status == model.Empty:
		return false
	case l.Settings.Rule.Loss == model.LeastSquares:
		return v.Wrong > 0 || !l.Reached(v)
	case l.Settings.Rule.MistakeDriven:
		return v.Wrong > 0
	}
	return l.Settings.Rule.Feedback == model.FromNet && v.Status == model.Diverged
}

// For is the advice on a trial, whose learner ended with the verdict. It is nil if none is wanted, or the search is cancelled.
func For(ctx context.Context, doc *lab.Document, trial int, l *model.Learner, v *model.Verdict) *Advice {
	if !Wanted(l, v) {
		return nil
	}
	a := &Advice{learner: l, verdict: v}
	s := search{ctx: ctx, doc: doc.Only(trial), Advice: a}
	switch {
	case l.Settings.Rule.MistakeDriven:
		s.forPerceptron()
	case l.Reached(v):
		s.forLeastSquares()
	default:
		s.amongSettings()
	}
	if v.Status == model.Diverged && l.Settings.Rule.Feedback == model.FromNet {
		a.rateLimit = analysis.RateLimit(ctx, l)
	}
	if ctx.Err() != nil {
		return nil
	}
	return a
}

func (s search) forPerceptron() {
	answer := s.separability()
	if answer == analysis.Undecided && s.cycleProvesIt() {
		answer = analysis.Inseparable
	}
	if answer == analysis.Inseparable {
		s.forFewerWrong()
		s.Causes = append(s.Causes, Classes)
		return
	}
	s.amongSettings()
	if s.Causes == nil && answer == analysis.Separable {
		s.Causes = []Cause{NarrowMargin}
	}
}

// cycleProvesIt is the convergence theorem read backwards: on separable classes the perceptron cannot repeat itself.
func (s search) cycleProvesIt() bool {
	l := s.learner
	if analysis.QuickToDecide(l) {
		return false // it was tried, and the classes come too close to tell
	}
	return s.verdict.Status == model.Cycling && l.Units == 1 && !l.Settings.BiasFrozen() && l.Settings.Order.Kind != model.Listed
}

// forLeastSquares explains the points that ADALINE gets wrong at its best.
func (s search) forLeastSquares() {
	s.leastSquaresWrong = s.learner.WrongByLeastSquares()
	if s.separability() == analysis.Inseparable {
		s.Causes = []Cause{Classes}
		return
	}
	if s.learner.Settings.BiasFrozen() && s.offerIfAllRight(lab.Values{"bias-rate": lab.Auto}) {
		s.Causes = []Cause{FrozenBias}
		return
	}
	s.Causes = []Cause{SquaredError}
	s.offerIfAllRight(lab.Values{"rule": model.Perceptron.Name})
}

func (s search) separability() (answer analysis.Separability) {
	answer, s.output = analysis.Decide(s.ctx, s.learner)
	return answer
}
