package explain

import (
	"math"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// Caption heads the plane: the line's equation, or else what network this is and how to read it.
func (n Notation) Caption(l *model.Learner, w model.Weights) (title, note string) {
	if equation, derivation := n.Equation(l, w); equation != "" {
		return equation, derivation
	}
	title = n.networkTitle(l, w)
	switch {
	case len(l.Data.Features) > 2:
		return i18n.T("A slice") + " · " + title, i18n.T("other features at their means; rings judge all of them")
	case l.FeatureMap.Mean != nil:
		return title, i18n.T("%s: standardised", n.Input+"′")
	default:
		return title, ""
	}
}

func (n Notation) networkTitle(l *model.Learner, w model.Weights) (title string) {
	s := l.Settings
	switch {
	case s.Hidden > 0:
		title = i18n.N(s.Hidden, "%d fixed hidden unit", "%d fixed hidden units")
	case l.Readout() == model.ByVote:
		title = i18n.T("%d ADALINEs, %s vote", l.Units, VoteName(s.Vote))
	case l.Units > 1:
		title = i18n.T("%d outputs", l.Units)
	case l.Width <= mostSpelledOut && (s.Add != 0 || len(l.Data.Features) == 1):
		return n.boundaryEquation(l, w[0])
	default:
		return i18n.N(len(l.Data.Features), "%d input", "%d inputs")
	}
	if s.Add != 0 {
		return i18n.T("%s, with extra inputs", title)
	}
	return title
}

// boundaryEquation is net = threshold, with one unit's weights put in.
func (n Notation) boundaryEquation(l *model.Learner, w []float64) string {
	sum := n.Number(w[0])
	for i := 1; i < len(w); i++ {
		sum += plusOrMinus(w[i]) + n.Number(math.Abs(w[i])) + "·" + n.InputSymbol(l, i)
	}
	return sum + " = " + Exact(l.Settings.Threshold())
}
