// Package widgets has what every panel is made of: controls, the picture widget, layouts and the theme.
// It knows nothing of the workspace.
//
// Fyne's controls keep the focus after a click and then swallow the keys that
// drive the run. Those here pass the keys on, and repaint only when they change.
package widgets

import (
	"fyne.io/fyne/v2"
)

// Events is how a control reaches the window. Each function that is given
// runs unless the panels are being shown, and they are shown again after it.
type Events interface {
	// Do runs something that the user asked for, in place of the last error or message.
	Do(action func())
	// Press is Do for a button or a menu item. It first takes the value
	// of a half-typed field, and does nothing more if that is refused.
	Press(action func())
	// Update is for a change that leaves the last error or message in sight, such as hovering.
	Update(change func())
	// UpdateLater is Update for a layout, which must not change anything while it is at work.
	UpdateLater(change func())
	// Report tells the user why an action failed. It ignores nil.
	Report(err error)
	// TypedKey handles a key that the control with the focus has no use for.
	TypedKey(event *fyne.KeyEvent)
	// RunShortcut handles one of the menus' shortcuts, and reports whether it was one.
	RunShortcut(shortcut fyne.Shortcut) bool
}

// Kit makes the widgets of one window in one style. Another style needs a new Kit, and new widgets.
type Kit struct {
	Events
	Canvas fyne.Canvas
	Style  Style

	clipboard fyne.Clipboard
	hint      string
	pictures  []*Picture
	released  bool
}

// NewKit makes a Kit.
func NewKit(events Events, canvas fyne.Canvas, clipboard fyne.Clipboard, style Style) *Kit {
	return &Kit{Events: events, Canvas: canvas, Style: style, clipboard: clipboard}
}

// Release is for a Kit whose widgets have been replaced. It frees their pixels, as Fyne holds on to them for a minute.
func (k *Kit) Release() {
	for _, picture := range k.pictures {
		picture.release()
	}
	k.pictures = nil
	k.released = true
}

// UpdateLater is that of the Events, but drops the change if its widget has been replaced in the meantime.
func (k *Kit) UpdateLater(change func()) {
	k.Events.UpdateLater(func() {
		if !k.released {
			change()
		}
	})
}

// Scaled is a length at the chosen text size.
func (k *Kit) Scaled(length float32) float32 { return length * k.Style.Zoom }

// Narrow reports whether the window has too little room for whole names on its buttons.
func (k *Kit) Narrow() bool { return k.Canvas.Size().Width < k.Scaled(1200) }

// Hint says what the button under the pointer does. It is empty if there is none.
func (k *Kit) Hint() string { return k.hint }

func (k *Kit) setHint(hint string) {
	if k.hint != hint {
		k.Update(func() { k.hint = hint })
	}
}

// enterOrPassOn handles a key for a control that has the focus: Enter works it, and other keys go to the window.
func (k *Kit) enterOrPassOn(event *fyne.KeyEvent, enter func()) {
	if event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter {
		enter()
		return
	}
	k.TypedKey(event)
}
