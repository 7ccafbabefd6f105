package explain

import (
	"fmt"
	"strings"

	"perceptron-lab/assets/words"
	"perceptron-lab/model"
)

// Moment is one step of a run with all that is needed to show it. It never changes.
type Moment struct {
	*model.Learner
	Notation
	Step      model.Step
	WrongNow  []int32         // rows that the weights after the step get wrong
	Verdict   *model.Verdict  // nil unless the run ends here
	Repeating []model.Weights // at a verdict of cycling
}

// MomentAt reads a step of a run.
func MomentAt(run *model.Run, n Notation, step int) *Moment {
	m := &Moment{Learner: run.Learner, Notation: n, Step: run.Seek(step)}
	m.WrongNow = run.WrongRows(nil, m.Step.After)
	if m.Step.Number == run.Length() {
		m.Verdict, m.Repeating = run.Verdict(), run.Repeating()
	}
	return m
}

// Position names the step.
func (m *Moment) Position() string {
	if m.Step.Number == 0 {
		return words.T("Start")
	}
	return words.T("Epoch %d, step %d", m.Step.Epoch, m.Step.Number)
}

// Progress says where the run stands. Students mix up the two counts, so both are named in full.
func (m *Moment) Progress() string {
	wrong := wrongNow(len(m.WrongNow), m.Data.Rows())
	if m.Step.Number == 0 {
		return m.Position() + " · " + wrong
	}
	return m.Position() + " · " + words.N(m.Step.Tally.Updates, "%d update in this epoch", "%d updates in this epoch") +
		words.T(", %d in all", m.Step.Updates) + " · " + wrong
}

func wrongNow(wrong, rows int) string {
	if rows == 1 {
		return words.T("%d of 1 point wrong now", wrong)
	}
	return words.T("%d of %d points wrong now", wrong, rows)
}

// Probe says what the weights after this step make of any point.
func (m *Moment) Probe(point []float64) string {
	var nets, outputs []string
	for _, answer := range m.Answers(m.Step.After, point) {
		nets, outputs = append(nets, m.Number(answer.Net)), append(outputs, Level(m.Settings.Targets, answer.Output))
	}
	text := fmt.Sprintf("%s:  %s = %s,  %s = %s", tuple(point, m.Datum), m.Net, strings.Join(nets, ", "), m.Output, strings.Join(outputs, ", "))
	if m.Units > 1 {
		text += "  →  " + m.Given(m.Predict(m.Step.After, point))
	}
	return text
}

// Given names the class that the network gives.
func (m *Moment) Given(class int) string {
	if class == model.NoClass {
		return words.T("no class")
	}
	return Class(m.Data, m.Settings.Targets, class)
}
