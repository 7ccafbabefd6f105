package ui

import (
	"fyne.io/fyne/v2"

	"perceptron-lab/ui/workspace"
)

// From the widgets to the workspace.

// Do implements widgets.Events.
func (w *mainWindow) Do(action func()) {
	if !w.showing {
		w.paints.userActed()
		w.workspace.Do(action)
	}
}

func (w *mainWindow) doUnlessInDialog(action func()) {
	if !w.inDialog() {
		w.Do(action)
	}
}

// Press implements widgets.Events.
func (w *mainWindow) Press(action func()) {
	if w.showing {
		return
	}
	w.workspace.ClearStatus()
	w.window.Canvas().Unfocus()
	if w.workspace.Err() == nil {
		w.Do(action)
	}
}

// Update implements widgets.Events.
func (w *mainWindow) Update(change func()) {
	if !w.showing {
		change()
		w.workspace.Refresh()
	}
}

// UpdateLater implements widgets.Events.
func (w *mainWindow) UpdateLater(change func()) {
	w.post(func() { w.Update(change) })
}

// Report implements widgets.Events.
func (w *mainWindow) Report(err error) { w.workspace.Report(err) }

// RunShortcut implements widgets.Events.
func (w *mainWindow) RunShortcut(shortcut fyne.Shortcut) bool { return w.shortcuts.run(shortcut) }

// From the workspace to the window.

// Post implements workspace.Host.
func (w *mainWindow) Post(f func()) { w.post(f) }

// AskWhereToSave implements workspace.Host.
func (w *mainWindow) AskWhereToSave(name string, reason error) {
	w.panels.dialogs.SaveAs(name, reason, w.workspace.Saver.SaveAs)
}

// PreviewImport implements workspace.Host.
func (w *mainWindow) PreviewImport(pending *workspace.Import) {
	w.panels.dialogs.PreviewImport(pending)
}

// OfferUnsavedWork implements workspace.Host.
func (w *mainWindow) OfferUnsavedWork(found []workspace.UnsavedWork) {
	w.panels.dialogs.OfferUnsavedWork(found, w.workspace.Recovery.Restore)
}

// RememberPath implements workspace.Host.
func (w *mainWindow) RememberPath(path string) { w.preferences.rememberPath(path) }

// SetClipboard implements workspace.Host.
func (w *mainWindow) SetClipboard(text string) { w.app.Clipboard().SetContent(text) }
