package explain

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/i18n"
)

// contradiction proves that no weights separate the classes. A few points of each class mix to the same
// place, so adding up what each class demands of the weights gives one sum on both sides of zero.
func (s *Snapshot) contradiction(witness []analysis.Share) Working {
	net := s.Net + " = " + s.sumFormula(s.Learner)
	w := Working{
		Headline: i18n.T("No line can separate these points"),
		Given:    i18n.T("Suppose some weights got them all right. Then %s has the right sign at each point:", net),
		Notes: []string{
			i18n.T("It is the same sum both times, and it cannot lie on both sides of 0. " +
				"So there are no such weights."),
		},
	}
	if !s.Planar() {
		w.Headline = i18n.T("These inputs cannot be separated")
	}

	shares := sharesByClass(s.Data, witness)
	sum := make([]float64, s.Width) // the negative class's shares give the same
	for _, share := range shares[1] {
		floats.AddScaled(sum, share.Share, s.Inputs(share.Row))
	}
	var totals []Line
	for _, class := range []int{1, 0} {
		var terms []string
		for _, share := range shares[class] {
			demand := s.demandOf(share.Row)
			w.Lines = append(w.Lines, demand)
			terms = append(terms, s.coefficient(share.Share)+demand.Label)
		}
		total := Line{Label: i18n.T("Add"), Formula: strings.Join(terms, " + "), Separator: ":  "}
		total.Value = s.netInUnknowns(sum) + s.signOf(class)
		if len(terms) == 1 {
			total.Label = i18n.T("Take")
		}
		totals = append(totals, total)
	}
	w.Lines = append(w.Lines, totals...)
	return w
}

// sharesByClass scales the shares to small whole numbers, if any scale does that.
func sharesByClass(data *model.Data, witness []analysis.Share) (shares [2][]analysis.Share) {
	scale := wholeScale(witness)
	for _, share := range witness {
		class := data.Class[share.Row]
		share.Share *= scale
		shares[class] = append(shares[class], share)
	}
	return shares
}

func wholeScale(witness []analysis.Share) float64 {
	for scale := 1.0; scale <= 100; scale++ {
		isFraction := func(s analysis.Share) bool {
			return math.Abs(scale*s.Share-max(1, math.Round(scale*s.Share))) > 1e-9
		}
		if !slices.ContainsFunc(witness, isFraction) {
			return scale
		}
	}
	return 1
}

// demandOf is the inequality that the weights must meet to get a row right.
func (s *Snapshot) demandOf(row int) Line {
	class := int(s.Data.Class[row])
	x := s.Inputs(row)
	return Line{
		Label:     fmt.Sprintf("[%d]", row+1),
		Formula:   i18n.T("Point %d, %s, is in class %s, so", row+1, tuple(x[1:], s.AsTyped), s.ClassName(class)),
		Separator: "  ",
		Value:     s.netInUnknowns(x) + s.signOf(class),
	}
}

// signOf is how net must compare with 0 to give a class. The class that wins a tie may have equality.
func (s *Snapshot) signOf(class int) string {
	switch {
	case class == 1 && s.Settings.AtZero == model.Positive:
		return " ≥ 0"
	case class == 1:
		return " > 0"
	case s.Settings.AtZero == model.Negative:
		return " ≤ 0"
	default:
		return " < 0"
	}
}

// coefficient stands before what it multiplies, and is left out if it is 1.
func (n Notation) coefficient(factor float64) string {
	if n.Round(factor) == 1 {
		return ""
	}
	return n.Number(factor) + "·"
}

// netInUnknowns writes net for given inputs, with the weights as unknowns.
func (n Notation) netInUnknowns(x []float64) (text string) {
	const most = 8
	size := max(slices.Max(x), -slices.Min(x))
	for i, factor := range n.Shown(x) {
		if i == most {
			text += " + …"
			break
		}
		if math.Abs(factor) > 1e-12*size {
			text += plusOrMinus(factor) + n.coefficient(math.Abs(factor)) + n.Weight(i)
		}
	}
	if rest, negative := strings.CutPrefix(text, " − "); negative {
		return "−" + rest
	}
	return strings.TrimPrefix(text, " + ")
}
