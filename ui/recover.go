package ui

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/ui/autosave"
)

// recoverWork brings back what a window that has gone left unsaved, unless other work was asked for.
func (d *desk) recoverWork(wanted bool) {
	left := slices.DeleteFunc(d.keeper.List(), func(l autosave.Entry) bool { return !l.WasOpen() })
	if wanted && len(left) > 0 {
		d.takeBack(left[0], len(left) > 1)
	} else if len(left) > 0 {
		d.news = explain.Sentences(d.news, i18n.T("There is unsaved work from before under File, Unsaved work."))
	}
}

func (d *desk) takeBack(left autosave.Entry, more bool) {
	d.begin(i18n.T("Opening"), func(context.Context, dataset.Progress) (func(), error) {
		taken, err := d.keeper.Claim(left)
		if err != nil {
			return nil, i18n.Errorf("another window has taken that work")
		}
		file, err := taken.Read()
		return func() {
			file.Source.Presets = nil // its settings are the user's own
			d.open(file.Cursor, &origin{view: file.View, answers: file.Answers})
			d.keep()
			d.keeper.Remove(taken)
			d.news = i18n.T("Your unsaved work is back. Undo sets it aside.")
			if file.Answers != "" {
				d.page = checkPage
			}
			if more {
				d.news = explain.Sentences(d.news, i18n.T("There is more under File, Unsaved work."))
			}
		}, err
	})
}

// chooseLeft lists the unsaved work that no window has.
func (d *desk) chooseLeft() {
	d.begin(i18n.T("Opening"), func(context.Context, dataset.Progress) (func(), error) {
		d.keeper.Flush()
		var items []*fyne.MenuItem
		for _, left := range d.keeper.List() {
			items = append(items, d.item(left.Time.Format(time.DateTime)+"   "+describeLeft(left), func() { d.takeBack(left, false) }))
		}
		return func() {
			if items == nil {
				d.news = i18n.T("There is no unsaved work from before.")
				return
			}
			title := possible(d.item(i18n.T("Unsaved work, the newest first"), func() {}), false)
			items = append([]*fyne.MenuItem{title, separator()}, items...)
			widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), d.window.Canvas(), fyne.NewPos(8, 30))
		}, nil
	})
}

// describeLeft tells one piece of work from another. A large one is not read for that.
func describeLeft(left autosave.Entry) string {
	const quickToRead = 200_000
	title := brief(cmp.Or(left.Title(), i18n.T("Your points")), 40)
	if left.Size > quickToRead {
		return fmt.Sprintf("%s · %.1f MB", title, float64(left.Size)/(1<<20))
	}
	file, err := left.Read()
	if err != nil {
		return title // opening it will say why
	}
	s := file.Trials[0].Settings
	parts := []string{title, i18n.N(file.Data.Rows(), "%d point", "%d points"), explain.RuleName(s.Rule)}
	if s.ByBook {
		parts = append(parts, brief(s.BookTitle(), 24))
	}
	if rate := s.Settings.Rate; rate.Given {
		parts = append(parts, s.Symbols.Rate+" = "+explain.Exact(rate.Value))
	}
	if file.Answers != "" {
		parts = append(parts, i18n.T("Check my working"))
	}
	return strings.Join(parts, " · ")
}
