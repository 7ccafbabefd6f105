package ui

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
	"gonum.org/v1/plot/vg"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
)

// slip is how far the pointer may move in a click. Fyne calls two pixels a drag,
// so the plane tells clicks from drags itself.
const slip = 6

// press is a button held down in the plane.
type press struct {
	held     bool
	at       vg.Point
	button   desktop.MouseButton
	other    bool // it asks for the other class
	row      int  // the point under it, or −1
	grip     int  // the handle under it
	grips    []plotting.Point
	view     plotting.Limits
	dragging bool
	edited   bool // the drag has its undo step
}

// ready reports whether the picture is of the points that an edit would change.
func (p *plane) ready() bool { return p.scene != nil && p.desk.frame.Doc.Source == p.desk.doc.Source }

func (p *plane) rowAt(at vg.Point) int {
	return views.RowAt(p.scene, p.viewport(), p.desk.doc.Data, p.desk.options.Slice, at)
}

// MouseDown implements desktop.Mouseable.
func (p *plane) MouseDown(e *desktop.MouseEvent) {
	p.desk.window.Canvas().Unfocus()
	if at := p.point(e.Position); p.ready() && p.viewport().Contains(at) {
		other := e.Button == desktop.MouseButtonSecondary || e.Modifier&fyne.KeyModifierShift != 0
		p.press = press{held: true, at: at, button: e.Button, other: other, row: p.rowAt(at), view: p.desk.options.Limits}
		if p.press.grip, p.press.grips = p.gripAt(at), p.scene.Handles; p.press.row >= 0 && p.press.grip == bothGrips {
			p.press.grip = noGrip
		}
	}
}

// MouseUp implements desktop.Mouseable.
func (p *plane) MouseUp(e *desktop.MouseEvent) {
	press := p.press
	if p.press.held = false; press.held && !press.dragging && p.ready() {
		p.desk.act(func() { p.click(press, e.AbsolutePosition) })()
	}
	p.grips = nil
	p.MouseMoved(e)
}

func (p *plane) click(press press, onScreen fyne.Position) {
	d := p.desk
	row := p.rowAt(press.at)
	switch {
	case press.button == desktop.MouseButtonTertiary || press.grip != noGrip:
	case press.button == desktop.MouseButtonSecondary && row >= 0:
		widget.ShowPopUpMenuAtPosition(p.pointMenu(row), d.window.Canvas(), onScreen)
	case d.tool == eraser:
		d.hovered = row
		d.removeHovered()
	case len(d.doc.Data.Features) > 2:
		d.refusal = i18n.T("A click gives two coordinates, but these points have %d. Type a new one under Edit, List of points.", len(d.doc.Data.Features))
	default:
		p.add(press)
	}
}

func (p *plane) add(press press) {
	d, class := p.desk, p.desk.tool
	if press.other {
		class = (class + 1) % len(d.doc.Data.Classes)
	}
	data, point := d.doc.Data, d.options.Slice.At(p.viewport().Snap(press.at, d.snap))
	for row := range data.Rows() {
		if int(data.Class[row]) == class && slices.Equal(data.Row(row), point) {
			return // a double click means one point
		}
	}
	d.editPoints(dataset.Add(data, point, class))
}

func (p *plane) pointMenu(row int) *fyne.Menu {
	d := p.desk
	data := d.doc.Data
	items := []*fyne.MenuItem{d.item(i18n.T("Remove point %d", row+1), func() { d.editPoints(dataset.Remove(data, row)) })}
	for class := range min(len(data.Classes), 12) {
		if class != int(data.Class[row]) {
			name := explain.Class(data, p.key.snapshot.Settings.Targets, class)
			items = append(items, d.item(i18n.T("Change to class %s", brief(name, 30)), func() { d.editPoints(dataset.Reclass(data, row, class)) }))
		}
	}
	return fyne.NewMenu("", append(items, d.item(i18n.T("Type its coordinates"), func() { d.page, d.typeRow = pointsPage, row+1 }))...)
}

// Dragged implements fyne.Draggable.
func (p *plane) Dragged(e *fyne.DragEvent) {
	at, press := p.point(e.Position), &p.press
	moved := at.Sub(press.at)
	if press.dragging = press.dragging || moved.Dot(moved) > slip*slip; !press.held || !press.dragging || !p.ready() {
		return
	}
	p.desk.act(func() {
		if press.grip != noGrip {
			p.dragLine(at)
			return
		}
		if press.row >= 0 && press.row < p.desk.doc.Data.Rows() && press.button == desktop.MouseButtonPrimary {
			p.dragPoint(at)
			return
		}
		fromX, fromY := p.viewport().Data(press.at)
		toX, toY := p.viewport().Data(at)
		view := press.view
		view.X, view.Y = view.X+fromX-toX, view.Y+fromY-toY
		p.desk.options.Limits = view.Sane()
	})()
}

func (p *plane) dragPoint(to vg.Point) {
	d, v, row := p.desk, p.viewport(), p.press.row
	to.X, to.Y = max(v.Area.Min.X, min(to.X, v.Area.Max.X)), max(v.Area.Min.Y, min(to.Y, v.Area.Max.Y))
	own := d.options.Slice
	own.Through = d.doc.Data.Row(row) // its other coordinates stay as they are
	point := own.At(v.Snap(to, d.snap))
	d.hovered, d.probe = row, point
	if slices.Equal(point, own.Through) {
		return
	}
	p.dragTo(d.withPoints(dataset.Move(d.doc.Data, row, point)))
}

// dragTo makes all of a drag one edit.
func (p *plane) dragTo(next *lab.Document) {
	if !p.press.edited {
		p.desk.history.Leave(p.desk.place())
	}
	p.desk.amend(next)
	p.press.edited = true
}

// DragEnd implements fyne.Draggable. MouseUp has done all there is to do.
func (p *plane) DragEnd() {}

// Scrolled implements fyne.Scrollable.
func (p *plane) Scrolled(e *fyne.ScrollEvent) {
	if p.ready() && !p.press.held {
		x, y := p.viewport().Data(p.point(e.Position))
		p.desk.options.Limits = p.desk.options.Limits.Zoom(math.Pow(1.2, max(-3, min(float64(e.Scrolled.DY)/25, 3))), x, y)
		p.desk.refresh()
	}
}

// MouseIn implements desktop.Hoverable.
func (p *plane) MouseIn(e *desktop.MouseEvent) { p.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (p *plane) MouseMoved(e *desktop.MouseEvent) {
	d, at := p.desk, p.point(e.Position)
	if !p.ready() || !p.viewport().Contains(at) {
		p.MouseOut()
		return
	}
	if d.hovered = p.rowAt(at); d.hovered >= 0 {
		d.probe = d.doc.Data.Row(d.hovered)
	} else {
		d.probe = d.options.Slice.At(p.viewport().Snap(at, d.snap))
	}
	d.refresh()
}

// MouseOut implements desktop.Hoverable.
func (p *plane) MouseOut() {
	p.desk.hovered, p.desk.probe = -1, nil
	p.desk.refresh()
}
