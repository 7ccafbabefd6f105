package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// field is a text entry whose value is taken on Enter or on leaving it. Escape
// takes the typing back, and so does a refusal.
type field struct {
	widget.Entry
	desk  *desk
	value string // what the document holds
	take  func(text string)
	// entered is what Enter does once the value is taken, if not to leave the field.
	entered func()
}

func (d *desk) field(take func(text string)) *field {
	f := &field{desk: d, take: take}
	f.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	f.ExtendBaseWidget(f)
	return f
}

// setValue leaves alone what is being typed.
func (f *field) setValue(value string) {
	typing := f.Text != f.value && f.desk.window.Canvas().Focused() == f
	if f.value = value; !typing && f.Text != value {
		f.SetText(value)
	}
}

func (f *field) commit() {
	if typed := f.Text; typed != f.value {
		f.SetText(f.value)
		f.desk.act(func() { f.take(typed) })()
	}
}

// focus selects all, so that typing replaces it.
func (f *field) focus() {
	f.desk.window.Canvas().Focus(f)
	f.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// resume puts the cursor after the text, so that typing adds to it.
func (f *field) resume() {
	f.desk.window.Canvas().Focus(f)
	f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
}

// FocusLost implements fyne.Focusable.
func (f *field) FocusLost() {
	f.Entry.FocusLost()
	f.commit()
}

// TypedKey implements fyne.Focusable.
func (f *field) TypedKey(e *fyne.KeyEvent) {
	switch e.Name {
	case fyne.KeyEscape:
		f.SetText(f.value)
		f.desk.window.Canvas().Unfocus()
	case fyne.KeyReturn, fyne.KeyEnter:
		if f.commit(); f.entered != nil {
			f.entered()
		} else {
			f.desk.window.Canvas().Unfocus()
		}
	case fyne.KeyPageDown, fyne.KeyPageUp, fyne.KeyF5: // a clicker cannot leave the field first
		f.desk.window.Canvas().Unfocus()
		f.desk.key(e)
	default:
		f.Entry.TypedKey(e)
	}
}

// entry is for text that a button takes. Fyne's own would swallow Escape.
type entry struct {
	widget.Entry
	desk *desk
}

func (d *desk) entry(text string) *entry {
	e := &entry{desk: d}
	e.Text, e.Wrapping = text, fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	return e
}

// TypedKey implements fyne.Focusable.
func (e *entry) TypedKey(key *fyne.KeyEvent) {
	if key.Name != fyne.KeyEscape {
		e.Entry.TypedKey(key)
		return
	}
	e.desk.window.Canvas().Unfocus()
	e.desk.key(key)
}
