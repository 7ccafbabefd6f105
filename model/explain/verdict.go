package explain

import (
	"slices"

	"perceptron-lab/assets/words"
	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
)

// Ending says how a run ended.
type Ending struct {
	Headline string // the status, with the number of wrong points
	Detail   string // why, and what to try next
}

// Ending puts a verdict into words. The facts may be nil.
func (n Notation) Ending(l *model.Learner, v *model.Verdict, f *analysis.Facts) Ending {
	var status, detail string
	switch v.Status {
	case model.Empty:
		return Ending{words.T("There are no points yet"), words.T("Click in the plane to add some of each class, or choose an example.")}
	case model.Converged:
		status, detail = words.T("Converged in epoch %d", v.Epochs), n.converged(l, v)
	case model.Settled:
		status = words.T("Settled in epoch %d", v.Epochs)
		detail = words.T("Each epoch now ends at almost the same weights, with a mean squared error of %s.", n.Number(v.MSE)) + n.leastSquares(l, v)
	case model.Cycling:
		status, detail = words.T("Cycling"), cycling(l, v)
	case model.Diverged:
		status = words.T("Diverged in epoch %d", max(v.Epochs, 1))
		detail = n.diverged(l, f)
	case model.Limit:
		status, detail = words.N(v.Epochs, "Stopped at the limit of %d epoch", "Stopped at the limit of %d epochs"), n.outOfEpochs(l, v)
	}
	if Overshoots(l, v, f) {
		detail = words.T("The mean squared error is %s, where the best is %s. The rate is too high: each step overshoots. Try %s.",
			n.Number(v.MSE), n.Number(f.Bowl.Floor), Exact(l.SafeRate()))
	}
	if l.Settings.Pocket {
		detail += " " + words.T("The pocket holds the best weights seen, with %d wrong.", v.Pocket.Wrong)
	}
	return Ending{words.T("%s: %s", status, wrongAtEnd(v.Wrong, l.Data.Rows())), detail}
}

// Overshoots reports whether an ADALINE ended far from its best because its rate, though stable, is too high.
func Overshoots(l *model.Learner, v *model.Verdict, f *analysis.Facts) bool {
	ended := v.Status == model.Settled || v.Status == model.Limit || v.Status == model.Cycling
	return ended && l.Settings.Rule == model.Adaline && l.Units == 1 && f != nil && l.Rate > f.RateLimit/2 && v.MSE > 2*f.Bowl.Floor+0.1
}

func (n Notation) diverged(l *model.Learner, f *analysis.Facts) string {
	text := words.T("Each step overshoots by more than the last, so the weights grow without bound.")
	if f != nil {
		text += " " + n.RateLimit(l, f)
	}
	if l.Rate <= l.SafeRate() {
		return text + " " + words.T("Here the bias rate or the start weights are too large.")
	}
	return text + " " + words.T("A rate of %s works on these points.", Exact(l.SafeRate()))
}

func wrongAtEnd(wrong, rows int) string {
	if wrong == 0 {
		return words.T("no point wrong")
	}
	return words.T("%d of %d points wrong", wrong, rows)
}

func (n Notation) converged(l *model.Learner, v *model.Verdict) string {
	switch l.Settings.Rule {
	case model.Adaline:
		return words.T("The mean squared error, %s, is under ε = %s.", n.Number(v.MSE), Exact(l.Settings.Tolerance)) + n.leastSquares(l, v)
	case model.Hebb:
		return words.T("The Hebb rule has added up every point, and the sum gets them all right.")
	}
	if v.Updates == 0 {
		return words.T("The start weights already had every point right, so nothing changed. Try another seed, or add an awkward point.")
	}
	return words.N(v.Updates, "After %d update, a whole epoch passed with every point right.", "After %d updates, a whole epoch passed with every point right.") +
		" " + words.T("Try another seed, or add an awkward point.")
}

// leastSquares adds what ADALINE's error does not say about its wrong points.
func (n Notation) leastSquares(l *model.Learner, v *model.Verdict) string {
	switch {
	case l.Uncorrelated() && !slices.Contains(l.Data.Counts(), 0):
		return " " + words.T("No line fits these points better than none: the best input weights are all zero, and any line still drawn is only noise.")
	case v.RightSince > 0 && v.Status == model.Limit:
		return " " + words.T("Every point has been right since epoch %d; the error is still falling.", v.RightSince)
	case v.RightSince > 0:
		return " " + words.T("Every point has been right since epoch %d.", v.RightSince)
	case v.Wrong > 0:
		return " " + words.T("ADALINE makes the squared error small, not the count of wrong points: see whether the perceptron does better.")
	}
	return ""
}

func cycling(l *model.Learner, v *model.Verdict) string {
	var text string
	if earlier := v.Cycle.First - v.Cycle.Period; earlier == 0 {
		text = words.T("Epoch %d ended with the start weights again", v.Cycle.First)
	} else {
		text = words.T("Epoch %d ended with the same weights as epoch %d", v.Cycle.First, earlier)
	}
	text += words.N(v.Cycle.Period, ", so the run repeats for ever, with a period of %d epoch.", ", so the run repeats for ever, with a period of %d epochs.")
	switch {
	case l.Settings.Rule == model.Madaline:
		return text + " " + words.T("MADALINE can get stuck: try another seed, or more units.")
	case l.Settings.Rule != model.Perceptron:
		return text
	case l.Front.Hidden != nil && l.BiasRate != 0:
		return text + " " + words.T("Behind this hidden layer the classes still cannot be separated, so no training can get every point right.")
	case l.BiasRate == 0:
		return text + " " + words.T("The bias is frozen: let it learn, and a line may yet be found.")
	case l.Settings.Order.Lists != nil:
		return text + " " + words.T("Check that the order presents every row.")
	}
	return text + " " + words.T("If any weights got every point right, the perceptron would have found them. So there are none.")
}

func (n Notation) outOfEpochs(l *model.Learner, v *model.Verdict) string {
	switch {
	case l.Settings.Rule == model.Hebb:
		return words.T("The Hebb rule does not look at its mistakes, so it can fail where the perceptron succeeds.")
	case l.Settings.Rule == model.Madaline && v.Wrong > 0:
		return words.T("MADALINE can get stuck: try another seed, or more units.")
	case l.Settings.Rule == model.Adaline:
		return words.T("The mean squared error is %s.", n.Number(v.MSE)) + n.leastSquares(l, v)
	case v.Wrong == 0:
		return words.T("One more epoch would confirm it.")
	case l.Data.Outputs() > 1:
		return words.T("Each output needs a line between its class and all the others, and a class that lies between two may have none.")
	}
	return words.T("That alone does not tell slow from impossible: the Why tab does, and so does the analyze command.")
}

// Caution says what about the points makes learning pointless or impossible, if anything does.
func Caution(data *model.Data, targets model.Targets) string {
	if only := slices.Index(data.Counts(), data.Rows()); only >= 0 && data.Rows() > 0 {
		return words.T("Every point is in class %s, so there is nothing to separate. Add a point of another class.", Class(data, targets, only))
	}
	if first, second, found := data.Clash(); found {
		return words.T("Points %d and %d are in the same place but in different classes, so one of them will always be wrong. Move or remove one.", first+1, second+1)
	}
	return ""
}
