package ui

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting"
	"perceptron-lab/ui/player"
)

// transport moves through the run, and says where it stands.
type transport struct {
	desk    *desk
	content fyne.CanvasObject

	back, run, speed *button
	onward           []*button
	timeline         *slider
	status           *picture
}

func newTransport(d *desk) *transport {
	t, p := &transport{desk: d, status: newPicture(d)}, d.player
	t.back = d.button("◂ "+i18n.T("Back"), i18n.T("One step back (←); Shift+← goes back an update, ↑ an epoch"), func() { p.Previous(player.Step) })
	t.onward = []*button{
		d.button(i18n.T("Step")+" ▸", i18n.T("Present the next point (→)"), func() { p.Next(player.Step) }),
		d.button(i18n.T("Update")+" ▸", i18n.T("On to the next step that changes the weights (Shift+→)"), func() { p.Next(player.Update) }),
		d.button(i18n.T("Epoch")+" ▸", i18n.T("On to the end of a pass over all the points (↓)"), func() { p.Next(player.Epoch) }),
	}
	t.onward[0].setChosen(true)
	t.run = d.button("", i18n.T("Run or pause (Space); End jumps to the verdict"), p.Toggle)
	t.run.setChosen(true)
	t.timeline = d.slider(widget.Horizontal, p.Seek)
	t.speed = d.menuButton(i18n.T("How fast Run goes"), t.speedItems)
	t.status.least = fyne.NewSize(0, 26*d.style.zoom)
	buttons := container.NewHBox(
		d.button(i18n.T("Reset"), i18n.T("Back to the chosen start weights"), d.reset),
		t.back, t.onward[0], t.onward[1], t.onward[2], d.atLeast(76, t.run),
	)
	row := container.NewBorder(nil, nil, buttons, d.atLeast(110, t.speed), d.atLeast(120, container.NewThemeOverride(t.timeline, sliderStyle{d.style})))
	t.content = container.New(layout.NewCustomPaddedVBoxLayout(2), row, t.status)
	return t
}

func (t *transport) speedItems() (items []*fyne.MenuItem) {
	d := t.desk
	for _, speed := range speeds {
		items = append(items, ticked(d.item(speedName(speed), func() { d.chooseSpeed(speed) }), d.speed == speed))
	}
	return items
}

func (t *transport) show(f *player.Frame) {
	d := t.desk
	enable(t.back, f.Position > 0)
	for _, b := range t.onward {
		enable(b, !f.AtEnd())
	}
	enable(t.run, f.Length > 0 || !f.Explored)
	switch {
	case f.Playing || f.Seeking:
		t.run.setText(i18n.T("Pause"))
	case f.AtEnd() && f.Length > 0:
		t.run.setText(i18n.T("Replay"))
	default:
		t.run.setText(i18n.T("Run"))
	}
	t.timeline.setPlace(f.Position, f.Length)
	t.speed.setText(speedName(d.speed) + " ▾")
	m := f.Snapshots[d.trial]
	progress := m.Progress()
	if m.Step.Number < f.Position {
		progress += " · " + i18n.T("ended; the other is at step %d", f.Position)
	}
	if d.presenting { // there is no Rate box to read it in
		progress += " · " + m.Symbols.Rate + " = " + explain.Plain(m.Rate)
	}
	t.status.update(plotting.Status{Left: progress, Right: cmp.Or(d.hint, d.toolHint())})
}

func (d *desk) toolHint() string {
	m := d.frame.Snapshots[d.trial]
	switch {
	case d.presenting && (d.probe == nil || d.stage.other.Visible()):
		return i18n.T("PageDown on · → step · Space run · Esc")
	case d.stage.other.Visible():
		return ""
	case d.probe != nil && d.hovered >= 0:
		return i18n.T("Point %d", d.hovered+1) + " " + m.Probe(d.probe)
	case d.probe != nil && m.Data.Rows() > 0:
		return m.Probe(d.probe)
	case d.tool == eraser:
		return i18n.T("Click a point to remove it")
	case len(d.doc.Data.Features) > 2:
		return i18n.T("Drag to pan; the wheel zooms")
	}
	return i18n.T("Click adds a point; right-click adds one of the other class")
}
