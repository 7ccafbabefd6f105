package ui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// field is a text entry whose value is taken on Enter or on leaving it. Escape
// takes the typing back, and so does a refusal.
type field struct {
	widget.Entry
	desk  *desk
	whole string // what the document holds
	value string // that, cut to what can be drawn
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

// longestLine is the most letters in a text box's line. Fyne draws it as one texture, which comes out black if it is too wide.
const longestLine = 600

// setValue leaves alone what is being typed.
func (f *field) setValue(value string) {
	f.whole = value
	value = brief(value, longestLine)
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

// TypedShortcut implements fyne.Shortcutable. Copy takes all of a value that is shown cut.
func (f *field) TypedShortcut(shortcut fyne.Shortcut) {
	if _, isCopy := shortcut.(*fyne.ShortcutCopy); isCopy && f.whole != f.value && f.Text == f.value {
		f.desk.app.Clipboard().SetContent(f.whole)
	} else if pasted := f.desk.longPaste(shortcut); pasted != "" {
		f.SetText(f.value)
		f.desk.act(func() { f.take(pasted) })()
	} else if !f.desk.runShortcut(shortcut) {
		f.Entry.TypedShortcut(shortcut)
	}
}

// longPaste is the text that a shortcut pastes, if that is more than a text box can show.
func (d *desk) longPaste(shortcut fyne.Shortcut) string {
	if _, isPaste := shortcut.(*fyne.ShortcutPaste); !isPaste {
		return ""
	}
	if text := d.app.Clipboard().Content(); isTooLong(text) {
		return text
	}
	return ""
}

func isTooLong(text string) bool {
	const mostLines = 2000
	lines := 0
	for line := range strings.Lines(text) {
		lines++
		if len(line) > longestLine || lines > mostLines {
			return true
		}
	}
	return false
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
	// takeLong, if not nil, gets pasted text that is too long to show.
	takeLong func(text string)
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

// TypedShortcut implements fyne.Shortcutable.
func (e *entry) TypedShortcut(shortcut fyne.Shortcut) {
	if pasted := e.desk.longPaste(shortcut); pasted != "" && e.takeLong != nil {
		e.desk.act(func() { e.takeLong(pasted) })()
	} else if !e.desk.runShortcut(shortcut) {
		e.Entry.TypedShortcut(shortcut)
	}
}
