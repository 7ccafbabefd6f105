package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Entry is a text box whose text a button takes. Fyne's own would swallow Escape.
type Entry struct {
	widget.Entry
	// OnLongPaste, if not nil, gets pasted text that is too long to show.
	OnLongPaste func(text string)

	kit *Kit
}

// Entry makes an entry.
func (k *Kit) Entry(text string) *Entry {
	e := &Entry{kit: k}
	e.Text = text
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	return e
}

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	if event.Name != fyne.KeyEscape {
		e.Entry.TypedKey(event)
		return
	}
	e.kit.Canvas.Unfocus()
	e.kit.TypedKey(event)
}

// TypedShortcut implements fyne.Shortcutable.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	if pasted := e.kit.longPaste(shortcut); pasted != "" && e.OnLongPaste != nil {
		e.kit.Do(func() { e.OnLongPaste(pasted) })
		return
	}
	handled := e.kit.RunShortcut(shortcut)
	if !handled {
		e.Entry.TypedShortcut(shortcut)
	}
}

// LongestLine is the most letters in a text box's line. Fyne draws
// a line as one texture, which comes out black if it is too wide.
const LongestLine = 600

// IsTooLong reports whether a text is more than a text box can show.
func IsTooLong(text string) bool {
	const mostLines = 2000
	lines := 0
	for line := range strings.Lines(text) {
		lines++
		if len(line) > LongestLine || lines > mostLines {
			return true
		}
	}
	return false
}

// longPaste is the text that a shortcut pastes, if that is more than a text box can show.
func (k *Kit) longPaste(shortcut fyne.Shortcut) string {
	if _, isPaste := shortcut.(*fyne.ShortcutPaste); !isPaste {
		return ""
	}
	if text := k.clipboard.Content(); IsTooLong(text) {
		return text
	}
	return ""
}
