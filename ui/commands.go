package ui

import (
	"perceptron-lab/model/i18n"
	"perceptron-lab/ui/workspace"
)

// The actions that need both the workspace and something that only the window has.

func (w *mainWindow) togglePresent() {
	if w.state.Presenting {
		w.workspace.View.SetPresenting(false)
		w.appearance.endPresenting(w.workspace.Refresh)
	} else {
		w.workspace.View.SetPresenting(true)
		w.appearance.beginPresenting()
	}
}

func (w *mainWindow) setLanguage(language i18n.Language) {
	useLanguage(language)
	w.preferences.setLanguage(language)
	w.workspace.LanguageChanged()
}

func (w *mainWindow) paste() { w.Report(w.workspace.Opener.Paste(w.app.Clipboard().Content())) }

// pasteWhereExpected is Ctrl+V outside any text box. While Check my working waits for a table, this is it.
func (w *mainWindow) pasteWhereExpected() {
	if w.state.Page == workspace.CheckPage && w.state.Answers == "" {
		w.workspace.Checker.SetAnswers(w.app.Clipboard().Content())
	} else {
		w.paste()
	}
}

// openPredict is ready for typing, so that the keys of an answer do not drive the run.
func (w *mainWindow) openPredict() {
	w.workspace.View.OpenPage(workspace.PredictPage)
	w.workspace.Refresh()
	w.panels.sidebar.FocusPrediction()
}

func (w *mainWindow) typeCoordinates(row int) {
	w.workspace.View.OpenPage(workspace.PointsPage)
	w.workspace.Refresh()
	w.panels.sidebar.FocusPoint(row)
}
