package explain

import (
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// mostSpelledOut is the most weights that a formula names one by one.
const mostSpelledOut = 6

// Formulas is the rule in force, in the book's symbols.
func (n Notation) Formulas(l *model.Learner) []Line {
	lines := []Line{
		{Label: i18n.T("Sum"), Formula: n.Net + " = " + n.sumFormula(l)},
		{Label: i18n.T("Output"), Formula: n.outputFormula(l)},
	}
	if l.Readout() == model.ByVote {
		vote := l.Settings.Vote
		needs := vote.Needs(l.Units)
		formula := i18n.T("%s: positive if at least %d of the %d units are", VoteName(vote), needs, l.Units)
		lines = append(lines, Line{Label: i18n.T("Vote"), Formula: formula})
	}
	errorFormula := n.ErrorFormula(l)
	if note := l.Settings.Rule.Texts.ErrorNote; note != "" {
		errorFormula += ", " + translate(note)
	}
	return append(lines,
		Line{Label: i18n.T("Error"), Formula: errorFormula},
		Line{Label: i18n.T("Change"), Formula: n.updateFormula(l)},
	)
}

// updateFormula says how the weights change, with all that the settings add to Δw = η·e·x.
func (n Notation) updateFormula(l *model.Learner) string {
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
	return change
}

// biasApart reports whether the bias needs a formula of its own.
func (n Notation) biasApart(l *model.Learner) bool { return n.Bias != AsWeight || l.BiasRate != l.Rate }

func (n Notation) sumFormula(l *model.Learner) string {
	terms := "Σ wᵢ" + n.InputsSymbol(l) + "ᵢ"
	if l.Width <= mostSpelledOut {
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
	if f := s.Rule.Smooth; f != nil {
		return n.Output + " = " + n.withSymbols(f.Formula)
	}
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
	formula := l.Settings.Rule.Formula(&l.Settings)
	value := n.withSymbols(formula.Text)
	if formula.OnlyIfWrong {
		return i18n.T("%s = %s if %s, else %s", n.Error, value, n.Output+" ≠ "+n.Target, "0")
	}
	return n.Error + " = " + value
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
	rate := n.Rate
	if l.BiasRate != l.Rate || n.BiasRate == "β" { // a book with a letter for it always writes that
		rate = n.BiasRate
	}
	sign := ""
	if n.Bias == AsThreshold {
		sign = "−"
	}
	return "Δ" + n.Weight(0) + " = " + sign + n.stepFormula(l, rate, "")
}
