package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Select is a drop-down list.
type Select struct {
	widget.Select
	kit *Kit
}

// Select makes a drop-down list.
func (k *Kit) Select(options []string, choose func(index int)) *Select {
	s := &Select{kit: k}
	s.Options = options
	s.PlaceHolder = " "
	s.OnChanged = func(string) {
		k.Do(func() { choose(s.SelectedIndex()) })
	}
	s.ExtendBaseWidget(s)
	return s
}

// SetChoice shows a text as the choice, whether or not it is one of the options.
func (s *Select) SetChoice(text string) {
	if s.Selected != text {
		s.Selected = text
		s.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (s *Select) Tapped(event *fyne.PointEvent) {
	s.kit.Canvas.Unfocus() // which also takes a half-typed field's value
	s.Select.Tapped(event)
}

// TypedKey implements fyne.Focusable.
func (s *Select) TypedKey(event *fyne.KeyEvent) {
	s.kit.enterOrPassOn(event, func() { s.Tapped(nil) })
}

// FocusGained implements fyne.Focusable. It does nothing, as Fyne's highlight would outlast the click.
func (s *Select) FocusGained() {}

// Check is a tick box.
type Check struct {
	widget.Check
	kit *Kit
}

// Check makes a tick box.
func (k *Kit) Check(text string, change func(on bool)) *Check {
	c := &Check{kit: k}
	c.Text = text
	c.OnChanged = func(on bool) {
		k.Do(func() { change(on) })
	}
	c.ExtendBaseWidget(c)
	return c
}

// TypedKey implements fyne.Focusable.
func (c *Check) TypedKey(event *fyne.KeyEvent) {
	c.kit.enterOrPassOn(event, func() { c.SetChecked(!c.Checked) })
}

// TypedRune implements fyne.Focusable. It does nothing, as Space runs and must not tick as well.
func (c *Check) TypedRune(rune) {}

// Slider is a horizontal slider over whole numbers from 0.
type Slider struct {
	widget.Slider
	kit *Kit
}

// Slider makes a slider.
func (k *Kit) Slider(move func(to int)) *Slider {
	s := &Slider{kit: k}
	s.Step = 1
	s.Max = 1
	s.OnChanged = func(to float64) {
		k.Do(func() { move(int(to)) })
	}
	s.ExtendBaseWidget(s)
	return s
}

// Themed is the slider with a track that shows on a bar, and the accent colour for the part gone by.
func (s *Slider) Themed() fyne.CanvasObject {
	return container.NewThemeOverride(s, sliderStyle{s.kit.Style})
}

// SetPosition sets the value and the highest value.
func (s *Slider) SetPosition(value, highest int) {
	highest = max(highest, 1)
	if s.Value != float64(value) || s.Max != float64(highest) {
		s.Value = float64(value)
		s.Max = float64(highest)
		s.Refresh()
	}
}

// TypedKey implements fyne.Focusable.
func (s *Slider) TypedKey(event *fyne.KeyEvent) { s.kit.TypedKey(event) }

// wheelCatcher lies over a form and takes the wheel, which Fyne would give to the text field under the pointer.
type wheelCatcher struct {
	widget.BaseWidget
	scrolled func(*fyne.ScrollEvent)
}

// WithWheel has the wheel scroll a form wherever the pointer is in it.
func WithWheel(form fyne.CanvasObject, scrolled func(*fyne.ScrollEvent)) fyne.CanvasObject {
	w := &wheelCatcher{scrolled: scrolled}
	w.ExtendBaseWidget(w)
	return container.NewStack(form, w)
}

// Scrolled implements fyne.Scrollable.
func (w *wheelCatcher) Scrolled(event *fyne.ScrollEvent) { w.scrolled(event) }

// CreateRenderer implements fyne.Widget.
func (w *wheelCatcher) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(Gap(0)) }

// Heading makes a bold label.
func Heading(text string) *widget.Label {
	return widget.NewLabelWithStyle(text, fyne.TextAlignLeading, fyne.TextStyle{Bold: true})
}
