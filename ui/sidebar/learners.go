package sidebar

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"perceptron-lab/model/i18n"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

// learnerSwitch chooses which of two learners the toolbar, the settings and the working are about.
type learnerSwitch struct {
	kit     *widgets.Kit
	content *fyne.Container
	buttons [2]*widgets.Button
}

func newLearnerSwitch(kit *widgets.Kit, setTrial func(trial int), endComparison func() error) *learnerSwitch {
	s := &learnerSwitch{kit: kit}
	for trial := range s.buttons {
		s.buttons[trial] = kit.Button("", i18n.T("Show and change this learner"), func() { setTrial(trial) })
	}
	end := kit.Button("", i18n.T("End the comparison, keeping the learner on show"), func() {
		kit.Report(endComparison())
	}).WithIcon(theme.CancelIcon()).Flat()
	both := container.NewGridWithColumns(2, s.buttons[0], s.buttons[1])
	s.content = widgets.Padded(4, container.NewBorder(nil, nil, nil, end, both))
	return s
}

func (s *learnerSwitch) show(state *workspace.State) {
	comparing := len(state.Frame.Snapshots) > 1
	widgets.SetVisible(s.content, comparing)
	if !comparing {
		return
	}
	letters := max(int(s.kit.Canvas.Size().Width/s.kit.Scaled(50)), 8)
	for trial, button := range s.buttons {
		button.SetText(widgets.Shorten(state.Frame.Doc.Name(trial), letters))
		button.SetHighlighted(trial == state.Trial)
	}
}
