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
	s := &Snapshot{Learner: run.Learner, Notation: n, Step: run.Seek(step)}
	s.WrongNow = run.WrongRows(nil, s.Step.After)
	if s.Step.Number == run.Length() {
		s.Verdict = run.Verdict()
		s.Repeating = run.Repeating()
	}
	return s
}

// Position names the step.
func (s *Snapshot) Position() string {
	if s.Step.Number == 0 {
		return i18n.T("Start")
	}
	return i18n.T("Epoch %d, step %d", s.Step.Epoch, s.Step.Number)
}

// Progress says where the run stands. Students mix up the two counts, so both are named in full.
func (s *Snapshot) Progress() string {
	wrong := wrongNow(len(s.WrongNow), s.Data.Rows())
	if s.Step.Number == 0 {
		return s.Position() + " · " + wrong
	}
	inEpoch := i18n.N(s.Step.Tally.Updates, "%d update in this epoch", "%d updates in this epoch")
	return s.Position() + " · " + inEpoch + i18n.T(", %d in all", s.Step.Updates) + " · " + wrong
}

func wrongNow(wrong, rows int) string {
	if rows == 1 {
		return i18n.T("%d of 1 point wrong now", wrong)
	}
	return i18n.T("%d of %d points wrong now", wrong, rows)
}

// Probe says what the weights after this step make of any point.
func (s *Snapshot) Probe(point []float64) string {
	var nets, outputs []string
	for _, a := range s.Activations(s.Step.After, point) {
		nets = append(nets, s.Number(a.Net))
		outputs = append(outputs, s.output(a.Output))
	}
	text := fmt.Sprintf("%s:  %s = %s,  %s = %s",
		tuple(point, s.AsTyped), s.Net, strings.Join(nets, ", "), s.Output, strings.Join(outputs, ", "))
	if s.Units > 1 {
		text += "  →  " + s.ClassName(s.Predict(s.Step.After, point))
	}
	return text
}

// ClassName names the class that the network gives.
func (s *Snapshot) ClassName(class int) string {
	if class == model.NoClass {
		return i18n.T("no class")
	}
	return Class(s.Data, s.Settings.Targets, class)
}

func (s *Snapshot) level(v float64) string { return Level(s.Settings.Targets, v) }

func (s *Snapshot) output(y float64) string { return s.OutputText(s.Learner, y) }

func (s *Snapshot) numberWriter() *numberWriter { return &numberWriter{Decimals: s.Decimals} }
