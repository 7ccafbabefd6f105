package explain

import (
	"fmt"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// Snapshot is one step of a run with all that is needed to show it. It never changes.
type Snapshot struct {
	*model.Learner
	Notation
	Step      model.Step
	WrongNow  []int32         // rows that the weights after the step get wrong
	Verdict   *model.Verdict  // nil unless the run ends here
	Repeating []model.Weights // at a verdict of cycling
}

// SnapshotAt reads a step of a run.
func SnapshotAt(run *model.Run, n Notation, step int) *Snapshot {
	m := &Snapshot{Learner: run.Learner, Notation: n, Step: run.Seek(step)}
	m.WrongNow = run.WrongRows(nil, m.Step.After)
	if m.Step.Number == run.Length() {
		m.Verdict, m.Repeating = run.Verdict(), run.Repeating()
	}
	return m
}

// Position names the step.
func (m *Snapshot) Position() string {
	if m.Step.Number == 0 {
		return i18n.T("Start")
	}
	return i18n.T("Epoch %d, step %d", m.Step.Epoch, m.Step.Number)
}

// Progress says where the run stands. Students mix up the two counts, so both are named in full.
func (m *Snapshot) Progress() string {
	wrong := wrongNow(len(m.WrongNow), m.Data.Rows())
	if m.Step.Number == 0 {
		return m.Position() + " · " + wrong
	}
	return m.Position() + " · " + i18n.N(m.Step.Tally.Updates, "%d update in this epoch", "%d updates in this epoch") +
		i18n.T(", %d in all", m.Step.Updates) + " · " + wrong
}

func wrongNow(wrong, rows int) string {
	if rows == 1 {
		return i18n.T("%d of 1 point wrong now", wrong)
	}
	return i18n.T("%d of %d points wrong now", wrong, rows)
}

// Probe says what the weights after this step make of any point.
func (m *Snapshot) Probe(point []float64) string {
	var nets, outputs []string
	for _, answer := range m.Activations(m.Step.After, point) {
		nets, outputs = append(nets, m.Number(answer.Net)), append(outputs, m.OutputText(m.Learner, answer.Output))
	}
	text := fmt.Sprintf("%s:  %s = %s,  %s = %s", tuple(point, m.Datum), m.Net, strings.Join(nets, ", "), m.Output, strings.Join(outputs, ", "))
	if m.Units > 1 {
		text += "  →  " + m.ClassName(m.Predict(m.Step.After, point))
	}
	return text
}

// ClassName names the class that the network gives.
func (m *Snapshot) ClassName(class int) string {
	if class == model.NoClass {
		return i18n.T("no class")
	}
	return Class(m.Data, m.Settings.Targets, class)
}
