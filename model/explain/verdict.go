package explain

import (
	"slices"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// Ending says how a run ended.
type Ending struct {
	Headline string // the status, with the number of wrong points
	Detail   string // what that means
}

// Ending puts a verdict into words. The cause of a bad one comes from package advice, or is empty.
func (n Notation) Ending(l *model.Learner, v *model.Verdict, cause string) Ending {
	if v.Status == model.Empty {
		return Ending{
			Headline: i18n.T("There are no points yet"),
			Detail:   i18n.T("Click in the plane to add some of each class, or choose an example."),
		}
	}
	detail := Sentences(n.statusDetail(l, v, cause != ""), cause)
	if l.Settings.Pocket {
		detail = Sentences(detail, i18n.T("The pocket holds the best weights seen, with %d wrong.", v.Pocket.Wrong))
	}
	return Ending{Headline: i18n.T("%s: %s", statusName(v), wrongAtEnd(v.Wrong, l.Data.Rows())), Detail: detail}
}

func statusName(v *model.Verdict) string {
	switch v.Status {
	case model.Converged:
		return i18n.T("Converged in epoch %d", v.Epochs)
	case model.Settled:
		return i18n.T("Settled in epoch %d", v.Epochs)
	case model.Stalled:
		return i18n.T("Stalled in epoch %d", v.Epochs)
	case model.Cycling:
		return i18n.T("Cycling")
	case model.Diverged:
		return i18n.T("Diverged in epoch %d", max(v.Epochs, 1))
	default:
		return i18n.N(v.Epochs, "Stopped at the limit of %d epoch", "Stopped at the limit of %d epochs")
	}
}

func (n Notation) statusDetail(l *model.Learner, v *model.Verdict, causeKnown bool) string {
	switch v.Status {
	case model.Converged:
		return n.converged(l, v)
	case model.Settled, model.Stalled:
		return n.squaredError(l, v)
	case model.Cycling:
		return cycling(l, v)
	case model.Diverged:
		return i18n.T("Each step overshoots by more than the last, so the weights grow without bound.")
	default:
		return n.outOfEpochs(l, v, causeKnown)
	}
}

// Sentences joins those that are not empty.
func Sentences(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}

func wrongAtEnd(wrong, rows int) string {
	if wrong == 0 {
		return i18n.T("no point wrong")
	}
	return i18n.T("%d of %d points wrong", wrong, rows)
}

func (n Notation) converged(l *model.Learner, v *model.Verdict) string {
	rule := l.Settings.Rule
	if rule.Texts.Converged != "" {
		return translate(rule.Texts.Converged)
	}
	if rule.Loss != model.NoLoss {
		return Sentences(n.errorBesideGoal(l, v), wrongPoints(l, v))
	}
	if v.Updates == 0 {
		return i18n.T("The start weights already had every point right, so nothing changed. " +
			"Try another seed, or add an awkward point.")
	}
	cleanEpoch := i18n.N(v.Updates,
		"After %d update, a whole epoch passed with every point right.",
		"After %d updates, a whole epoch passed with every point right.")
	return Sentences(cleanEpoch, i18n.T("Try another seed, or add an awkward point."))
}

// errorBesideGoal compares the mean squared error with ε, in as many decimals as make that true.
func (n Notation) errorBesideGoal(l *model.Learner, v *model.Verdict) string {
	const mostDecimals = 20
	goal := l.Settings.Tolerance
	under := v.MSE < goal
	for decimals := 1; decimals <= mostDecimals && (n.Round(v.MSE) < goal) != under; decimals++ {
		n.Decimals = Decimals(model.Given(decimals))
	}
	if under {
		return i18n.T("The mean squared error, %s, is under ε = %s.", n.Number(v.MSE), Exact(goal))
	}
	return i18n.T("The mean squared error, %s, is not under ε = %s.", n.Number(v.MSE), Exact(goal))
}

// squaredError sets ADALINE's error beside the least possible.
func (n Notation) squaredError(l *model.Learner, v *model.Verdict) string {
	reached, least := n.Number(v.MSE), n.Number(v.LeastMSE)
	if !l.Reached(v) {
		return i18n.T("The mean squared error is %s, but the least possible is %s.", reached, least)
	}
	nearLeast := i18n.T("The mean squared error is %s; the least possible is %s.", reached, least)
	return Sentences(nearLeast, wrongPoints(l, v))
}

// wrongPoints adds what the squared error does not say about them.
func wrongPoints(l *model.Learner, v *model.Verdict) string {
	switch {
	case l.Settings.Rule.Loss == model.LeastSquares && NoLineFits(l):
		return i18n.T("No line fits these points better than none: " +
			"the best input weights are all zero, and any line still drawn is only noise.")
	case v.RightSince > 0:
		return i18n.T("Every point has been right since epoch %d.", v.RightSince)
	}
	return ""
}

// NoLineFits reports whether least squares ignores the inputs although there are classes to tell apart.
func NoLineFits(l *model.Learner) bool {
	return !l.Settings.BiasFrozen() && !slices.Contains(l.Data.Counts(), 0) && l.Uncorrelated()
}

func cycling(l *model.Learner, v *model.Verdict) string {
	var text string
	if earlier := v.Cycle.First - v.Cycle.Period; earlier == 0 {
		text = i18n.T("Epoch %d ended with the start weights again", v.Cycle.First)
	} else {
		text = i18n.T("Epoch %d ended with the same weights as epoch %d", v.Cycle.First, earlier)
	}
	text += i18n.N(v.Cycle.Period,
		", so the run repeats for ever, with a period of %d epoch.",
		", so the run repeats for ever, with a period of %d epochs.")
	return Sentences(text, translate(l.Settings.Rule.Texts.Cycling))
}

func (n Notation) outOfEpochs(l *model.Learner, v *model.Verdict, causeKnown bool) string {
	rule := l.Settings.Rule
	switch {
	case v.Wrong > 0 && rule.Texts.OutOfEpochs != "":
		return translate(rule.Texts.OutOfEpochs)
	case rule.Loss == model.LeastSquares:
		return n.squaredError(l, v)
	case rule.Loss != model.NoLoss:
		return n.errorBesideGoal(l, v)
	case v.Wrong == 0 && !l.OutputsRight(v.Weights):
		return i18n.T("The largest net picks every class rightly, although some outputs are still wrong.")
	case v.Wrong == 0:
		return i18n.T("One more epoch would confirm it.")
	case causeKnown:
		return ""
	}
	return i18n.T("That alone does not tell slow from impossible: " +
		"the Why tab does, and so does the analyze command.")
}

// Caution says what about the points makes learning pointless or impossible, if anything does.
func Caution(data *model.Data, targets model.Targets) string {
	only := slices.Index(data.Counts(), data.Rows()) // the class that has every row
	if only >= 0 && data.Rows() > 0 {
		return i18n.T("Every point is in class %s, so there is nothing to separate. Add a point of another class.",
			Class(data, targets, only))
	}
	if first, second, found := data.Clash(); found {
		return i18n.T("Points %d and %d are in the same place but in different classes, "+
			"so one of them will always be wrong. Move or remove one.", first+1, second+1)
	}
	return ""
}
