package explain

import (
	"slices"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// Formulas is the rule in force, in the book's symbols.
func (n Notation) Formulas(l *model.Learner) []Line {
	lines := []Line{
		{Label: i18n.T("Sum"), Formula: n.Net + " = " + n.sumFormula(l)},
		{Label: i18n.T("Output"), Formula: n.outputFormula(l)},
		{Label: i18n.T("Error"), Formula: n.ErrorFormula(l)},
	}
	if l.Settings.Rule == model.Madaline {
		lines = slices.Insert(lines, 2, Line{Label: i18n.T("Vote"), Formula: i18n.T("%s: positive if at least %d of the %d units are",
			VoteName(l.Settings.Vote), l.Settings.Vote.Needs(l.Units), l.Units)})
		lines[3].Formula += ", " + i18n.T("for just enough units to swing a wrong vote, those nearest to 0 first")
	}
	change := n.changeFormula(l)
	switch {
	case l.BiasRate == 0:
		change += ";  " + i18n.T("%s stays as it is", n.Weight(0))
	case n.biasApart(l):
		change += ";  " + n.biasChangeFormula(l)
	}
	switch l.Settings.Mode {
	case model.BatchSum:
		change += ";  " + i18n.T("added up over the epoch")
	case model.BatchMean:
		change += ";  " + i18n.T("averaged over the epoch")
	}
	return append(lines, Line{Label: i18n.T("Change"), Formula: change})
}

// biasApart reports whether the bias needs a formula of its own.
func (n Notation) biasApart(l *model.Learner) bool { return n.Bias != AsWeight || l.BiasRate != l.Rate }

func (n Notation) sumFormula(l *model.Learner) string {
	terms := "Σ wᵢ" + n.InputsSymbol(l) + "ᵢ"
	if l.Width <= 6 {
		parts := make([]string, l.Width-1)
		for i := range parts {
			parts[i] = n.Weight(i+1) + n.InputSymbol(l, i+1)
		}
		terms = strings.Join(parts, " + ")
	}
	switch n.Bias {
	case AsBias:
		return terms + " + b"
	case AsThreshold:
		return terms + " − θ"
	}
	return "w₀ + " + terms
}

func (n Notation) outputFormula(l *model.Learner) string {
	s := l.Settings
	high, low := Level(s.Targets, 1), Level(s.Targets, s.Targets.Value(false))
	above, below := Exact(s.Threshold()+s.DeadZone), Exact(s.Threshold()-s.DeadZone)
	if s.DeadZone > 0 && s.Threshold() == 0 {
		above, below = n.DeadZone+" = "+above, "−"+n.DeadZone
	}
	switch s.AtZero {
	case model.Zero:
		return i18n.T("%s = %s if %s, %s if %s, else 0", n.Output, high, n.Net+" > "+above, low, n.Net+" < "+below)
	case model.Negative:
		return i18n.T("%s = %s if %s, else %s", n.Output, high, n.Net+" > "+above, low)
	}
	return i18n.T("%s = %s if %s, else %s", n.Output, high, n.Net+" ≥ "+Exact(s.Threshold()-s.DeadZone), low)
}

// ErrorFormula says what the rule's e is.
func (n Notation) ErrorFormula(l *model.Learner) string {
	switch s := l.Settings; {
	case s.LeastSquares():
		return n.Error + " = " + n.Target + " − " + n.Net
	case s.Rule == model.Hebb:
		return n.Error + " = " + n.Target
	case s.Form == model.Label:
		return i18n.T("%s = %s if %s, else %s", n.Error, n.classSign(l), n.Output+" ≠ "+n.Target, "0")
	}
	return n.Error + " = " + n.Target + " − " + n.Output
}

// classSign is +1 or −1 by the point's class.
func (n Notation) classSign(l *model.Learner) string {
	if l.Settings.Targets == model.Binary {
		return "2" + n.Target + " − 1"
	}
	return n.Target
}

func (n Notation) stepFormula(l *model.Learner, rate, input string) string {
	text := rate + "·" + n.Error + input
	if l.Settings.Factor != 1 {
		text = Exact(l.Settings.Factor) + "·" + text
	}
	if l.Settings.Normalized {
		text += "/‖" + n.InputsSymbol(l) + "‖²"
	}
	return text
}

func (n Notation) changeFormula(l *model.Learner) string {
	return "Δw = " + n.stepFormula(l, n.Rate, "·"+n.InputsSymbol(l))
}

func (n Notation) biasChangeFormula(l *model.Learner) string {
	rate, sign := n.Rate, ""
	if l.BiasRate != l.Rate || n.BiasRate == "β" { // a book with a letter for it always writes that
		rate = n.BiasRate
	}
	if n.Bias == AsThreshold {
		sign = "−"
	}
	return "Δ" + n.Weight(0) + " = " + sign + n.stepFormula(l, rate, "")
}
