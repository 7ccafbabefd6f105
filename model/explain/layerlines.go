package explain

import (
	"slices"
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
func (s *Snapshot) hiddenLines(nw *numberWriter) (lines []Line) {
	const mostWorked = 3
	hidden := s.FeatureMap.Hidden
	if hidden == nil {
		return nil
	}
	if len(hidden) <= mostWorked {
		x := s.Expanded(s.Data.Row(s.Step.Row))
		for unit, w := range hidden {
			numbers := s.sumNumbers(nw, w, x)
			lines = append(lines, nw.line("", "s"+Subscript(unit+1), numbers, nw.number(s.Step.Hidden[unit])))
		}
	}
	signs := tuple(s.Step.X[1:], func(v float64) string { return Level(model.Bipolar, v) })
	lines = append(lines, Line{Formula: i18n.T("the signs of their sums, h"), Value: signs})
	return labelled(i18n.T("Hidden"), lines)
}

// labelled gives lines one label, on the first of them.
func labelled(label string, lines []Line) []Line {
	for i := range lines {
		lines[i].Label = ""
	}
	lines[0].Label = label
	return lines
}

// layerLines gives every unit's sum and output, and the rest of the working for those that learn from this point.
func (s *Snapshot) layerLines(nw *numberWriter) (lines []Line) {
	var outputs []float64
	for unit, a := range s.Step.Activations {
		numbers := s.sumNumbers(nw, s.Step.Before[unit], s.Step.X)
		lines = append(lines, nw.line("", s.Net+Subscript(unit+1), numbers, nw.number(a.Net)))
		outputs = append(outputs, a.Output)
	}
	lines = labelled(i18n.T("Sums"), lines)
	lines = append(lines, s.outputsLine(nw, outputs))

	switch s.Readout() {
	case model.ByVote:
		lines = append(lines, s.voteLines()...)
	case model.ByLargest:
		lines = append(lines, s.largestLine())
	}
	return append(lines, s.learningLines(nw)...)
}

func (s *Snapshot) outputsLine(nw *numberWriter, outputs []float64) Line {
	if s.Settings.Rule.Smooth != nil {
		return nw.line(i18n.T("Outputs"), s.outputFormula(s.Learner), "", oneOrTuple(outputs, nw.number))
	}
	return Line{Label: i18n.T("Outputs"), Formula: s.Output, Value: oneOrTuple(outputs, s.level)}
}

func (s *Snapshot) learningLines(nw *numberWriter) (lines []Line) {
	for unit, e := range s.Step.Errors {
		var own []Line
		if e != 0 {
			own = append(own, s.errorLine(nw, unit))
			own = append(own, s.changeLines(nw, unit)...)
		}
		if e != 0 || s.Step.Applied != nil {
			own = append(own, s.weightLines(nw, unit)...)
			lines = append(lines, labelled(i18n.T("Unit %d", unit+1), own)...)
		}
	}
	if lines == nil {
		return []Line{{Label: i18n.T("Weights"), Formula: i18n.T("no unit changes")}}
	}
	return lines
}

// largestLine says which class has the largest net.
func (s *Snapshot) largestLine() Line {
	class := s.Step.Class
	line := Line{Label: i18n.T("Class"), Separator: " ", Value: s.ClassName(class)}
	if class == model.NoClass {
		line.Formula = i18n.T("no one net is the largest, so")
		return line
	}
	largest := s.Net + Subscript(class+1)
	equalsLargest := func(a model.Activation) bool { return Clean(a.Net) == Clean(s.Step.Activations[class].Net) }
	if slices.ContainsFunc(s.Step.Activations[class+1:], equalsLargest) {
		line.Formula = i18n.T("%s is the first of the largest, so", largest)
	} else {
		line.Formula = i18n.T("%s is the largest, so", largest)
	}
	return line
}

// voteLines counts the vote, and says which units are to learn and why.
func (s *Snapshot) voteLines() []Line {
	var firing, dissenting int
	var trained []string
	for unit, a := range s.Step.Activations {
		fires := a.Decision > 0
		if fires {
			firing++
		}
		if fires != (s.Step.Targets[0] > 0) {
			dissenting++
		}
		if s.Step.Trained.Has(unit) {
			trained = append(trained, strconv.Itoa(unit+1))
		}
	}

	vote := s.Settings.Vote
	lines := []Line{{
		Label:     i18n.T("Vote"),
		Formula:   i18n.T("%s needs %d positive and has %d, so", VoteName(vote), vote.Needs(s.Units), firing),
		Separator: " ",
		Value:     s.level(s.Settings.Targets.Value(s.Step.Class == 1)),
	}}
	if trained == nil {
		return lines
	}
	reason := i18n.T("just enough must change to swing the vote; nearest to its boundary, and so least disturbed:")
	if len(trained) == dissenting {
		reason = i18n.T("every unit that disagrees with the target must change, so")
	}
	units := i18n.T("unit %s", strings.Join(trained, ", "))
	return append(lines, Line{Label: i18n.T("Chosen"), Formula: reason, Separator: " ", Value: units})
}
