package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/ui/player"
	"perceptron-lab/ui/workspace"
)

// runCommand moves through the run. It has a key, an item in the Run menu and a line in the help.
type runCommand struct {
	name   string
	label  string // of its keys, as people write them
	key    fyne.KeyName
	shift  bool
	action func()
}

func runCommands(playback *workspace.Playback) []runCommand {
	next := func(interval player.Interval) func() { return func() { playback.Next(interval) } }
	previous := func(interval player.Interval) func() { return func() { playback.Previous(interval) } }
	seek := func(step int) func() { return func() { playback.Seek(step) } }
	return []runCommand{
		{name: i18n.T("Run or pause"), label: i18n.T("Space"), key: fyne.KeySpace, action: playback.Toggle},
		{name: i18n.T("Next step"), label: "→", key: fyne.KeyRight, action: next(player.Step)},
		{name: i18n.T("Previous step"), label: "←", key: fyne.KeyLeft, action: previous(player.Step)},
		{
			name: i18n.T("Next update"), label: "Shift+→, PageDown",
			key: fyne.KeyRight, shift: true, action: next(player.Update),
		},
		{
			name: i18n.T("Previous update"), label: "Shift+←, PageUp",
			key: fyne.KeyLeft, shift: true, action: previous(player.Update),
		},
		{name: i18n.T("Next epoch"), label: "↓", key: fyne.KeyDown, action: next(player.Epoch)},
		{name: i18n.T("Previous epoch"), label: "↑", key: fyne.KeyUp, action: previous(player.Epoch)},
		{name: i18n.T("To the start"), label: "Home", key: fyne.KeyHome, action: seek(0)},
		{name: i18n.T("To the end"), label: "End", key: fyne.KeyEnd, action: seek(lab.EndOfRun)},
	}
}

// typingKeys have a job in the window, and also come up in typing a list of numbers.
var typingKeys = []fyne.KeyName{
	fyne.KeySpace, fyne.KeyMinus, fyne.KeyPlus, fyne.KeyEqual, fyne.KeyBackspace, fyne.KeyDelete,
}

// TypedKey implements widgets.Events, and gets the canvas's keys too.
func (w *mainWindow) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape {
		w.Do(w.escape)
		return
	}
	if w.state.Page == workspace.PredictPage && slices.Contains(typingKeys, event.Name) {
		return // an answer typed outside its field must not run the steps that are to be predicted
	}
	if action := w.actionOf(event.Name); action != nil {
		w.doUnlessInDialog(action)
	}
}

// actionOf is what a key does, or nil.
func (w *mainWindow) actionOf(key fyne.KeyName) (action func()) {
	switch key {
	case fyne.KeyPageDown:
		return w.pageDown
	case fyne.KeyPageUp:
		return w.pageUp
	case fyne.KeyF5:
		return w.togglePresent
	case fyne.KeyPlus, fyne.KeyEqual:
		return w.appearance.largerText
	case fyne.KeyMinus:
		return w.appearance.smallerText
	case fyne.KeyDelete, fyne.KeyBackspace: // Macs call the second one delete
		return w.workspace.Editor.RemoveHoveredPoint
	}
	for _, command := range runCommands(w.workspace.Playback) {
		if command.key == key && (!command.shift || w.shiftIsDown()) {
			action = command.action // one with Shift comes later in the list, and so wins
		}
	}
	return action
}

func (w *mainWindow) shiftIsDown() bool {
	driver, isDesktop := w.app.Driver().(desktop.Driver)
	return isDesktop && driver.CurrentKeyModifiers()&fyne.KeyModifierShift != 0
}

func (w *mainWindow) escape() {
	switch {
	case w.inDialog():
		w.window.Canvas().Overlays().Top().Hide()
	case w.state.Presenting:
		w.togglePresent()
	default:
		w.workspace.View.OpenPage(workspace.StepsPage)
	}
}

// pageDown and pageUp are the keys of a presenter's clicker.
func (w *mainWindow) pageDown() {
	if w.state.Lesson != nil {
		w.Report(w.workspace.Lessons.Next())
	} else {
		w.workspace.Playback.Next(player.Update)
	}
}

func (w *mainWindow) pageUp() {
	if w.state.Lesson != nil {
		w.workspace.Lessons.Back()
	} else {
		w.workspace.Playback.Previous(player.Update)
	}
}
