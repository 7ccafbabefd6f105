package ui

import (
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/model/lesson"
	"perceptron-lab/plotting"
	"perceptron-lab/ui/player"
)

// menus is the menu bar. Ctrl shortcuts live on its items, as only those fire while a field has the focus.
type menus struct {
	desk  *desk
	state string // of all that the items show
}

func newMenus(d *desk) *menus {
	m := &menus{desk: d}
	m.show(nil)
	return m
}

func (m *menus) show(*player.Frame) {
	d := m.desk
	state := fmt.Sprint(d.app.Preferences().StringList(recentPreference), d.snap, d.noWorking, d.history.CanUndo(), d.history.CanRedo())
	if state == m.state {
		return
	}
	m.state = state
	bar := fyne.NewMainMenu(d.fileMenu(), d.editMenu(), d.runMenu(), d.viewMenu(), d.lessonMenu(), d.helpMenu())
	for _, menu := range bar.Items {
		d.bindShortcuts(menu)
	}
	if d.presenting {
		bar = nil
	}
	d.window.SetMainMenu(bar)
}

func (d *desk) item(text string, action func()) *fyne.MenuItem {
	return fyne.NewMenuItem(text, d.press(action))
}

func ticked(item *fyne.MenuItem, on bool) *fyne.MenuItem {
	item.Checked = on
	return item
}

func possible(item *fyne.MenuItem, can bool) *fyne.MenuItem {
	item.Disabled = !can
	return item
}

func keyed(item *fyne.MenuItem, shortcut fyne.Shortcut) *fyne.MenuItem {
	item.Shortcut = shortcut
	return item
}

func ctrl(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func submenu(text string, items ...*fyne.MenuItem) *fyne.MenuItem {
	return &fyne.MenuItem{Label: text, ChildMenu: fyne.NewMenu("", items...)}
}

var separator = fyne.NewMenuItemSeparator

func (d *desk) fileMenu() *fyne.Menu {
	quit := keyed(d.item(i18n.T("Quit"), d.quit), ctrl(fyne.KeyQ))
	quit.IsQuit = true
	var recent []*fyne.MenuItem
	for _, path := range d.app.Preferences().StringList(recentPreference) {
		recent = append(recent, d.item(brief(filepath.Base(path), 40)+"   "+brief(filepath.Dir(path), 40), func() { d.openPath(path) }))
	}
	if recent == nil {
		recent = append(recent, possible(d.item(i18n.T("None"), func() {}), false))
	}
	return fyne.NewMenu(i18n.T("File"),
		keyed(d.item(i18n.T("Open a table or lab file…"), func() { d.browse(d.openPath) }), ctrl(fyne.KeyO)),
		submenu(i18n.T("Recent"), recent...),
		submenu(i18n.T("Examples"), d.exampleItems()...),
		d.item(i18n.T("Unsaved work…"), d.chooseLeft),
		separator(),
		keyed(d.item(i18n.T("Save"), d.save), ctrl(fyne.KeyS)),
		d.item(i18n.T("Save as…"), d.saveAs),
		submenu(i18n.T("Export"), d.exportItems()...),
		separator(), quit,
	)
}

func (d *desk) exampleItems() []*fyne.MenuItem {
	top := submenu("")
	submenus := map[string]*fyne.MenuItem{}
	for _, example := range lab.Examples() {
		under, path := top, ""
		for _, name := range example.Menus() {
			if path += "/" + name; submenus[path] == nil {
				submenus[path] = submenu(i18n.Lookup(name))
				under.ChildMenu.Items = append(under.ChildMenu.Items, submenus[path])
			}
			under = submenus[path]
		}
		under.ChildMenu.Items = append(under.ChildMenu.Items, d.item(i18n.Lookup(example.Title), func() { d.openExample(example.Name) }))
	}
	return top.ChildMenu.Items
}

func (d *desk) editMenu() *fyne.Menu {
	return fyne.NewMenu(i18n.T("Edit"),
		possible(keyed(d.item(i18n.T("Undo"), d.undo), &fyne.ShortcutUndo{}), d.history.CanUndo()),
		possible(keyed(d.item(i18n.T("Redo"), d.redo), &fyne.ShortcutRedo{}), d.history.CanRedo()),
		separator(),
		d.item(i18n.T("Paste a table"), d.paste), // Ctrl+V is the canvas's, as here it would take pasting from the fields
		keyed(d.item(i18n.T("List of points"), func() { d.turnTo(pointsPage) }), ctrl(fyne.KeyL)),
		keyed(d.item(i18n.T("Clear the points"), d.clear), ctrl(fyne.KeyE)),
		ticked(d.item(i18n.T("Snap to the grid"), func() { d.snap = !d.snap }), d.snap),
		separator(),
		keyed(d.item(i18n.T("Settings"), func() { d.turnTo(settingsPage) }), ctrl(fyne.KeyComma)),
	)
}

func (d *desk) runMenu() *fyne.Menu {
	var items []*fyne.MenuItem
	for _, c := range d.timeCommands() {
		items = append(items, d.item(c.name+"   ("+c.keys+")", c.action))
	}
	return fyne.NewMenu(i18n.T("Run"), append(items, separator(),
		keyed(d.item(i18n.T("Reset"), d.reset), ctrl(fyne.KeyR)),
		keyed(d.item(i18n.T("New start"), d.newStart), ctrl(fyne.KeyN)),
	)...)
}

func (d *desk) viewMenu() *fyne.Menu {
	zoom := func(factor float64) func() {
		return func() { d.options.Limits = d.options.Limits.Zoom(factor, d.options.Limits.X, d.options.Limits.Y) }
	}
	return fyne.NewMenu(i18n.T("View"),
		keyed(d.item(i18n.T("Fit the points"), d.fit), ctrl(fyne.KeyF)),
		d.item(i18n.T("Zoom in"), zoom(1.5)),
		d.item(i18n.T("Zoom out"), zoom(1/1.5)),
		separator(),
		d.item(i18n.T("Present")+"   (F5)", d.togglePresent),
		d.item(i18n.T("Larger text")+"   (+)", func() { d.resizeText(0.1) }),
		d.item(i18n.T("Smaller text")+"   (−)", func() { d.resizeText(-0.1) }),
		submenu("Language / 语言", d.languageItems()...),
		ticked(d.item(i18n.T("Show the working"), func() { d.noWorking = !d.noWorking }), !d.noWorking),
		ticked(keyed(d.item(i18n.T("Dark theme"), d.toggleDark), ctrl(fyne.KeyD)), d.style.look == plotting.Dark),
	)
}

func (d *desk) lessonMenu() *fyne.Menu {
	var items []*fyne.MenuItem
	for i, builtin := range lesson.Builtin() {
		items = append(items, d.item(fmt.Sprint(i+1, "  ", builtin.Title), func() { d.beginBuiltin(builtin) }))
	}
	return fyne.NewMenu(i18n.T("Lessons"), append(items,
		d.item(i18n.T("Open your own lesson…"), func() { d.browse(d.openPath) }),
		separator(),
		d.item(i18n.T("Predict the next step"), d.openPredict),
		d.item(i18n.T("Check my working"), func() { d.page = checkPage }),
		d.item(i18n.T("Make worksheets…"), d.askWorksheets),
	)...)
}

func (d *desk) helpMenu() *fyne.Menu {
	return fyne.NewMenu(i18n.T("Help"),
		d.item(i18n.T("Keys and gestures"), d.showKeys),
		d.item(i18n.T("About"), d.showAbout),
	)
}
