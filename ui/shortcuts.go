package ui

import "fyne.io/fyne/v2"

// Fyne fires a menu's shortcut before anything else, even under a dialog, and with
// no menu bar it has none. So each is guarded here, and is also given to the canvas.

func (d *desk) bindShortcuts(menu *fyne.Menu) {
	for _, item := range menu.Items {
		if item.Shortcut == nil {
			continue
		}
		action := d.guarded(item.Shortcut, item.Action, item.IsQuit)
		item.Action = action
		d.shortcuts[item.Shortcut.ShortcutName()] = action
		d.window.Canvas().AddShortcut(item.Shortcut, func(fyne.Shortcut) { action() })
	}
}

// guarded leaves Undo and Redo to text that is being typed, and does nothing behind a dialog but quit.
func (d *desk) guarded(shortcut fyne.Shortcut, action func(), quits bool) func() {
	_, isUndo := shortcut.(*fyne.ShortcutUndo)
	_, isRedo := shortcut.(*fyne.ShortcutRedo)
	return func() {
		typing := d.typing()
		switch {
		case typing != nil && (isUndo || isRedo):
			typing.TypedShortcut(shortcut)
		case quits || !d.inDialog():
			action()
		}
	}
}

func (d *desk) inDialog() bool { return d.window.Canvas().Overlays().Top() != nil }

// typing is the text box that has the focus, unless it only shows what the document holds.
func (d *desk) typing() fyne.Shortcutable {
	switch focused := d.window.Canvas().Focused().(type) {
	case *field:
		if focused.Text != focused.value {
			return &focused.Entry
		}
	case *entry:
		return &focused.Entry
	case fyne.Shortcutable:
		return focused
	}
	return nil
}

// runShortcut is for a text box, which in Present gets the window's shortcuts too. It reports whether this is one.
func (d *desk) runShortcut(shortcut fyne.Shortcut) bool {
	action := d.shortcuts[shortcut.ShortcutName()]
	if action != nil {
		action()
	}
	return action != nil
}
