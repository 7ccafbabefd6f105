package explain

import (
	"math"
	"strconv"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// VoteName is what people call a vote.
func VoteName(vote model.Vote) string {
	if vote == model.Majority {
		return i18n.T("majority")
	}
	return strings.ToUpper(string(vote))
}

// hiddenLines works out a few hidden units, and of many gives only the outputs.
func (m *Snapshot) hiddenLines(s *numberWriter) (lines []Line) {
	if m.FeatureMap.Hidden == nil {
		return nil
	}
	for unit := 0; len(m.FeatureMap.Hidden) <= 3 && unit < len(m.FeatureMap.Hidden); unit++ {
		sum := m.sum(s, m.FeatureMap.Hidden[unit], m.Expanded(m.Data.Row(m.Step.Row)))
		lines = append(lines, s.line("", "s"+Subscript(unit+1), sum, s.number(m.Step.Hidden[unit])))
	}
	signs := tuple(m.Step.X[1:], func(v float64) string { return Level(model.Bipolar, v) })
	lines = append(lines, Line{Formula: i18n.T("the signs of their sums, h"), Value: signs})
	lines[0].Label = i18n.T("Hidden")
	return lines
}

// unitLines gives every unit's sum and output, and the rest of the working for those that learn from this point.
func (m *Snapshot) unitLines(s *numberWriter) (lines []Line) {
	step, outputs := &m.Step, make([]float64, m.Units)
	for unit, answer := range step.Activations {
		lines = append(lines, s.line("", m.Net+Subscript(unit+1), m.sum(s, step.Before[unit], step.X), s.number(answer.Net)))
		outputs[unit] = answer.Output
	}
	lines[0].Label = i18n.T("Sums")
	lines = append(lines, Line{Label: i18n.T("Outputs"), Formula: m.Output, Value: m.outputs(outputs)})
	if m.Readout() == model.ByVote {
		lines = append(lines, m.voteLines()...)
	}
	if m.Data.OnePerClass() {
		lines = append(lines, m.classLine())
	}
	learning := false
	for unit, e := range step.Errors {
		if e == 0 && step.Applied == nil {
			continue
		}
		var own []Line
		if learning = true; e != 0 {
			own = append([]Line{m.errorLine(s, unit)}, m.changeLines(s, unit)...)
		}
		for i, line := range append(own, m.weightLines(s, unit)...) {
			if line.Label = ""; i == 0 {
				line.Label = i18n.T("Unit %d", unit+1)
			}
			lines = append(lines, line)
		}
	}
	if !learning {
		lines = append(lines, Line{Label: i18n.T("Weights"), Formula: i18n.T("no unit changes")})
	}
	return lines
}

func (m *Snapshot) classLine() Line {
	line := Line{Label: i18n.T("Class"), Formula: i18n.T("no one net is the largest, so"), Joint: " ", Value: m.ClassName(m.Step.Class)}
	if m.Step.Class == model.NoClass {
		return line
	}
	largest := m.Net + Subscript(m.Step.Class+1)
	line.Formula = i18n.T("%s is the largest, so", largest)
	for _, rival := range m.Step.Activations[m.Step.Class+1:] {
		if Clean(rival.Net) == Clean(m.Step.Activations[m.Step.Class].Net) {
			line.Formula = i18n.T("%s is the first of the largest, so", largest)
		}
	}
	return line
}

func (m *Snapshot) voteLines() []Line {
	step, firing := &m.Step, 0
	var blamed []string
	dissenting := 0
	for unit, answer := range step.Activations {
		if answer.Output > 0 {
			firing++
		}
		if (answer.Output > 0) != (step.Targets[0] > 0) {
			dissenting++
		}
		if step.Trained.Has(unit) {
			blamed = append(blamed, strconv.Itoa(unit+1))
		}
	}
	lines := []Line{{
		Label: i18n.T("Vote"), Joint: " ", Value: m.level(m.Settings.Targets.Value(step.Class == 1)),
		Formula: i18n.T("%s needs %d positive and has %d, so", VoteName(m.Settings.Vote), m.Settings.Vote.Needs(m.Units), firing),
	}}
	reason := i18n.T("just enough must change to swing the vote; nearest to its boundary, and so least disturbed:")
	if len(blamed) == dissenting {
		reason = i18n.T("every unit that disagrees with the target must change, so")
	}
	if blamed != nil {
		lines = append(lines, Line{Label: i18n.T("Chosen"), Formula: reason, Joint: " ", Value: i18n.T("unit %s", strings.Join(blamed, ", "))})
	}
	return lines
}

// Caption heads the plane: the line's equation, or else what network this is and how to read it.
func (n Notation) Caption(l *model.Learner, w model.Weights) (title, note string) {
	if title, note = n.Equation(l, w); title != "" {
		return title, note
	}
	s := l.Settings
	switch {
	case s.Hidden > 0:
		title = i18n.N(s.Hidden, "%d fixed hidden unit", "%d fixed hidden units")
	case l.Readout() == model.ByVote:
		title = i18n.T("%d ADALINEs, %s vote", l.Units, VoteName(s.Vote))
	case l.Units > 1:
		title = i18n.T("%d outputs", l.Units)
	case l.Width <= 6 && (s.Add != 0 || len(l.Data.Features) == 1):
		title = n.Number(w[0][0])
		for i, weight := range w[0][1:] {
			title += plusOrMinus(weight) + n.Number(math.Abs(weight)) + "·" + n.InputSymbol(l, i+1)
		}
		title += " = " + Exact(s.Threshold())
	default:
		title = i18n.N(len(l.Data.Features), "%d input", "%d inputs")
	}
	if s.Add != 0 && (s.Hidden > 0 || l.Readout() == model.ByVote || l.Units > 1) {
		title = i18n.T("%s, with extra inputs", title)
	}
	if l.FeatureMap.Mean != nil {
		note = i18n.T("%s: standardised", n.Input+"′")
	}
	if len(l.Data.Features) > 2 {
		return i18n.T("A slice") + " · " + title, i18n.T("other features at their means; rings judge all of them")
	}
	return title, note
}
