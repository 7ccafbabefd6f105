package explain

import (
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// These are one unit's lines of working, in the order of a step: sum, output, error, change, weights.

func (s *Snapshot) sumLine(nw *numberWriter, unit int) Line {
	formula := s.Net + " = " + s.sumFormula(s.Learner)
	numbers := s.sumNumbers(nw, s.Step.Before[unit], s.Step.X)
	return nw.line(i18n.T("Sum"), formula, numbers, nw.number(s.Step.Activations[unit].Net))
}

// sumNumbers is the numbers of a weighted sum, with the bias where the book has it.
func (s *Snapshot) sumNumbers(nw *numberWriter, w, x []float64) (sum string) {
	const mostWithZeros = 9 // a longer sum is written without its terms that are zero
	var terms []int
	for i := 1; i < len(w); i++ {
		if x[i] != 0 || len(w) <= mostWithZeros {
			terms = append(terms, i)
		}
	}

	if s.Bias == AsWeight {
		sum = nw.number(w[0])
	}
	for position, i := range terms {
		if isWritten(position, len(terms)) {
			sum = nw.addTerm(sum, w[i]) + "·" + bracket(nw.typed(x[i]))
		} else if position == firstTerms {
			sum += " + …"
		}
	}
	switch s.Bias {
	case AsBias:
		sum = nw.addTerm(sum, w[0])
	case AsThreshold:
		sum += " − " + bracket(nw.number(-w[0]))
	}
	return sum
}

func (s *Snapshot) outputLine(nw *numberWriter, unit int) Line {
	label := i18n.T("Output")
	a := s.Step.Activations[unit]
	if f := s.Settings.Rule.Smooth; f != nil {
		numbers := nw.withNumbers(f.Formula, s.Step.Targets[unit], a.Net, a.Output)
		return nw.line(label, s.outputFormula(s.Learner), numbers, nw.number(a.Output))
	}
	return Line{Label: label, Formula: i18n.T("%s, so %s", s.comparison(a), s.Output), Value: s.level(a.Output)}
}

// comparison sets a unit's net beside its threshold, or beside the edges of the dead zone.
func (s *Snapshot) comparison(a model.Activation) string {
	zone := s.Settings.DeadZone
	low, high := s.Settings.Threshold()-zone, s.Settings.Threshold()+zone
	net := s.Number(a.Net)
	if rounded := s.Round(a.Net); !a.Tie && rounded >= low && rounded <= high {
		net = Exact(a.Net) // rounded, it would look like a tie
	}
	switch {
	case a.Tie && zone > 0:
		return Exact(low) + " ≤ " + net + " ≤ " + Exact(high)
	case a.Tie:
		return s.Net + " = " + net
	case a.Net > s.Settings.Threshold():
		return net + " > " + Exact(high)
	default:
		return net + " < " + Exact(low)
	}
}

func (s *Snapshot) errorLine(nw *numberWriter, unit int) Line {
	label := i18n.T("Error")
	d := s.Step.Targets[unit]
	a := s.Step.Activations[unit]
	e := nw.number(s.Step.Errors[unit])
	formula := s.Settings.Rule.Formula(&s.Settings)
	switch {
	case formula.OnlyIfWrong && a.Decision == d:
		return nw.line(label, i18n.T("%s, so %s", s.Output+" = "+s.Notation.Target, s.Error), "", e)
	case formula.OnlyIfWrong:
		value := s.Error + " = " + s.withSymbols(formula.Text)
		return nw.line(label, i18n.T("%s, so %s", s.Output+" ≠ "+s.Notation.Target, value), "", e)
	case isOneSymbol(formula.Text):
		return nw.line(label, s.ErrorFormula(s.Learner), "", e)
	default:
		return nw.line(label, s.ErrorFormula(s.Learner), nw.withNumbers(formula.Text, d, a.Net, a.Output), e)
	}
}

func (s *Snapshot) changeLines(nw *numberWriter, unit int) []Line {
	l := s.Learner
	change := s.Shown(s.Step.Change[unit])
	first := 0
	if s.biasApart(l) {
		first = 1
	}
	numbers := s.changeNumbers(nw, unit, l.Rate, s.Step.X[first:])
	lines := []Line{nw.line(i18n.T("Change"), s.changeFormula(l), numbers, tuple(change[first:], nw.number))}
	if !s.biasApart(l) || l.BiasRate == 0 {
		return lines
	}

	numbers = s.changeNumbers(nw, unit, l.BiasRate, nil)
	if s.Bias == AsThreshold {
		numbers = "−" + numbers
	}
	return append(lines, nw.line("", s.biasChangeFormula(l), numbers, nw.number(change[0])))
}

// changeNumbers is the numbers of factor · rate · e · x. For the bias alone, x is nil.
func (s *Snapshot) changeNumbers(nw *numberWriter, unit int, rate float64, x []float64) string {
	var factors []string
	if s.Settings.Factor != 1 {
		factors = append(factors, bracket(nw.typed(s.Settings.Factor)))
	}
	factors = append(factors, bracket(nw.typed(rate)), bracket(nw.number(s.Step.Errors[unit])))
	if len(x) == 1 {
		factors = append(factors, bracket(nw.typed(x[0])))
	} else if x != nil {
		factors = append(factors, tuple(x, nw.typed))
	}
	text := strings.Join(factors, "·")
	if s.Settings.Normalized {
		text += "/" + bracket(nw.number(s.Divisor(s.Step.Row)))
	}
	return text
}

// weightLines adds the change to the weights, or in batch to the epoch's sum first.
func (s *Snapshot) weightLines(nw *numberWriter, unit int) (lines []Line) {
	step := &s.Step
	vector := func(w model.Weights) string { return tuple(s.Shown(w[unit]), nw.number) }
	if step.Sum != nil {
		numbers := vector(step.SumBefore) + " + " + vector(step.Change)
		lines = append(lines, nw.line(i18n.T("So far"), "ΣΔ", numbers, vector(step.Sum)))
	}

	formula := s.WeightNames(s.Learner, unit)
	if s.Bias == AsWeight {
		formula = "w"
	}
	var numbers string
	switch {
	case step.Applied != nil && s.Settings.Mode == model.BatchMean:
		numbers = vector(step.Before) + " + " + vector(step.Sum) + "/" + Exact(float64(step.EpochLength))
	case step.Applied != nil:
		numbers = vector(step.Before) + " + " + vector(step.Sum)
	case step.Sum != nil:
		formula = i18n.T("until the epoch ends, %s", formula)
	case step.Errors[unit] == 0:
		formula = i18n.T("no change: %s", formula)
	default:
		numbers = vector(step.Before) + " + " + vector(step.Change)
	}
	return append(lines, nw.line(i18n.T("Weights"), formula, numbers, vector(step.After)))
}
