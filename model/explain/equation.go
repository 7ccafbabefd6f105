package explain

import (
	"math"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// Equation writes the decision line, and how its k and b come from the weights.
func (n Notation) Equation(l *model.Learner, w model.Weights) (equation, derivation string) {
	line, ok := l.Line(w)
	if !ok {
		return "", ""
	}
	x1, x2 := n.Input+"₁", n.Input+"₂"
	// Where the book calls the bias b, the intercept takes another letter.
	b := "b"
	if n.Bias == AsBias {
		b = "c"
	}
	from := func(formula string) string {
		if l.FeatureMap.Mean != nil { // the weights are for standardised inputs, so the formula does not hold
			return " = "
		}
		return " = " + formula + " = "
	}
	offset := n.negatedBias(l.Settings.Threshold())
	switch {
	case !line.Exists():
		return i18n.T("No line: w₁ = w₂ = 0"), i18n.T("every point gets the same output")
	case line.Vertical():
		at := n.Number(line.X1())
		return x1 + " = " + at, i18n.T("vertical, as w₂ = 0:") + "  " + x1 + from(offset+"/w₁") + at
	}
	slope := "k" + from("−w₁/w₂") + n.Number(line.K())
	intercept := b + from(offset+"/w₂") + n.Number(line.B())
	derivation = slope + "    " + intercept
	if l.FeatureMap.Mean != nil {
		derivation += "    " + i18n.T("in the data's own units")
	}
	return x2 + " = " + n.slopeAndIntercept(line, x1), derivation
}

// negatedBias is −w₀ in the book's symbols, moved by the threshold of an ADALINE with 0/1 targets.
func (n Notation) negatedBias(threshold float64) string {
	switch {
	case threshold == 0 && n.Bias == AsThreshold:
		return "θ"
	case threshold == 0:
		return "−" + n.Weight(0)
	case n.Bias == AsThreshold:
		return "(θ + " + Exact(threshold) + ")"
	}
	return "(" + Exact(threshold) + " − " + n.Weight(0) + ")"
}

func (n Notation) slopeAndIntercept(line model.Line, x string) string {
	text := n.Number(line.K()) + "·" + x
	switch n.Round(line.K()) {
	case 0:
		return n.Number(line.B())
	case 1:
		text = x
	case -1:
		text = "−" + x
	}
	if line.B() == 0 {
		return text
	}
	return text + plusOrMinus(line.B()) + n.Number(math.Abs(line.B()))
}

func plusOrMinus(v float64) string {
	if v < 0 {
		return " − "
	}
	return " + "
}
