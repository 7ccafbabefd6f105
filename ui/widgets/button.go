package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Button is a button that says in the status line what it does.
type Button struct {
	widget.Button
	kit  *Kit
	hint string
}

// Button makes a button.
func (k *Kit) Button(text, hint string, action func()) *Button {
	b := &Button{kit: k, hint: hint}
	b.Text = text
	b.OnTapped = func() { k.Press(action) }
	b.ExtendBaseWidget(b)
	return b
}

// MenuButton makes a button that opens a menu, whose items are made each time.
func (k *Kit) MenuButton(hint string, items func() []*fyne.MenuItem) *Button {
	var b *Button
	b = k.Button("", hint, func() {
		below := fyne.NewPos(0, b.Size().Height)
		widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", items()...), k.Canvas, below, b)
	})
	return b
}

// WithIcon gives a new button an icon.
func (b *Button) WithIcon(icon fyne.Resource) *Button {
	b.Icon = icon
	return b
}

// Flat takes away a new button's background, which suits one that goes with a picture.
func (b *Button) Flat() *Button {
	b.Importance = widget.LowImportance
	return b
}

// SetText repaints only if the text is new.
func (b *Button) SetText(text string) {
	if b.Text != text {
		b.Button.SetText(text)
	}
}

// SetHighlighted gives it the accent colour, or takes that away.
func (b *Button) SetHighlighted(highlighted bool) {
	if highlighted {
		b.SetImportance(widget.HighImportance)
	} else {
		b.SetImportance(widget.MediumImportance)
	}
}

// SetImportance repaints only if the importance is new.
func (b *Button) SetImportance(importance widget.Importance) {
	if b.Importance != importance {
		b.Importance = importance
		b.Refresh()
	}
}

// MouseIn implements desktop.Hoverable.
func (b *Button) MouseIn(event *desktop.MouseEvent) {
	b.Button.MouseIn(event)
	b.kit.setHint(b.hint)
}

// MouseOut implements desktop.Hoverable.
func (b *Button) MouseOut() {
	b.Button.MouseOut()
	b.kit.setHint("")
}

// TypedKey implements fyne.Focusable, for a button reached with Tab.
func (b *Button) TypedKey(event *fyne.KeyEvent) {
	b.kit.enterOrPassOn(event, func() { b.Tapped(nil) })
}
