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

	learner *model.Learner
	verdict *model.Verdict

	// What the texts need to know, each for one cause.
	inseparableOutput int     // if the classes are the cause
	rateLimit         float64 // if the run diverged
	leastSquaresWrong int     // if ADALINE did its best
}

// HasRemedy reports whether there is advice, with a change that works.
func (a *Advice) HasRemedy() bool { return a != nil && a.Change != nil }

// Wanted reports whether there is anything to explain.
func Wanted(l *model.Learner, v *model.Verdict) bool {
	rule := l.Settings.Rule
	switch {
	case v == nil || v.Status == model.Empty:
		return false
	case rule.Loss == model.LeastSquares:
		return v.Wrong > 0 || !l.Reached(v)
	case rule.MistakeDriven:
		return v.Wrong > 0
	case rule.Smooth != nil:
		return !l.Reached(v)
	}
	return overshot(l, v)
}

// needsSeparableClasses reports whether a rule is done only when it has separated the classes, or very nearly.
// ADALINE is done at least squares, whatever the classes.
func needsSeparableClasses(rule *model.Rule) bool {
	return rule.MistakeDriven || rule.Smooth != nil
}

// overshot reports whether a run diverged in the way that the rate limit is about.
func overshot(l *model.Learner, v *model.Verdict) bool {
	return v.Status == model.Diverged && l.Settings.Rule.Feedback == model.FromNet
}

// For is the advice on a trial, whose learner ended with the verdict.
// It is nil if none is wanted, or the search is cancelled.
func For(ctx context.Context, doc *lab.Document, trial int, l *model.Learner, v *model.Verdict) *Advice {
	if !Wanted(l, v) {
		return nil
	}
	advice := &Advice{learner: l, verdict: v}
	s := search{Advice: advice, ctx: ctx, doc: doc.Only(trial)}
	switch {
	case needsSeparableClasses(l.Settings.Rule):
		s.explainFailureToSeparate()
	case l.Reached(v):
		s.explainLeastSquares()
	default:
		s.blameSettings()
	}
	if overshot(l, v) {
		advice.rateLimit = analysis.RateLimit(ctx, l)
	}
	if ctx.Err() != nil {
		return nil
	}
	return advice
}
