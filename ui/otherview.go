package ui

import (
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
)

// otherView shows the points as letters, in the hidden space, or lifted into three dimensions.
type otherView struct {
	picture
	snapshot *explain.Snapshot
	cache    views.Cache
}

func newOtherView(d *desk) *otherView {
	v := new(otherView)
	v.init(d, v)
	v.onPaint = d.planePainted
	return v
}

func (v *otherView) show(m *explain.Snapshot) {
	if m != v.snapshot {
		v.snapshot = m
		v.redraw()
	}
}

func (v *otherView) redraw() {
	scene := v.desk.scene(v.desk.frame)
	scene.Cache = &v.cache
	v.set(views.ByID(views.Inputs).Picture(scene))
}

// Dragged implements fyne.Draggable: it turns the three dimensions.
func (v *otherView) Dragged(e *fyne.DragEvent) {
	pose := &v.desk.options
	pose.Turn, pose.Tilt = pose.Turn-float64(e.Dragged.DX)/150, max(-1.8, min(pose.Tilt+float64(e.Dragged.DY)/150, 1.25))
	v.redraw()
}

// DragEnd implements fyne.Draggable.
func (v *otherView) DragEnd() {}

// MouseDown implements desktop.Mouseable: it changes a letter's pixel, or with the eraser removes the letter.
func (v *otherView) MouseDown(e *desktop.MouseEvent) {
	d := v.desk
	letters, ok := v.shown.(plotting.Letters)
	if !ok || v.snapshot.Data != d.doc.Data {
		return
	}
	for _, tile := range letters.Tiles(v.extent()) {
		if pixel := tile.PixelAt(v.point(e.Position)); pixel >= 0 {
			d.press(func() { v.click(tile.Row, pixel) })()
		}
	}
}

// MouseUp implements desktop.Mouseable.
func (v *otherView) MouseUp(*desktop.MouseEvent) {}

func (v *otherView) click(row, pixel int) {
	switch d := v.desk; {
	case row == plotting.OwnLetter:
		v.setOwn(dataset.Toggle(v.desk.options.Letter, pixel))
	case d.tool == eraser:
		d.editPoints(dataset.Remove(d.doc.Data, row))
	default:
		d.editPoints(dataset.Move(d.doc.Data, row, dataset.Toggle(d.doc.Data.Row(row), pixel)))
	}
}

func (v *otherView) setOwn(letter []float64) {
	v.desk.options.Letter = letter
	v.redraw()
}

func (v *otherView) blankLetter() { v.setOwn(dataset.BlankLetter()) }

func (v *otherView) noisyLetter() {
	letter, data := v.desk.options.Letter, v.snapshot.Data
	if data.Rows() > 0 {
		letter = data.Row(rand.IntN(data.Rows()))
	}
	for _, pixel := range rand.Perm(len(letter))[:3] {
		letter = dataset.Toggle(letter, pixel)
	}
	v.setOwn(letter)
}

func (v *otherView) keepLetter() {
	if d := v.desk; dataset.AreLetters(d.doc.Data) {
		d.editPoints(dataset.Add(d.doc.Data, v.desk.options.Letter, max(d.tool, 0)))
	}
}
