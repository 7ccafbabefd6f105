package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Fyne's controls keep the focus after a click and then swallow the keys that
// drive the run. Those here pass them on, and repaint only when they change.

// button is a button that says in the status line what it does.
type button struct {
	widget.Button
	desk *desk
	hint string
}

func (d *desk) button(text, hint string, action func()) *button {
	b := &button{desk: d, hint: hint}
	b.Text, b.OnTapped = text, d.press(action)
	b.ExtendBaseWidget(b)
	return b
}

// menuButton opens a menu that is made when it is asked for.
func (d *desk) menuButton(hint string, items func() []*fyne.MenuItem) *button {
	var b *button
	b = d.button("", hint, func() {
		widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", items()...), d.window.Canvas(), fyne.NewPos(0, b.Size().Height), b)
	})
	return b
}

func (b *button) withIcon(icon fyne.Resource) *button {
	b.Icon = icon
	return b
}

// quiet makes it a tool that goes with a picture.
func (b *button) quiet() *button {
	b.Importance = widget.LowImportance
	return b
}

func (b *button) setText(text string) {
	if b.Text != text {
		b.SetText(text)
	}
}

func (b *button) setChosen(chosen bool) {
	b.setImportance(chosen, widget.HighImportance, widget.MediumImportance)
}

func (b *button) setImportance(special bool, then, importance widget.Importance) {
	if special {
		importance = then
	}
	if b.Importance != importance {
		b.Importance = importance
		b.Refresh()
	}
}

// MouseIn implements desktop.Hoverable.
func (b *button) MouseIn(e *desktop.MouseEvent) {
	b.Button.MouseIn(e)
	b.desk.setHint(b.hint)
}

// MouseOut implements desktop.Hoverable.
func (b *button) MouseOut() {
	b.Button.MouseOut()
	b.desk.setHint("")
}

// TypedKey implements fyne.Focusable, for a button reached with Tab.
func (b *button) TypedKey(e *fyne.KeyEvent) { b.desk.keyOrEnter(e, func() { b.Tapped(nil) }) }

func (d *desk) setHint(hint string) {
	if d.hint != hint {
		d.hint = hint
		d.refresh()
	}
}

func enable(control fyne.Disableable, on bool) {
	if on && control.Disabled() {
		control.Enable()
	} else if !on && !control.Disabled() {
		control.Disable()
	}
}

// reveal shows or hides an object, and reports whether that was a change.
func reveal(object fyne.CanvasObject, on bool) bool {
	if object.Visible() == on {
		return false
	}
	if on {
		object.Show()
	} else {
		object.Hide()
	}
	return true
}

// selector is a drop-down list.
type selector struct {
	widget.Select
	desk *desk
}

func (d *desk) selector(options []string, choose func(index int)) *selector {
	s := &selector{desk: d}
	s.Options, s.PlaceHolder = options, " "
	s.OnChanged = func(string) { d.act(func() { choose(s.SelectedIndex()) })() }
	s.ExtendBaseWidget(s)
	return s
}

// setChoice selects an option, or for −1 shows other text.
func (s *selector) setChoice(index int, other string) {
	text := other
	if index >= 0 {
		text = s.Options[index]
	}
	if s.Selected != text {
		s.Selected = text
		s.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (s *selector) Tapped(e *fyne.PointEvent) {
	s.desk.window.Canvas().Unfocus() // which also takes a half-typed field's value
	s.Select.Tapped(e)
}

// TypedKey implements fyne.Focusable.
func (s *selector) TypedKey(e *fyne.KeyEvent) { s.desk.keyOrEnter(e, func() { s.Tapped(nil) }) }

// FocusGained implements fyne.Focusable. The highlight would outlast the click.
func (s *selector) FocusGained() {}

// check is a tick box.
type check struct {
	widget.Check
	desk *desk
}

func (d *desk) check(text string, change func(on bool)) *check {
	c := &check{desk: d}
	c.Text, c.OnChanged = text, func(on bool) { d.act(func() { change(on) })() }
	c.ExtendBaseWidget(c)
	return c
}

// TypedKey implements fyne.Focusable.
func (c *check) TypedKey(e *fyne.KeyEvent) { c.desk.keyOrEnter(e, func() { c.SetChecked(!c.Checked) }) }

// TypedRune implements fyne.Focusable. Space runs, and must not tick as well.
func (c *check) TypedRune(rune) {}

// slider is a slider over whole numbers.
type slider struct {
	widget.Slider
	desk *desk
}

func (d *desk) slider(orientation widget.Orientation, move func(to int)) *slider {
	s := &slider{desk: d}
	s.Orientation, s.Step, s.Max = orientation, 1, 1
	s.OnChanged = func(to float64) { d.act(func() { move(int(to)) })() }
	s.ExtendBaseWidget(s)
	return s
}

func (s *slider) setPlace(at, most int) {
	if most = max(most, 1); s.Value != float64(at) || s.Max != float64(most) {
		s.Value, s.Max = float64(at), float64(most)
		s.Refresh()
	}
}

// TypedKey implements fyne.Focusable.
func (s *slider) TypedKey(e *fyne.KeyEvent) { s.desk.key(e) }

func fill(ground *canvas.Rectangle, with color.RGBA) {
	if ground.FillColor != with {
		ground.FillColor = with
		ground.Refresh()
	}
}

// wheel lies over a form and takes the wheel, which Fyne would give to the text field under the pointer.
type wheel struct {
	widget.BaseWidget
	turn func(*fyne.ScrollEvent)
}

func withWheel(form fyne.CanvasObject, turn func(*fyne.ScrollEvent)) fyne.CanvasObject {
	w := &wheel{turn: turn}
	w.ExtendBaseWidget(w)
	return container.NewStack(form, w)
}

// Scrolled implements fyne.Scrollable.
func (w *wheel) Scrolled(e *fyne.ScrollEvent) { w.turn(e) }

// CreateRenderer implements fyne.Widget.
func (w *wheel) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(gap(0)) }
