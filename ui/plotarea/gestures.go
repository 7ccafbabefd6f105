package plotarea

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
	"gonum.org/v1/plot/vg"

	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

// clickTolerance is how far the pointer may move in a click. Fyne calls
// two pixels a drag, so the plane tells clicks from drags itself.
const clickTolerance = 6

// gesture is a click or a drag, with what was there when the button went down.
type gesture struct {
	active   bool // the button is still down
	dragging bool

	start      vg.Point
	button     desktop.MouseButton
	otherClass bool
	row        int // the point under the pointer, or workspace.NoRow
	grip       grip
	handles    []plotting.Point
	limits     plotting.Limits
}

// ready reports whether the picture is of the points that an edit would change.
func (p *plane) ready() bool {
	return p.picture != nil && p.state.Frame.Doc.Source == p.state.Document.Source
}

func (p *plane) rowAt(at vg.Point) int {
	return views.RowAt(p.picture, p.viewport(), p.state.Document.Data, at)
}

// coordinatesAt are those that a new point would have.
func (p *plane) coordinatesAt(at vg.Point) []float64 {
	return p.state.Options.Slice.At(p.viewport().Snap(at, p.state.Snap))
}

// MouseDown implements desktop.Mouseable.
func (p *plane) MouseDown(event *desktop.MouseEvent) {
	p.kit.Canvas.Unfocus()
	at := p.PointAt(event.Position)
	if !p.ready() || !p.viewport().Contains(at) {
		return
	}
	p.gesture = gesture{
		active:     true,
		start:      at,
		button:     event.Button,
		otherClass: event.Button == desktop.MouseButtonSecondary || event.Modifier&fyne.KeyModifierShift != 0,
		row:        p.rowAt(at),
		grip:       p.gripAt(at),
		handles:    p.picture.Handles,
		limits:     p.state.Options.Limits,
	}
	if p.gesture.row != workspace.NoRow && p.gesture.grip == wholeLine { // a point on the line can still be moved
		p.gesture.grip = noGrip
	}
	p.actions.Editor.BeginDrag()
}

// MouseUp implements desktop.Mouseable.
func (p *plane) MouseUp(event *desktop.MouseEvent) {
	isClick := p.gesture.active && !p.gesture.dragging
	p.gesture.active = false
	if isClick && p.ready() {
		p.kit.Do(func() { p.click(event.AbsolutePosition) })
	}
	p.draggedHandles = nil
	p.MouseMoved(event)
}

func (p *plane) click(inWindow fyne.Position) {
	g := p.gesture
	row := p.rowAt(g.start)
	switch {
	case g.button == desktop.MouseButtonTertiary || g.grip != noGrip:
	case g.button == desktop.MouseButtonSecondary && row != workspace.NoRow:
		widget.ShowPopUpMenuAtPosition(p.pointMenu(row), p.kit.Canvas, inWindow)
	case p.state.Tool == workspace.Eraser:
		p.actions.Editor.RemovePoint(row)
	default:
		p.kit.Report(p.actions.Editor.AddClickedPoint(p.coordinatesAt(g.start), g.otherClass))
	}
}

func (p *plane) pointMenu(row int) *fyne.Menu {
	const mostClasses = 12
	editor := p.actions.Editor
	data := p.state.Document.Data
	items := []*fyne.MenuItem{p.kit.Item(i18n.T("Remove point %d", row+1), func() { editor.RemovePoint(row) })}
	for class := range min(len(data.Classes), mostClasses) {
		if class == int(data.Class[row]) {
			continue
		}
		name := widgets.Shorten(explain.Class(data, p.state.Snapshot().Settings.Targets, class), 30)
		change := func() { editor.SetPointClass(row, class) }
		items = append(items, p.kit.Item(i18n.T("Change to class %s", name), change))
	}
	items = append(items, p.kit.Item(i18n.T("Type its coordinates"), func() { p.actions.TypeCoordinates(row) }))
	return fyne.NewMenu("", items...)
}

// Dragged implements fyne.Draggable.
func (p *plane) Dragged(event *fyne.DragEvent) {
	g := &p.gesture
	at := p.PointAt(event.Position)
	if !isNear(at, g.start, clickTolerance) {
		g.dragging = true
	}
	if !g.active || !g.dragging || !p.ready() {
		return
	}
	onPoint := g.row != workspace.NoRow && g.row < p.state.Document.Data.Rows()
	p.kit.Do(func() {
		switch {
		case g.grip != noGrip:
			p.kit.Report(p.dragLine(at))
		case onPoint && g.button == desktop.MouseButtonPrimary:
			p.dragPoint(at)
		default:
			p.pan(at)
		}
	})
}

func isNear(a, b vg.Point, distance vg.Length) bool {
	apart := a.Sub(b)
	return apart.Dot(apart) <= distance*distance
}

// dragged is how far the pointer has come since the button went down, in the data's units.
func (p *plane) dragged(to vg.Point) (dx, dy float64) {
	viewport := p.viewport()
	fromX, fromY := viewport.Data(p.gesture.start)
	toX, toY := viewport.Data(to)
	return toX - fromX, toY - fromY
}

func (p *plane) pan(to vg.Point) {
	dx, dy := p.dragged(to)
	limits := p.gesture.limits
	limits.X, limits.Y = limits.X-dx, limits.Y-dy
	p.actions.View.SetLimits(limits.Sane())
}

func (p *plane) dragPoint(to vg.Point) {
	viewport := p.viewport()
	area := viewport.Area
	to.X = max(area.Min.X, min(to.X, area.Max.X))
	to.Y = max(area.Min.Y, min(to.Y, area.Max.Y))
	row := p.gesture.row
	slice := p.state.Options.Slice
	slice.Through = p.state.Document.Data.Row(row) // its other coordinates stay as they are
	point := slice.At(viewport.Snap(to, p.state.Snap))
	p.actions.View.Hover(row, point)
	p.actions.Editor.DragPoint(row, point)
}

// DragEnd implements fyne.Draggable. MouseUp has done all there is to do.
func (p *plane) DragEnd() {}

// Scrolled implements fyne.Scrollable: it zooms around the pointer.
func (p *plane) Scrolled(event *fyne.ScrollEvent) {
	const notch, zoomPerNotch, mostNotches = 25, 1.2, 3
	if !p.ready() || p.gesture.active {
		return
	}
	notches := max(-mostNotches, min(float64(event.Scrolled.DY)/notch, mostNotches))
	x, y := p.viewport().Data(p.PointAt(event.Position))
	limits := p.state.Options.Limits.Zoom(math.Pow(zoomPerNotch, notches), x, y)
	p.kit.Update(func() { p.actions.View.SetLimits(limits) })
}

// MouseIn implements desktop.Hoverable.
func (p *plane) MouseIn(event *desktop.MouseEvent) { p.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (p *plane) MouseMoved(event *desktop.MouseEvent) {
	at := p.PointAt(event.Position)
	if !p.ready() || !p.viewport().Contains(at) {
		p.MouseOut()
		return
	}
	row := p.rowAt(at)
	point := p.coordinatesAt(at)
	if row != workspace.NoRow {
		point = p.state.Document.Data.Row(row)
	}
	p.kit.Update(func() { p.actions.View.Hover(row, point) })
}

// MouseOut implements desktop.Hoverable.
func (p *plane) MouseOut() {
	p.kit.Update(func() { p.actions.View.Hover(workspace.NoRow, nil) })
}
