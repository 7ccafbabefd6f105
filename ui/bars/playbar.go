package bars

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"perceptron-lab/model/i18n"
	"perceptron-lab/ui/player"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

// Playback is the moves through the run.
type Playback interface {
	Toggle()
	Next(interval player.Interval)
	Previous(interval player.Interval)
	Seek(step int)
	ChooseSpeed(speed float64)
}

// PlayBar has the controls that move through the run.
type PlayBar struct {
	Content fyne.CanvasObject

	kit      *widgets.Kit
	playback Playback
	state    *workspace.State

	back, run, speed *widgets.Button
	forward          []*widgets.Button // by a step, an update and an epoch
	timeline         *widgets.Slider
}

// NewPlayBar makes the controls, with a status line under them.
func NewPlayBar(kit *widgets.Kit, playback Playback, reset func(), status *StatusLine) *PlayBar {
	b := &PlayBar{kit: kit, playback: playback}
	resetButton := kit.Button(i18n.T("Reset"), i18n.T("Back to the chosen start weights"), reset)
	backHint := i18n.T("One step back (←); Shift+← goes back an update, ↑ an epoch")
	b.back = kit.Button("◂ "+i18n.T("Back"), backHint, func() { playback.Previous(player.Step) })
	forward := func(text, hint string, interval player.Interval) *widgets.Button {
		return kit.Button(text+" ▸", hint, func() { playback.Next(interval) })
	}
	step := forward(i18n.T("Step"), i18n.T("Present the next point (→)"), player.Step)
	update := forward(i18n.T("Update"), i18n.T("On to the next step that changes the weights (Shift+→)"), player.Update)
	epoch := forward(i18n.T("Epoch"), i18n.T("On to the end of a pass over all the points (↓)"), player.Epoch)
	b.forward = []*widgets.Button{step, update, epoch}
	b.run = kit.Button("", i18n.T("Run or pause (Space); End jumps to the verdict"), playback.Toggle)
	step.SetHighlighted(true)
	b.run.SetHighlighted(true)
	b.timeline = kit.Slider(playback.Seek)
	b.speed = kit.MenuButton(i18n.T("How fast Run goes"), b.speedItems)

	buttons := container.NewHBox(resetButton, b.back, step, update, epoch, kit.MinWidth(76, b.run))
	row := container.NewBorder(nil, nil, buttons, kit.MinWidth(110, b.speed), kit.MinWidth(120, b.timeline.Themed()))
	b.Content = strip(kit, container.New(layout.NewCustomPaddedVBoxLayout(2), row, status.Content), 8, 2)
	return b
}

func (b *PlayBar) speedItems() (items []*fyne.MenuItem) {
	for _, speed := range workspace.Speeds {
		choose := func() { b.playback.ChooseSpeed(speed) }
		items = append(items, b.kit.CheckedItem(speedName(speed), b.state.Speed == speed, choose))
	}
	return items
}

func speedName(speed float64) string {
	switch {
	case math.IsInf(speed, 1):
		return i18n.T("Flat out")
	case speed < 1:
		return i18n.T("1 step in %d s", int(1/speed))
	}
	return i18n.N(int(speed), "%d step/s", "%d steps/s")
}

// Show shows a state.
func (b *PlayBar) Show(state *workspace.State) {
	b.state = state
	frame := state.Frame
	widgets.SetEnabled(b.back, frame.Position > 0)
	for _, button := range b.forward {
		widgets.SetEnabled(button, !frame.AtEnd())
	}
	widgets.SetEnabled(b.run, frame.Length > 0 || !frame.Explored)
	switch {
	case frame.Playing || frame.Seeking:
		b.run.SetText(i18n.T("Pause"))
	case frame.AtEnd() && frame.Length > 0:
		b.run.SetText(i18n.T("Replay"))
	default:
		b.run.SetText(i18n.T("Run"))
	}
	b.timeline.SetPosition(frame.Position, frame.Length)
	b.speed.SetText(speedName(state.Speed) + " ▾")
}
