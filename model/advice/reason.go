package advice

import (
	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// Reason names the causes. It is empty for no advice.
func (a *Advice) Reason(n explain.Notation) string {
	if a == nil {
		return ""
	}
	var sentences []string
	for _, cause := range a.Causes {
		sentences = append(sentences, a.describe(cause, n))
	}
	return explain.Sentences(sentences...)
}

func (a *Advice) describe(cause Cause, n explain.Notation) string {
	switch cause {
	case RateTooHigh:
		return a.describeHighRate(n)
	case RateTooLow:
		return i18n.T("The rate is too low: the steps are too small to get there.")
	case BiasRate:
		return i18n.T("The bias rate does not suit these points.")
	case Order:
		return a.describeOrder()
	case Scale:
		return i18n.T("The features are on a poor scale: no one rate suits all the weights.")
	case Normalizing:
		return i18n.T("At this rate the normalised step does not lead to least squares.")
	case FrozenBias:
		return i18n.T("The bias is frozen, and these points need another.")
	case TooFewEpochs:
		return i18n.T("It needs more epochs.")
	case NarrowMargin:
		return i18n.T("The classes can be separated, but so narrowly that it takes far more epochs.")
	case Collinear:
		return i18n.T("Some features nearly repeat others, so the error falls too slowly at any rate.")
	case Classes:
		return a.describeClasses()
	}
	return a.describeSquaredError()
}

func (a *Advice) describeHighRate(n explain.Notation) string {
	switch {
	case a.rateLimit > 0:
		limit := n.RateLimit(a.learner, &analysis.Facts{RateLimit: a.rateLimit})
		return explain.Sentences(i18n.T("The rate is too high."), limit)
	case len(a.Causes) > 1:
		return i18n.T("The rate is too high as well.")
	case a.learner.Settings.Rule.Loss == model.LeastSquares && a.learner.Settings.Mode == model.Online:
		return i18n.T("The rate is too high: the line follows the last few points, and not all of them.")
	}
	return i18n.T("The rate is too high.")
}

func (a *Advice) describeOrder() string {
	if a.learner.Settings.Order.Kind == model.Listed {
		return i18n.T("The order as typed does not give every row its turn.")
	}
	return i18n.T("The order is to blame: with the rows in turn, the line chases whichever class came last.")
}

func (a *Advice) describeClasses() string {
	if a.learner.Settings.Rule.Loss != model.LeastSquares {
		return a.describeInseparable()
	}
	if explain.NoLineFits(a.learner) {
		return "" // the verdict has said more than this
	}
	atBest := i18n.T("Least squares itself gets %d wrong.", a.leastSquaresWrong)
	return explain.Sentences(a.describeInseparable(), atBest)
}

func (a *Advice) describeInseparable() string {
	l := a.learner
	switch {
	case l.FeatureMap.Hidden != nil:
		return i18n.T("Behind this hidden layer the classes still cannot be separated, " +
			"so no training can get every point right.")
	case l.Data.Outputs() > 1:
		name := explain.Printable(explain.UnitName(l, a.inseparableOutput))
		return i18n.T("No weights separate %s from the rest, so that output is always wrong somewhere.", name)
	case l.Settings.Rule.MistakeDriven && a.verdict.Status == model.Cycling && !a.HasRemedy():
		return i18n.T("If any weights got every point right, the perceptron would have found them. So there are none.")
	}
	return i18n.T("These classes cannot be separated, so no rate, order or number of epochs gets every point right.")
}

func (a *Advice) describeSquaredError() string {
	wrong := a.leastSquaresWrong
	if wrong == 0 {
		return i18n.T("It ended just beside least squares, which gets none wrong.")
	}
	return i18n.T("Least squares itself gets %d wrong: "+
		"ADALINE makes the squared error small, not the count of wrong points.", wrong)
}
