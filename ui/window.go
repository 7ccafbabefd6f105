// Package ui is the window. It joins the workspace, which has all the state and no widgets, to the panels.
//
// Flow is one way: event → workspace action → player → frame → workspace → state → Show.
// Panels never call each other, and their Show changes nothing but their own widgets.
package ui

import (
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"

	"perceptron-lab/assets"
	"perceptron-lab/ui/launch"
	"perceptron-lab/ui/workspace"
)

// mainWindow is the workspace's Host, and handles the widgets' Events. It belongs to Fyne's goroutine.
type mainWindow struct {
	app         fyne.App
	window      fyne.Window
	about       assets.About
	post        func(func()) // queues a function for Fyne's goroutine
	preferences preferences
	appearance  *appearance
	shortcuts   *shortcuts
	paints      paintMeter

	workspace *workspace.Workspace
	state     *workspace.State // on show
	panels    *panels
	showing   bool            // Fyne's setters fire their callbacks, which must then do nothing
	clock     *fyne.Animation // nil unless the run is playing
}

// newMainWindow builds the window. Copies of unsaved work are kept in the given folder.
func newMainWindow(
	app fyne.App, about assets.About, options launch.Options, post func(func()), autosaveFolder string,
) *mainWindow {
	w := &mainWindow{app: app, window: app.NewWindow(about.Name), about: about, post: post}
	w.preferences = preferences{app.Preferences()}
	w.appearance = newAppearance(app.Settings(), w.window, w.preferences)
	w.shortcuts = newShortcuts(w.window.Canvas())
	w.workspace = workspace.New(w, options, autosaveFolder)
	w.workspace.Refresh()
	w.window.Resize(fyne.NewSize(1280, 720))
	w.showPanels() // at that size, for the first paint

	w.window.Canvas().SetOnTypedKey(w.TypedKey)
	w.window.Canvas().AddShortcut(&fyne.ShortcutPaste{}, func(fyne.Shortcut) {
		w.doUnlessInDialog(w.pasteWhereExpected)
	})
	w.window.SetOnDropped(func(_ fyne.Position, files []fyne.URI) {
		if len(files) > 0 {
			w.doUnlessInDialog(func() { w.Report(w.workspace.Opener.OpenPath(files[0].Path())) })
		}
	})
	w.window.SetCloseIntercept(func() { w.Do(w.quit) })
	return w
}

// Show implements workspace.Host. Panels hold no state worth keeping, so for another look they are built anew.
func (w *mainWindow) Show(state *workspace.State) {
	w.state = state
	if key := w.panelsKey(); w.panels == nil || w.panels.key != key {
		w.rebuild(key)
	}
	w.showPanels()
	w.showTitle()
	w.runClockWhile(w.state.Frame.Playing)
}

func (w *mainWindow) showPanels() {
	w.showing = true
	w.panels.show(w.state)
	w.showing = false
}

func (w *mainWindow) showTitle() {
	if w.state.Lesson != nil {
		return // the work that counts is the one that the lesson will give back
	}
	title := w.about.Name
	if w.state.Path != "" {
		title = filepath.Base(w.state.Path) + " – " + title
	}
	if w.state.Unsaved {
		title = "* " + title
	}
	if title != w.window.Title() {
		w.window.SetTitle(title)
	}
}

// runClockWhile has Fyne's animation clock ask for frames, so that there is one to a paint and no work when paused.
func (w *mainWindow) runClockWhile(playing bool) {
	switch {
	case playing && w.clock == nil:
		w.clock = fyne.NewAnimation(time.Hour, func(float32) { w.workspace.Poll() })
		w.clock.RepeatCount = fyne.AnimationRepeatForever
		w.clock.Start()
	case !playing && w.clock != nil:
		w.clock.Stop()
		w.clock = nil
	}
}

// quit closes the window once any file has been written. If that fails, it stays open to say so.
func (w *mainWindow) quit() {
	w.window.Canvas().Unfocus() // which takes the value of a half-typed field
	tasks := w.workspace.Tasks
	if !tasks.IsWriting() {
		w.window.Close()
		return
	}
	tasks.OnSuccess(func() {
		if !w.inDialog() { // saving may have ended in a question
			w.window.Close()
		}
	})
}

func (w *mainWindow) inDialog() bool { return hasDialog(w.window.Canvas()) }

func hasDialog(canvas fyne.Canvas) bool { return canvas.Overlays().Top() != nil }
