package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"perceptron-lab/ui/widgets"
)

// shortcuts are those of the menus. Fyne fires a menu's shortcut before anything else, even under a
// dialog, and with no menu bar it has none. So each is guarded here, and is also given to the canvas.
type shortcuts struct {
	canvas  fyne.Canvas
	actions map[string]func() // by the shortcut's name
}

func newShortcuts(canvas fyne.Canvas) *shortcuts {
	return &shortcuts{canvas: canvas, actions: map[string]func(){}}
}

func ctrl(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

// bind gives a menu item a shortcut.
func (s *shortcuts) bind(shortcut fyne.Shortcut, item *fyne.MenuItem) *fyne.MenuItem {
	action := s.guarded(shortcut, item.Action, item.IsQuit)
	item.Shortcut = shortcut
	item.Action = action
	s.actions[shortcut.ShortcutName()] = action
	s.canvas.AddShortcut(shortcut, func(fyne.Shortcut) { action() })
	return item
}

// guarded leaves Undo and Redo to text that is being typed, and does nothing behind a dialog but quit.
func (s *shortcuts) guarded(shortcut fyne.Shortcut, action func(), quits bool) func() {
	_, isUndo := shortcut.(*fyne.ShortcutUndo)
	_, isRedo := shortcut.(*fyne.ShortcutRedo)
	return func() {
		box := s.boxBeingTypedIn()
		switch {
		case box != nil && (isUndo || isRedo):
			box.TypedShortcut(shortcut)
		case quits || !hasDialog(s.canvas):
			action()
		}
	}
}

// boxBeingTypedIn is the text box that has the focus, unless it only shows what the document holds.
func (s *shortcuts) boxBeingTypedIn() fyne.Shortcutable {
	switch focused := s.canvas.Focused().(type) {
	case *widgets.Field:
		if focused.Edited() {
			return &focused.Entry // Fyne's own, which does not pass the shortcut back here
		}
	case *widgets.Entry:
		return &focused.Entry
	case fyne.Shortcutable:
		return focused
	}
	return nil
}

// run is for a text box, which in Present gets the window's shortcuts too. It reports whether this is one.
func (s *shortcuts) run(shortcut fyne.Shortcut) bool {
	action := s.actions[shortcut.ShortcutName()]
	if action != nil {
		action()
	}
	return action != nil
}
