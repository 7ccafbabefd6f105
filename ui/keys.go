package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
	"perceptron-lab/ui/player"
)

// command is something that a key and a menu item both do.
type command struct {
	name   string
	keys   string // as people write them
	action func()
}

func (d *desk) timeCommands() []command {
	p := d.player
	return []command{
		{i18n.T("Run or pause"), i18n.T("Space"), p.Toggle},
		{i18n.T("Next step"), "→", func() { p.Next(player.Step) }},
		{i18n.T("Previous step"), "←", func() { p.Previous(player.Step) }},
		{i18n.T("Next update"), "Shift+→, PageDown", func() { p.Next(player.Update) }},
		{i18n.T("Previous update"), "Shift+←, PageUp", func() { p.Previous(player.Update) }},
		{i18n.T("Next epoch"), "↓", func() { p.Next(player.Epoch) }},
		{i18n.T("Previous epoch"), "↑", func() { p.Previous(player.Epoch) }},
		{i18n.T("To the start"), "Home", func() { p.Seek(0) }},
		{i18n.T("To the end"), "End", func() { p.Seek(player.End) }},
	}
}

// typingKeys have a job in the window, and also come up in typing a list of numbers.
var typingKeys = []fyne.KeyName{fyne.KeySpace, fyne.KeyMinus, fyne.KeyPlus, fyne.KeyEqual, fyne.KeyBackspace, fyne.KeyDelete}

func (d *desk) key(e *fyne.KeyEvent) {
	if d.page == predictPage && slices.Contains(typingKeys, e.Name) {
		return // an answer typed outside its field must not run the steps that are to be predicted
	}
	p, sideways := d.player, player.Step
	if driver, ok := d.app.Driver().(desktop.Driver); ok && driver.CurrentKeyModifiers()&fyne.KeyModifierShift != 0 {
		sideways = player.Update
	}
	action := map[fyne.KeyName]func(){
		fyne.KeySpace:     p.Toggle,
		fyne.KeyRight:     func() { p.Next(sideways) },
		fyne.KeyLeft:      func() { p.Previous(sideways) },
		fyne.KeyPageDown:  d.clickerNext,
		fyne.KeyPageUp:    d.clickerBack,
		fyne.KeyF5:        d.togglePresent,
		fyne.KeyEqual:     func() { d.resizeText(0.1) },
		fyne.KeyPlus:      func() { d.resizeText(0.1) },
		fyne.KeyMinus:     func() { d.resizeText(-0.1) },
		fyne.KeyDown:      func() { p.Next(player.Epoch) },
		fyne.KeyUp:        func() { p.Previous(player.Epoch) },
		fyne.KeyHome:      func() { p.Seek(0) },
		fyne.KeyEnd:       func() { p.Seek(player.End) },
		fyne.KeyDelete:    d.removeHovered,
		fyne.KeyBackspace: d.removeHovered, // the key that Macs call delete
		fyne.KeyEscape:    d.escape,
	}[e.Name]
	if action != nil && (e.Name == fyne.KeyEscape || !d.inDialog()) {
		d.act(action)()
	}
}

func (d *desk) escape() {
	if top := d.window.Canvas().Overlays().Top(); top != nil {
		top.Hide()
	} else if d.presenting {
		d.togglePresent()
	} else {
		d.page = stepsPage
	}
}

func (d *desk) clickerNext() {
	if d.class != nil {
		d.nextBeat()
	} else {
		d.player.Next(player.Update)
	}
}

func (d *desk) clickerBack() {
	if d.class != nil {
		d.previousBeat()
	} else {
		d.player.Previous(player.Update)
	}
}

// keyOrEnter is for a control that has the focus: Enter works it, and other keys drive the run.
func (d *desk) keyOrEnter(e *fyne.KeyEvent, enter func()) {
	if e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter {
		enter()
		return
	}
	d.key(e)
}

func (d *desk) removeHovered() {
	if d.hovered >= 0 && d.hovered < d.doc.Data.Rows() {
		d.editPoints(dataset.Remove(d.doc.Data, d.hovered))
		d.hovered = -1
	}
}
