package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"gonum.org/v1/plot/vg"

	"perceptron-lab/plotting"
	"perceptron-lab/ui/widgets"
)

// How the tests use the window: as a user does, by keys, buttons, menus and the pointer.

func (b *bench) typeKey(name fyne.KeyName) {
	b.window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: name})
}

// hit types a key, and waits for its effect.
func (b *bench) hit(name fyne.KeyName) {
	b.typeKey(name)
	b.settle()
}

// hitShortcut does as Fyne does: the menu first, then the focus, then the canvas.
func (b *bench) hitShortcut(shortcut fyne.Shortcut) {
	defer b.settle()
	for _, item := range b.menuBarItems() {
		if item.Shortcut != nil && item.Shortcut.ShortcutName() == shortcut.ShortcutName() {
			item.Action()
			return
		}
	}
	if focused, is := b.window.Canvas().Focused().(fyne.Shortcutable); is {
		focused.TypedShortcut(shortcut)
	} else {
		b.window.Canvas().(fyne.Shortcutable).TypedShortcut(shortcut)
	}
}

func (b *bench) tap(text string) {
	b.t.Helper()
	button := b.findButton(text)
	if button == nil {
		b.t.Fatalf("there is no button %q", text)
	}
	button.Tapped(new(fyne.PointEvent)) // test.Tap would first take the focus from a field, as a real click does not
	b.settle()
}

func (b *bench) chooseFromMenu(label string) {
	b.t.Helper()
	b.menuItem(label).Action()
	b.settle()
}

func (b *bench) chooseFromPopUp(label string) {
	b.t.Helper()
	item := findItem(b.popUpItems(), label)
	if item == nil {
		b.t.Fatalf("the menu has no %q", label)
	}
	b.front().Hide()
	item.Action()
	b.settle()
}

// submitPath answers a dialog that asks where to write.
func (b *bench) submitPath(path string) {
	b.window.Canvas().Focused().(*widgets.Entry).SetText(path)
	b.tap("Save")
}

func (b *bench) pasteText(text string) {
	b.app.Clipboard().SetContent(text)
	b.hitShortcut(&fyne.ShortcutPaste{})
}

// enter replaces a field's text, and hits Enter.
func (b *bench) enter(field *widgets.Field, text string) {
	field.SetText(text)
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	b.settle()
}

// planeWidget is all that the pointer can do to the plane.
type planeWidget interface {
	desktop.Mouseable
	desktop.Hoverable
	fyne.Draggable
	fyne.Scrollable
}

func (b *bench) plane() planeWidget {
	holder, _ := pictureIn[*plotting.Plane](b.panels.plotArea.Content)
	return holder.(planeWidget)
}

// eventAt is the pointer at a place in the plane.
func (b *bench) eventAt(x, y float64) fyne.PointEvent {
	holder, plane := pictureIn[*plotting.Plane](b.panels.plotArea.Content)
	viewport := plane.Viewport(holder.Extent())
	return *b.pointerAt(holder, viewport.Place(x, y))
}

// pointerAt is the pointer at a point in a picture's own units.
func (b *bench) pointerAt(holder pictureWidget, at vg.Point) *fyne.PointEvent {
	x, y := float32(at.X)*b.zoom(), float32(at.Y)*b.zoom()
	return &fyne.PointEvent{Position: fyne.NewPos(x, holder.Size().Height-y)}
}

// gesture presses at the first (x, y), drags through the others and lets go.
func (b *bench) gesture(button desktop.MouseButton, path ...[2]float64) {
	at := b.eventAt(path[0][0], path[0][1])
	b.plane().MouseDown(&desktop.MouseEvent{PointEvent: at, Button: button})
	for _, to := range path[1:] {
		at = b.eventAt(to[0], to[1])
		b.plane().Dragged(&fyne.DragEvent{PointEvent: at})
		b.settle()
	}
	b.plane().MouseUp(&desktop.MouseEvent{PointEvent: at, Button: button})
	b.settle()
}

func (b *bench) click(x, y float64) { b.gesture(desktop.MouseButtonPrimary, [2]float64{x, y}) }

func (b *bench) rightClick(x, y float64) { b.gesture(desktop.MouseButtonSecondary, [2]float64{x, y}) }

func (b *bench) drag(path ...[2]float64) { b.gesture(desktop.MouseButtonPrimary, path...) }

func (b *bench) hover(x, y float64) {
	b.plane().MouseMoved(&desktop.MouseEvent{PointEvent: b.eventAt(x, y)})
}

func (b *bench) turnWheel(by float32) {
	b.plane().Scrolled(&fyne.ScrollEvent{PointEvent: b.eventAt(1, 1), Scrolled: fyne.NewDelta(0, by)})
}
