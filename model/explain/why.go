package explain

import (
	"math"
	"strconv"

	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/i18n"
)

// Why proves that the points can be separated, or that they cannot. The facts are nil while they are being found.
func (s *Snapshot) Why(f *analysis.Facts) Working {
	var w Working
	switch {
	case f == nil:
		return Working{Headline: i18n.T("Working it out…")}
	case s.Data.Outputs() > 1:
		w.Headline = i18n.T("This takes two classes")
		w.Given = i18n.T("Each output is a question of its own: its class against all the others.")
		w.Notes = []string{
			i18n.T("For a proof, keep two classes: choose one to lose in the toolbar, and remove it under More."),
		}
	case f.Separation == nil:
		w.Headline = i18n.T("There is nothing to separate yet")
		w.Given = i18n.T("Add a point of each class.")
		return w
	case f.Weights != nil:
		w = s.theorem(f)
	case f.Witness != nil:
		w = s.contradiction(f.Witness)
	default:
		w.Headline = i18n.T("The classes come too close to tell")
		w.Given = i18n.T("The gap between them, if any, is lost in the computer's rounding.")
	}
	w.Notes = append(w.Notes, s.proofNotes(f, w.Lines != nil)...)
	return w
}

func (s *Snapshot) proofNotes(f *analysis.Facts, hasNumbers bool) (notes []string) {
	leastSquares := s.Settings.Rule.Loss == model.LeastSquares
	if s.FeatureMap.Mean != nil && (hasNumbers || leastSquares) {
		notes = append(notes, i18n.T("These numbers are for the standardised inputs."))
	}
	if s.Planar() && f.Inseparable() {
		notes = append(notes, i18n.T("In the plane: a line with a class's points on one side has all that lies "+
			"between them on that side too. But the place ringed in red lies between the points of each class."))
	}
	if note := s.Settings.Rule.Texts.ProofNote; note != "" {
		notes = append(notes, translate(note))
	}
	if leastSquares && f.Optimum != nil {
		notes = append(notes, s.leastSquaresNotes(f)...)
	}
	return notes
}

// Report is all the facts about two classes, for a reader who has no plane and no run in sight.
func (s *Snapshot) Report(f *analysis.Facts) (w Working) {
	if f.Inseparable() {
		w = s.contradiction(f.Witness)
	} else {
		const aboutTheData = 4 // the line after these counts the run's updates
		w = s.theorem(f)
		values := s.Numbers(s.Shown(f.Weights))
		weights := Line{Label: i18n.T("Weights"), Formula: s.WeightNames(s.Learner, 0), Value: values}
		w.Lines = append([]Line{weights}, w.Lines[:min(len(w.Lines), aboutTheData)]...)
	}
	w.Notes = append(w.Notes, s.leastSquaresNotes(f)...)
	return w
}

// theorem puts the numbers of separable points into the perceptron convergence theorem.
func (s *Snapshot) theorem(f *analysis.Facts) Working {
	w := Working{Headline: i18n.T("A line can separate these points")}
	if !s.Planar() {
		w.Headline = i18n.T("These inputs can be separated")
	}
	if f.Band != nil {
		w.Given = i18n.T("Stretch a rubber band round each class: these two hulls do not meet. "+
			"Any line along the green strip between them, %s wide, gets every point right.", s.Number(f.Band.Width()))
	}
	nw := s.numberWriter()
	radius := i18n.T("the length of the longest input, with its leading 1: R")
	margin := i18n.T("the smallest |net| of any point, for the best weights of length 1: γ")
	w.Lines = []Line{
		nw.line(i18n.T("Radius"), radius, "", nw.number(f.Radius)),
		nw.line(i18n.T("Margin"), margin, "", nw.number(f.Margin)),
	}

	bound, holds := f.Bound(s.Learner)
	if !holds {
		w.Notes = []string{i18n.T("The convergence theorem bounds the updates only for an online perceptron " +
			"whose bias learns at the same rate as its weights.")}
		if s.Learner.BiasRate == 0 {
			note := i18n.T("Here the bias is frozen, and the lines that separate may all need another.")
			w.Notes = append(w.Notes, note)
		}
		return w
	}

	ratio := f.Radius / f.Margin
	most := s.Number(math.Floor(bound * (1 + 1e-9))) // a whole bound may have been computed just short
	here := i18n.T("from this start and rate, updates")
	used := strconv.Itoa(s.Step.Updates)
	w.Lines = append(w.Lines,
		nw.line(i18n.T("From zero"), i18n.T("updates ≤ (R/γ)²"), "", nw.number(ratio*ratio)),
		Line{Label: i18n.T("Here"), Formula: here, Separator: " ≤ ", Value: most},
		Line{Label: i18n.T("So far"), Formula: i18n.T("updates used"), Separator: ": ", Value: used},
	)
	w.Notes = []string{i18n.T("Each update turns the weights a little further towards a solution, " +
		"while their length grows only slowly. That cannot go on for ever.")}
	if f.Band != nil {
		w.Notes = append(w.Notes, i18n.T("γ is not the strip's width, as the length of the weights includes the bias."))
	}
	return w
}

func (s *Snapshot) leastSquaresNotes(f *analysis.Facts) []string {
	return []string{
		i18n.T("ADALINE heads for the least-squares weights, %s, whose mean squared error is %s. "+
			"They get %d of the points wrong.",
			s.WeightsText(s.Learner, f.Optimum), s.Number(s.LeastError()), s.WrongByLeastSquares()),
		s.RateLimit(s.Learner, f),
	}
}

// RateLimit says which rates are stable.
func (n Notation) RateLimit(l *model.Learner, f *analysis.Facts) string {
	stable := n.Rate + " < " + SafeLimit(f.RateLimit)
	if l.Settings.Mode != model.Online {
		return i18n.T("It is stable only for %s.", stable)
	}
	text := i18n.T("It is stable in any order for %s.", stable)
	if f.RateLimitInOrder > 0 {
		text += " " + i18n.T("In this order, it holds up to %s.", SafeLimit(f.RateLimitInOrder))
	}
	return text
}

// SafeLimit writes a limit with three digits, rounded down so that what is under it is safe.
func SafeLimit(v float64) string {
	lastDigit := math.Pow(10, math.Floor(math.Log10(v))-2)
	return Exact(math.Floor(v/lastDigit+1e-3) * lastDigit)
}
