package ui

import (
	"fyne.io/fyne/v2"

	"perceptron-lab/plotting"
	"perceptron-lab/ui/player"
)

// steps shows the current step and the weights after it.
type steps struct{ *picture }

func newSteps(d *desk) *steps { return &steps{newPicture(d)} }

func (s *steps) object() fyne.CanvasObject { return s.picture }

func (s *steps) show(f *player.Frame) {
	m := f.Moments[s.desk.trial]
	sheet := plotting.Sheet{{Text: m.Position(), Kind: plotting.Heading}}
	for _, line := range m.WeightLines(m.Learner, m.Step.After) {
		sheet = append(sheet, plotting.Paragraph{Text: line})
	}
	s.update(sheet)
}
