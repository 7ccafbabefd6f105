package ui

import (
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lesson"
	"perceptron-lab/ui/bars"
	"perceptron-lab/ui/dialogs"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

// menuBar offers every command of the window. Ctrl shortcuts live on
// its items, as only those fire while a field has the focus.
type menuBar struct {
	main    *mainWindow
	kit     *widgets.Kit
	dialogs *dialogs.Dialogs
	shown   *menuKey // nil until it is first shown
}

// menuKey is all that the items show.
type menuKey struct {
	recentPaths       string
	snap, showWorking bool
	canUndo, canRedo  bool
}

func (m *menuBar) show(state *workspace.State) {
	key := menuKey{
		recentPaths: strings.Join(m.main.preferences.recentPaths(), "\n"),
		snap:        state.Snap,
		showWorking: state.ShowWorking,
		canUndo:     state.CanUndo,
		canRedo:     state.CanRedo,
	}
	if m.shown != nil && *m.shown == key {
		return
	}
	m.shown = &key
	bar := fyne.NewMainMenu(m.fileMenu(), m.editMenu(), m.runMenu(), m.viewMenu(), m.lessonMenu(), m.helpMenu())
	if state.Presenting {
		bar = nil // its shortcuts have been bound even so
	}
	m.main.window.SetMainMenu(bar)
}

// fallibleItem is an item whose action may fail.
func (m *menuBar) fallibleItem(text string, action func() error) *fyne.MenuItem {
	return m.kit.Item(text, func() { m.kit.Report(action()) })
}

func (m *menuBar) withCtrl(key fyne.KeyName, item *fyne.MenuItem) *fyne.MenuItem {
	return m.main.shortcuts.bind(ctrl(key), item)
}

func (m *menuBar) chooseFile() { m.dialogs.ChooseFile(m.main.workspace.Opener.OpenPath) }

func (m *menuBar) fileMenu() *fyne.Menu {
	work := m.main.workspace
	quit := m.kit.Item(i18n.T("Quit"), m.main.quit)
	quit.IsQuit = true
	return fyne.NewMenu(i18n.T("File"),
		m.withCtrl(fyne.KeyO, m.kit.Item(i18n.T("Open a table or lab file…"), m.chooseFile)),
		widgets.Submenu(i18n.T("Recent"), m.recentItems()...),
		widgets.Submenu(i18n.T("Examples"), bars.ExampleItems(m.kit, work.Opener.OpenExample)...),
		m.fallibleItem(i18n.T("Unsaved work…"), work.Recovery.List),
		fyne.NewMenuItemSeparator(),
		m.withCtrl(fyne.KeyS, m.fallibleItem(i18n.T("Save"), work.Saver.Save)),
		m.kit.Item(i18n.T("Save as…"), func() { m.main.AskWhereToSave(work.Saver.SuggestedName(), nil) }),
		widgets.Submenu(i18n.T("Export"), m.exportItems()...),
		fyne.NewMenuItemSeparator(),
		m.withCtrl(fyne.KeyQ, quit),
	)
}

func (m *menuBar) recentItems() (items []*fyne.MenuItem) {
	for _, path := range m.main.preferences.recentPaths() {
		text := widgets.Shorten(filepath.Base(path), 40) + "   " + widgets.Shorten(filepath.Dir(path), 40)
		items = append(items, m.fallibleItem(text, func() error { return m.main.workspace.Opener.OpenPath(path) }))
	}
	if items == nil {
		return []*fyne.MenuItem{widgets.LabelItem(i18n.T("None"))}
	}
	return items
}

func (m *menuBar) exportItems() []*fyne.MenuItem {
	exporter := m.main.workspace.Exporter
	name := m.main.workspace.Saver.SuggestedName
	return []*fyne.MenuItem{
		m.kit.Item(i18n.T("Picture…"), func() { m.dialogs.ExportPicture(m.main.state, name(), exporter) }),
		m.kit.Item(i18n.T("Animation…"), func() { m.dialogs.ExportAnimation(m.main.state, name(), exporter) }),
		m.kit.Item(i18n.T("Points as CSV…"), func() {
			m.dialogs.ExportCSV(i18n.T("Export the points"), name()+"-points", exporter.ExportPoints)
		}),
		m.kit.Item(i18n.T("Table as CSV…"), func() {
			suffix := "-" + string(m.main.state.Granularity)
			m.dialogs.ExportCSV(i18n.T("Export the table"), name()+suffix, exporter.ExportTable)
		}),
	}
}

func (m *menuBar) editMenu() *fyne.Menu {
	editor := m.main.workspace.Editor
	view := m.main.workspace.View
	undo := m.kit.OptionalItem(i18n.T("Undo"), m.shown.canUndo, editor.Undo)
	redo := m.kit.OptionalItem(i18n.T("Redo"), m.shown.canRedo, editor.Redo)
	return fyne.NewMenu(i18n.T("Edit"),
		m.main.shortcuts.bind(&fyne.ShortcutUndo{}, undo),
		m.main.shortcuts.bind(&fyne.ShortcutRedo{}, redo),
		fyne.NewMenuItemSeparator(),
		m.kit.Item(i18n.T("Paste a table"), m.main.paste), // with Ctrl+V here, no field could be pasted into
		m.withCtrl(fyne.KeyL, m.kit.Item(i18n.T("List of points"), func() { view.TogglePage(workspace.PointsPage) })),
		m.withCtrl(fyne.KeyE, m.kit.Item(i18n.T("Clear the points"), editor.Clear)),
		m.kit.CheckedItem(i18n.T("Snap to the grid"), m.shown.snap, view.ToggleSnap),
		fyne.NewMenuItemSeparator(),
		m.withCtrl(fyne.KeyComma, m.kit.Item(i18n.T("Settings"), func() { view.TogglePage(workspace.SettingsPage) })),
	)
}

func (m *menuBar) runMenu() *fyne.Menu {
	work := m.main.workspace
	var items []*fyne.MenuItem
	for _, command := range runCommands(work.Playback) {
		items = append(items, m.kit.Item(command.name+"   ("+command.label+")", command.action))
	}
	items = append(items,
		fyne.NewMenuItemSeparator(),
		m.withCtrl(fyne.KeyR, m.kit.Item(i18n.T("Reset"), work.Editor.Reset)),
		m.withCtrl(fyne.KeyN, m.kit.Item(i18n.T("New start"), work.Editor.NewStart)),
	)
	return fyne.NewMenu(i18n.T("Run"), items...)
}

func (m *menuBar) viewMenu() *fyne.Menu {
	const zoomStep = 1.5
	view := m.main.workspace.View
	appearance := m.main.appearance
	return fyne.NewMenu(i18n.T("View"),
		m.withCtrl(fyne.KeyF, m.kit.Item(i18n.T("Fit the points"), view.Fit)),
		m.kit.Item(i18n.T("Zoom in"), func() { view.Zoom(zoomStep) }),
		m.kit.Item(i18n.T("Zoom out"), func() { view.Zoom(1 / zoomStep) }),
		fyne.NewMenuItemSeparator(),
		m.kit.Item(i18n.T("Present")+"   (F5)", m.main.togglePresent),
		m.kit.Item(i18n.T("Larger text")+"   (+)", appearance.largerText),
		m.kit.Item(i18n.T("Smaller text")+"   (−)", appearance.smallerText),
		widgets.Submenu("Language / 语言", m.languageItems()...),
		m.kit.CheckedItem(i18n.T("Show the working"), m.shown.showWorking, view.ToggleWorking),
		m.withCtrl(fyne.KeyD, m.kit.CheckedItem(i18n.T("Dark theme"), appearance.isDark(), appearance.toggleDark)),
	)
}

func (m *menuBar) languageItems() (items []*fyne.MenuItem) {
	for _, language := range i18n.Languages() {
		choose := func() { m.main.setLanguage(language) }
		items = append(items, m.kit.CheckedItem(language.Name(), i18n.Current() == language, choose))
	}
	return items
}

func (m *menuBar) lessonMenu() *fyne.Menu {
	work := m.main.workspace
	var items []*fyne.MenuItem
	for i, builtin := range lesson.Builtin() {
		begin := func() error { return work.Lessons.Begin(builtin) }
		items = append(items, m.fallibleItem(fmt.Sprint(i+1, "  ", builtin.Title), begin))
	}
	items = append(items,
		m.kit.Item(i18n.T("Open your own lesson…"), m.chooseFile),
		fyne.NewMenuItemSeparator(),
		m.kit.Item(i18n.T("Predict the next step"), m.main.openPredict),
		m.kit.Item(i18n.T("Check my working"), func() { work.View.OpenPage(workspace.CheckPage) }),
		m.kit.Item(i18n.T("Make worksheets…"), func() {
			m.dialogs.MakeWorksheets(m.main.state.Settings(), work.Exporter.ExportWorksheets)
		}),
	)
	return fyne.NewMenu(i18n.T("Lessons"), items...)
}

func (m *menuBar) helpMenu() *fyne.Menu {
	var runKeys []dialogs.KeyHelp
	for _, command := range runCommands(m.main.workspace.Playback) {
		runKeys = append(runKeys, dialogs.KeyHelp{Keys: command.label, Effect: command.name})
	}
	return fyne.NewMenu(i18n.T("Help"),
		m.kit.Item(i18n.T("Keys and gestures"), func() { m.dialogs.ShowKeys(runKeys) }),
		m.kit.Item(i18n.T("About"), func() { m.dialogs.ShowAbout(m.main.about) }),
	)
}
