package ui

import (
	"context"
	"path/filepath"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/assets/words"
	"perceptron-lab/model/dataset"
	"perceptron-lab/ui/keeper"
	"perceptron-lab/ui/player"
)

func (d *desk) unsaved() bool { return d.origins[d.doc.Source].saved != d.doc }

// shelve keeps edited points that other work is about to replace, as Undo will not outlast the window.
func (d *desk) shelve() {
	if saved := d.origins[d.doc.Source].saved; d.class == nil && (saved == nil || saved.Data != d.doc.Data) {
		d.keeper.Shelve(d.file())
	}
}

// filing keeps the window's title and the copy of unsaved work up to date.
type filing struct{ desk *desk }

func (f filing) show(*player.Frame) {
	d, title := f.desk, f.desk.about.Name
	if d.class != nil {
		return // the work that counts is the one that the lesson will give back
	}
	if path := d.origins[d.doc.Source].path; path != "" {
		title = filepath.Base(path) + " – " + title
	}
	if d.unsaved() {
		title = "* " + title
	}
	if title != d.window.Title() || d.doc != d.kept {
		d.window.SetTitle(title)
		d.keep()
	}
}

func (d *desk) keep() {
	if d.kept = d.doc; d.unsaved() {
		d.keeper.Keep(d.file())
	} else {
		d.keeper.Keep(nil)
	}
}

// recoverWork brings back what a window that has gone left unsaved, unless other work was asked for.
func (d *desk) recoverWork(wanted bool) {
	left := slices.DeleteFunc(d.keeper.Left(), func(l keeper.Left) bool { return !l.WasOpen })
	if wanted && len(left) > 0 {
		d.takeBack(left[0], len(left) > 1)
	} else if len(left) > 0 {
		d.news = words.T("There is unsaved work from before under File, Unsaved work.")
	}
}

func (d *desk) takeBack(left keeper.Left, more bool) {
	d.begin(words.T("Opening"), func(context.Context, dataset.Progress) (func(), error) {
		file, err := d.keeper.Take(left)
		return func() {
			d.open(file)
			d.origins[file.Source] = origin{view: file.View}
			if d.news = words.T("Your unsaved work is back. Undo sets it aside."); more {
				d.news += " " + words.T("There is more under File, Unsaved work.")
			}
		}, err
	})
}

// chooseLeft lists the unsaved work that no window has.
func (d *desk) chooseLeft() {
	var items []*fyne.MenuItem
	for _, left := range d.keeper.Left() {
		items = append(items, d.item(left.Time.Format(time.DateTime)+"   "+brief(left.Title(), 40), func() { d.takeBack(left, false) }))
	}
	if items == nil {
		d.news = words.T("There is no unsaved work from before.")
		return
	}
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), d.window.Canvas(), fyne.NewPos(8, 30))
}
