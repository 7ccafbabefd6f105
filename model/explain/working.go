package explain

import (
	"slices"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// Working is one step as a student would write it out.
type Working struct {
	Headline string
	Given    string
	Lines    []Line
	Notes    []string
}

// Working writes out the step. Every value is read from the record.
func (m *Snapshot) Working() Working {
	if m.Step.Number == 0 {
		return m.beforeStarting()
	}
	w, s := Working{Headline: m.headline(), Given: m.given(), Notes: m.notes()}, &numberWriter{Decimals: m.Decimals}
	if w.Lines = m.hiddenLines(s); m.Units > 1 || m.Readout() == model.ByVote {
		w.Lines = append(w.Lines, m.unitLines(s)...)
		return w
	}
	w.Lines = append(w.Lines, m.sumLine(s, 0), m.outputLine(s, 0), m.errorLine(s, 0))
	w.Lines = append(w.Lines, m.changeLines(s, 0)...)
	w.Lines = append(w.Lines, m.weightLines(s, 0)...)
	return w
}

func (m *Snapshot) beforeStarting() Working {
	w := Working{Headline: i18n.T("Ready to start"), Given: i18n.T("Step presents the first point, and applies this rule:"), Lines: m.Formulas(m.Learner)}
	s := &numberWriter{Decimals: m.Decimals}
	for unit, weights := range m.Step.After {
		w.Lines = append(w.Lines, s.line(i18n.T("Weights"), m.WeightNames(m.Learner, unit), "", tuple(m.Shown(weights), s.number)))
	}
	if m.WarmStart {
		w.Notes = []string{i18n.T("These weights were kept when the points changed. Reset returns to the start weights.")}
	}
	if arrangement := m.arrangement(); arrangement != "" {
		w.Notes = append(w.Notes, arrangement)
	}
	w.Notes = append(w.Notes, m.standingNotes()...)
	return w
}

// arrangement says what may have been chosen for these points. A few, in turn and as they are, need no word.
func (m *Snapshot) arrangement() string {
	var rate, order, units string
	s := m.Settings
	if s.Rule.Loss == model.LeastSquares && !s.Rate.Given && m.Data.Rows() > 0 {
		rate = i18n.T("The rate was chosen for these points.")
	}
	inTurn := s.Order.Kind == model.Cyclic && s.Mode == model.Online && m.Data.Rows() > model.FewRows
	switch {
	case s.Order.Kind == model.Mixed:
		order = i18n.T("The order is mixed: the classes take turns.")
	case inTurn && m.FeatureMap.Mean == nil:
		order = i18n.T("The rows come in turn and are not standardised, as in an exercise by hand.")
	case inTurn:
		order = i18n.T("The rows come in turn, as in an exercise by hand.")
	}
	if m.FeatureMap.Mean != nil {
		units = i18n.T("The weights are for standardised inputs. The plane stays in the data's own units.")
	}
	if order+units == "" {
		return rate
	}
	return Sentences(rate, order, units, i18n.T("Settings can change that."))
}

// Question sets the step as an exercise, giving nothing away.
func (m *Snapshot) Question() Working {
	w := Working{Headline: i18n.T("Step %d presents point %d", m.Step.Number, m.Step.Row+1), Given: m.given() + ", " + m.Symbols.Rate + " = " + Exact(m.Learner.Rate)}
	w.Lines = m.Formulas(m.Learner)
	for _, weights := range m.WeightLines(m.Learner, m.Step.Before) {
		w.Lines = append(w.Lines, Line{Label: i18n.T("Now"), Formula: weights})
	}
	if m.Step.SumBefore != nil {
		w.Lines = append(w.Lines, Line{Label: i18n.T("So far"), Formula: "ΣΔ", Value: m.Numbers(m.Shown(m.Step.SumBefore[0]))})
	}
	return w
}

func (m *Snapshot) headline() string {
	step, point := &m.Step, m.Step.Row+1
	learns := !step.Change.Equal(model.NewWeights(m.Units, m.Width))
	switch tie := m.Units == 1 && step.Activations[0].Tie; {
	case tie && m.Settings.DeadZone > 0:
		return i18n.T("Point %d was in the dead zone", point)
	case tie:
		return i18n.T("Point %d was exactly on the boundary", point)
	case !step.Right && m.Units > 1:
		return i18n.T("Point %d got a wrong answer", point)
	case !step.Right:
		return i18n.T("Point %d was on the wrong side", point)
	case learns:
		return i18n.T("Point %d was right, but still teaches", point)
	}
	return i18n.T("Point %d was right", point)
}

func (m *Snapshot) given() string {
	text := m.Input + " = " + tuple(m.Data.Row(m.Step.Row), m.Datum)
	widened := m.Input + "′ = " + m.Numbers(m.Expanded(m.Data.Row(m.Step.Row))[1:])
	switch {
	case m.FeatureMap.Mean != nil && m.Settings.Add != 0:
		text += ", " + i18n.T("standardised and extended to %s", widened)
	case m.FeatureMap.Mean != nil:
		text += ", " + i18n.T("standardised to %s", widened)
	case m.Settings.Add != 0:
		text += ", " + i18n.T("extended to %s", widened)
	}
	return text + ", " + i18n.T("target %s", m.Notation.Target+" = "+m.levels(m.Step.Targets[:m.Data.Outputs()]))
}

func (m *Snapshot) level(v float64) string { return Level(m.Settings.Targets, v) }

func (m *Snapshot) levels(values []float64) string {
	if len(values) == 1 {
		return m.level(values[0])
	}
	return tuple(values, m.level)
}

// sum is the numbers of a weighted sum, with the bias where the book has it.
func (m *Snapshot) sum(s *numberWriter, w, x []float64) (sum string) {
	if m.Bias == AsWeight {
		sum = s.number(w[0])
	}
	var terms []int
	for i := 1; i < len(w); i++ {
		if x[i] != 0 || len(w) <= 9 { // a long sum is written without its terms that are zero
			terms = append(terms, i)
		}
	}
	for place, i := range terms {
		if isWritten(place, len(terms)) {
			sum = s.term(sum, w[i]) + "·" + bracket(s.given(x[i]))
		} else if place == firstTerms {
			sum += " + …"
		}
	}
	switch m.Bias {
	case AsBias:
		sum = s.term(sum, w[0])
	case AsThreshold:
		sum += " − " + bracket(s.number(-w[0]))
	}
	return sum
}

func (m *Snapshot) sumLine(s *numberWriter, unit int) Line {
	return s.line(i18n.T("Sum"), m.Net+" = "+m.sumFormula(m.Learner), m.sum(s, m.Step.Before[unit], m.Step.X), s.number(m.Step.Activations[unit].Net))
}

func (m *Snapshot) outputs(values []float64) string {
	write := func(y float64) string { return m.OutputText(m.Learner, y) }
	if len(values) == 1 {
		return write(values[0])
	}
	return tuple(values, write)
}

func (m *Snapshot) outputLine(s *numberWriter, unit int) Line {
	f := m.Settings.Rule.Activation
	if f == nil {
		return m.thresholdLine(unit)
	}
	a := m.Step.Activations[unit]
	numbers := s.withNumbers(f.Formula, m.Step.Targets[unit], a.Net, a.Output)
	return s.line(i18n.T("Output"), m.outputFormula(m.Learner), numbers, s.number(a.Output))
}

func (m *Snapshot) thresholdLine(unit int) Line {
	answer, cut, zone := m.Step.Activations[unit], m.Settings.Threshold(), m.Settings.DeadZone
	net, above, below := m.Number(answer.Net), Exact(cut+zone), Exact(cut-zone)
	if !answer.Tie && (m.Round(answer.Net) <= cut+zone) == (m.Round(answer.Net) >= cut-zone) {
		net = Exact(answer.Net) // rounded, it would look like a tie
	}
	test := net + " < " + below
	switch {
	case answer.Tie && zone > 0:
		test = below + " ≤ " + net + " ≤ " + above
	case answer.Tie:
		test = m.Net + " = " + net
	case answer.Net > cut:
		test = net + " > " + above
	}
	return Line{Label: i18n.T("Output"), Formula: i18n.T("%s, so %s", test, m.Output), Value: m.level(answer.Output)}
}

func (m *Snapshot) errorLine(s *numberWriter, unit int) Line {
	label := i18n.T("Error")
	d := m.Step.Targets[unit]
	a := m.Step.Activations[unit]
	e := s.number(m.Step.Errors[unit])
	formula := m.Settings.Rule.Formula(&m.Settings)
	switch {
	case formula.OnlyIfWrong && a.Decision == d:
		return s.line(label, i18n.T("%s, so %s", m.Output+" = "+m.Notation.Target, m.Error), "", e)
	case formula.OnlyIfWrong:
		value := m.Error + " = " + m.withSymbols(formula.Text)
		return s.line(label, i18n.T("%s, so %s", m.Output+" ≠ "+m.Notation.Target, value), "", e)
	case isOneSymbol(formula.Text):
		return s.line(label, m.ErrorFormula(m.Learner), "", e)
	default:
		return s.line(label, m.ErrorFormula(m.Learner), s.withNumbers(formula.Text, d, a.Net, a.Output), e)
	}
}

// product is the numbers of factor · rate · e · x.
func (m *Snapshot) product(s *numberWriter, unit int, rate float64, x []float64) string {
	parts := []string{bracket(s.given(rate)), bracket(s.number(m.Step.Errors[unit]))}
	if m.Settings.Factor != 1 {
		parts = append([]string{bracket(s.given(m.Settings.Factor))}, parts...)
	}
	if x != nil {
		parts = append(parts, s.vector(x, s.given))
	}
	text := strings.Join(parts, "·")
	if m.Settings.Normalized {
		text += "/" + bracket(s.number(m.Divisor(m.Step.Row)))
	}
	return text
}

func (m *Snapshot) changeLines(s *numberWriter, unit int) []Line {
	l, change, from := m.Learner, m.Shown(m.Step.Change[unit]), 0
	if m.biasApart(l) {
		from = 1
	}
	lines := []Line{s.line(i18n.T("Change"), m.changeFormula(l), m.product(s, unit, l.Rate, m.Step.X[from:]), tuple(change[from:], s.number))}
	if m.biasApart(l) && l.BiasRate != 0 {
		numbers := m.product(s, unit, l.BiasRate, nil)
		if m.Bias == AsThreshold {
			numbers = "−" + numbers
		}
		lines = append(lines, s.line("", m.biasChangeFormula(l), numbers, s.number(change[0])))
	}
	return lines
}

// weightLines adds the change to the weights, or in batch to the epoch's sum first.
func (m *Snapshot) weightLines(s *numberWriter, unit int) (lines []Line) {
	step := &m.Step
	shown := func(w model.Weights) string { return tuple(m.Shown(w[unit]), s.number) }
	label, names := i18n.T("Weights"), m.WeightNames(m.Learner, unit)
	if m.Bias == AsWeight {
		names = "w"
	}
	if step.Sum != nil {
		lines = append(lines, s.line(i18n.T("So far"), "ΣΔ", shown(step.SumBefore)+" + "+shown(step.Change), shown(step.Sum)))
	}
	switch {
	case step.Applied != nil && m.Settings.Mode == model.BatchMean:
		return append(lines, s.line(label, names, shown(step.Before)+" + "+shown(step.Sum)+"/"+Exact(float64(step.EpochLength)), shown(step.After)))
	case step.Applied != nil:
		return append(lines, s.line(label, names, shown(step.Before)+" + "+shown(step.Sum), shown(step.After)))
	case step.Sum != nil:
		return append(lines, s.line(label, i18n.T("until the epoch ends, %s", names), "", shown(step.After)))
	case step.Errors[unit] == 0:
		return append(lines, s.line(label, i18n.T("no change: %s", names), "", shown(step.After)))
	}
	return append(lines, s.line(label, names, shown(step.Before)+" + "+shown(step.Change), shown(step.After)))
}

func (m *Snapshot) notes() (notes []string) {
	if slices.ContainsFunc(m.Step.Activations, func(a model.Activation) bool { return a.Tie }) {
		notes = append(notes, map[model.AtZero]string{
			model.Positive: i18n.T("Books differ on a tie. Here it gives the positive class; Settings has the other ways."),
			model.Negative: i18n.T("Books differ on a tie. Here it gives the negative class; Settings has the other ways."),
			model.Zero:     i18n.T("Books differ on a tie. Here it gives 0, which is always wrong; Settings has the other ways."),
		}[m.Settings.AtZero])
	}
	if m.Settings.Rule.Loss == model.LeastSquares && m.Units == 1 {
		e := m.Step.Errors[0]
		notes = append(notes, i18n.T("%s; the running sum in this epoch, %s", m.Error+"² = "+m.Number(e*e), "Σ"+m.Error+"² = "+m.Number(m.Step.Tally.SSE)))
	}
	return append(notes, m.standingNotes()...)
}

// standingNotes hold at every step.
func (m *Snapshot) standingNotes() (notes []string) {
	if pocket := m.Step.Pocket; m.Settings.Pocket {
		note := i18n.T("In the pocket since step %d, with %d wrong: %s", pocket.Step, pocket.Wrong, strings.Join(m.WeightLines(m.Learner, pocket.Weights), "; "))
		if !m.PocketsEveryUpdate() {
			note += " " + i18n.T("(with so many points it looks once an epoch)")
		}
		notes = append(notes, note)
	}
	if m.FeatureMap.Hidden != nil {
		notes = append(notes, i18n.T("The rule needs a target to compare with, and only the output has one. Nothing says what a hidden unit should have answered, so its weights stay fixed."))
	}
	return notes
}
