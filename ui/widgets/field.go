package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Field is a text box whose value is taken on Enter or on leaving it. Escape
// takes the typing back, and so does an error.
type Field struct {
	widget.Entry
	// OnEnter, if not nil, is what Enter does once the value is taken, in place of leaving the field.
	OnEnter func()

	kit   *Kit
	take  func(text string)
	value string // what the document holds
	shown string // that, cut to what can be drawn
}

// Field makes a field, which gives what is typed to take.
func (k *Kit) Field(take func(text string)) *Field {
	f := &Field{kit: k, take: take}
	f.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	f.ExtendBaseWidget(f)
	return f
}

// Edited reports whether something has been typed that is not taken yet.
func (f *Field) Edited() bool { return f.Text != f.shown }

// SetValue shows a value, but leaves alone what is being typed.
func (f *Field) SetValue(value string) {
	typing := f.Edited() && f.kit.Canvas.Focused() == f
	f.value = value
	f.shown = Shorten(value, LongestLine)
	if !typing && f.Text != f.shown {
		f.SetText(f.shown)
	}
}

// DropTyping has the next SetValue replace what is being typed.
func (f *Field) DropTyping() { f.shown = f.Text }

func (f *Field) commit() {
	if f.Edited() {
		f.submit(f.Text)
	}
}

// submit first shows the old value again, which stays if the new one is refused.
func (f *Field) submit(text string) {
	f.SetText(f.shown)
	f.kit.Do(func() { f.take(text) })
}

// FocusAndSelect selects all, so that typing replaces it.
func (f *Field) FocusAndSelect() {
	f.kit.Canvas.Focus(f)
	f.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// FocusAtEnd puts the cursor after the text, so that typing adds to it.
func (f *Field) FocusAtEnd() {
	f.kit.Canvas.Focus(f)
	f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
}

// TypedShortcut implements fyne.Shortcutable. Copy takes all of a value that is shown cut.
func (f *Field) TypedShortcut(shortcut fyne.Shortcut) {
	_, isCopy := shortcut.(*fyne.ShortcutCopy)
	if isCopy && f.value != f.shown && !f.Edited() {
		f.kit.clipboard.SetContent(f.value)
		return
	}
	if pasted := f.kit.longPaste(shortcut); pasted != "" {
		f.submit(pasted)
		return
	}
	handled := f.kit.RunShortcut(shortcut)
	if !handled {
		f.Entry.TypedShortcut(shortcut)
	}
}

// FocusLost implements fyne.Focusable.
func (f *Field) FocusLost() {
	f.Entry.FocusLost()
	f.commit()
}

// TypedKey implements fyne.Focusable.
func (f *Field) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyEscape:
		f.SetText(f.shown)
		f.kit.Canvas.Unfocus()
	case fyne.KeyReturn, fyne.KeyEnter:
		f.commit()
		if f.OnEnter != nil {
			f.OnEnter()
		} else {
			f.kit.Canvas.Unfocus()
		}
	case fyne.KeyPageDown, fyne.KeyPageUp, fyne.KeyF5: // a presenter's clicker cannot leave the field first
		f.kit.Canvas.Unfocus()
		f.kit.TypedKey(event)
	default:
		f.Entry.TypedKey(event)
	}
}
