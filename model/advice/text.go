package advice

import (
	"slices"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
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
		return a.rateTooHigh(n)
	case RateTooLow:
		return i18n.T("The rate is too low: the steps are too small to get there.")
	case BiasRate:
		return i18n.T("The bias rate does not suit these points.")
	case Order:
		return a.order()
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
		return a.classes()
	}
	return a.squaredError()
}

func (a *Advice) rateTooHigh(n explain.Notation) string {
	switch {
	case a.rateLimit > 0:
		return explain.Sentences(i18n.T("The rate is too high."), n.RateLimit(a.learner, &analysis.Facts{RateLimit: a.rateLimit}))
	case len(a.Causes) > 1:
		return i18n.T("The rate is too high as well.")
	case a.learner.Settings.Rule.Loss == model.LeastSquares && a.learner.Settings.Mode == model.Online:
		return i18n.T("The rate is too high: the line follows the last few points, and not all of them.")
	}
	return i18n.T("The rate is too high.")
}

func (a *Advice) order() string {
	if a.learner.Settings.Order.Kind == model.Listed {
		return i18n.T("The order as typed does not give every row its turn.")
	}
	return i18n.T("The order is to blame: with the rows in turn, the line chases whichever class came last.")
}

func (a *Advice) classes() string {
	l := a.learner
	var text string
	switch {
	case l.Settings.Rule.Loss == model.LeastSquares && explain.NoLineFits(l):
		return "" // the verdict has said more than this
	case l.FeatureMap.Hidden != nil:
		text = i18n.T("Behind this hidden layer the classes still cannot be separated, so no training can get every point right.")
	case l.Data.Outputs() > 1:
		text = i18n.T("No weights separate %s from the rest, so that output is always wrong somewhere.", explain.Printable(explain.UnitName(l, a.output)))
	case a.verdict.Status == model.Cycling && !a.HasRemedy():
		text = i18n.T("If any weights got every point right, the perceptron would have found them. So there are none.")
	default:
		text = i18n.T("These classes cannot be separated, so no rate, order or number of epochs gets every point right.")
	}
	if l.Settings.Rule.Loss == model.LeastSquares {
		return explain.Sentences(text, i18n.T("Least squares itself gets %d wrong.", a.leastSquaresWrong))
	}
	return text
}

func (a *Advice) squaredError() string {
	wrong := a.leastSquaresWrong
	if wrong == 0 {
		return i18n.T("It ended just beside least squares, which gets none wrong.")
	}
	return i18n.T("Least squares itself gets %d wrong: ADALINE makes the squared error small, not the count of wrong points.", wrong)
}

// changes lists the settings to change, in their usual order.
func (a *Advice) changes() []*lab.Field {
	return slices.DeleteFunc(slices.Clone(lab.Fields), func(f *lab.Field) bool {
		_, changed := a.Change[f.Name]
		return !changed
	})
}

// Offer names the change, for a button.
func (a *Advice) Offer(n explain.Notation) string {
	var parts []string
	for _, field := range a.changes() {
		parts = append(parts, a.offerOf(field.Name, n))
	}
	return strings.Join(parts, " + ")
}

func (a *Advice) offerOf(name string, n explain.Notation) string {
	value := a.Change[name]
	switch {
	case name == "rule":
		return i18n.T("Try the perceptron")
	case name == "rate" && value == lab.Auto:
		return i18n.T("Choose the rate anew")
	case name == "rate":
		return i18n.T("Use %s = %s", n.Rate, value)
	case name == "order" && value == string(model.Mixed):
		return i18n.T("Mix the order")
	case name == "order":
		return i18n.T("Rows in turn")
	case name == "standardize":
		return i18n.T("Standardise")
	case name == "normalized":
		return i18n.T("Do not normalise")
	case name == "epochs":
		return i18n.T("Allow %s epochs", value)
	case a.learner.Settings.BiasFrozen():
		return i18n.T("Let the bias learn")
	}
	return i18n.T("One rate for all weights")
}

// Flags is the change as the command line takes it.
func (a *Advice) Flags() string {
	var flags []string
	for _, field := range a.changes() {
		switch value := a.Change[field.Name]; {
		case field.Switch && value == "true":
			flags = append(flags, "--"+field.Name)
		case field.Switch:
			flags = append(flags, "--"+field.Name+"="+value)
		default:
			flags = append(flags, "--"+field.Name+" "+value)
		}
	}
	return strings.Join(flags, " ")
}

// Promise says how the run ends after the change, which goes by the given name.
func (a *Advice) Promise(n explain.Notation, change string) string {
	if a.After.MSE == 0 || slices.Contains(a.Causes, FrozenBias) {
		return i18n.T("With %s it ends in epoch %d with %d wrong.", change, a.After.Epochs, a.After.Wrong)
	}
	return i18n.T("With %s it ends in epoch %d with %d wrong and an error of %s.", change, a.After.Epochs, a.After.Wrong, n.Number(a.After.MSE))
}
