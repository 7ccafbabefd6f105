package workspace

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/ui/autosave"
)

// Recovery brings back the work that is listed under Unsaved work.
type Recovery struct {
	host      Host
	documents *documents
	opener    *Opener
	view      *View
	tasks     *Tasks
	status    *status
}

// UnsavedWork is a piece of work that no window has.
type UnsavedWork struct {
	Description string
	entry       autosave.Entry
}

// leftOpen lists the work that was open in windows that have gone, the newest first.
func (r *Recovery) leftOpen() []autosave.Entry {
	return slices.DeleteFunc(r.documents.autosave.List(), func(entry autosave.Entry) bool { return !entry.WasOpen() })
}

// resume brings back what the last window left unsaved.
func (r *Recovery) resume() error {
	left := r.leftOpen()
	if len(left) == 0 {
		return nil
	}
	remark := ""
	if len(left) > 1 {
		remark = i18n.T("There is more under File, Unsaved work.")
	}
	return r.restore(left[0], remark)
}

// mention is in place of resume, when other work has been asked for.
func (r *Recovery) mention() {
	if len(r.leftOpen()) > 0 {
		remark := i18n.T("There is unsaved work from before under File, Unsaved work.")
		r.status.message = explain.Sentences(r.status.message, remark)
	}
}

// Restore begins to open a piece of work that List offered.
func (r *Recovery) Restore(work UnsavedWork) error { return r.restore(work.entry, "") }

func (r *Recovery) restore(entry autosave.Entry, remark string) error {
	store := r.documents.autosave
	return r.tasks.start(i18n.T("Opening"), func(context.Context, dataset.Progress) (func(), error) {
		claimed, err := store.Claim(entry)
		if err != nil {
			return nil, i18n.Errorf("another window has taken that work")
		}
		file, err := claimed.Read()
		if err != nil {
			return nil, err
		}
		file.Source.Presets = nil // its settings are the user's own
		return func() {
			r.opener.open(file.Cursor, &origin{view: file.View, answers: file.Answers})
			r.documents.backUp()
			store.Remove(claimed)
			r.status.message = explain.Sentences(i18n.T("Your unsaved work is back. Undo sets it aside."), remark)
			if file.Answers != "" {
				r.view.OpenPage(CheckPage)
			}
		}, nil
	})
}

// List begins to look for unsaved work, and offers what it finds.
func (r *Recovery) List() error {
	store := r.documents.autosave
	return r.tasks.start(i18n.T("Opening"), func(context.Context, dataset.Progress) (func(), error) {
		store.Flush()
		var found []UnsavedWork
		for _, entry := range store.List() {
			description := entry.Time.Format(time.DateTime) + "   " + describe(entry)
			found = append(found, UnsavedWork{Description: description, entry: entry})
		}
		if found == nil {
			return func() { r.status.message = i18n.T("There is no unsaved work from before.") }, nil
		}
		return func() { r.host.OfferUnsavedWork(found) }, nil
	})
}

// describe tells one piece of work from another. A large one is not read for that.
func describe(entry autosave.Entry) string {
	const quickToRead = 200_000 // bytes
	title := i18n.Shorten(explain.Printable(cmp.Or(entry.Title(), i18n.T("Your points"))), 40)
	if entry.Size > quickToRead {
		return fmt.Sprintf("%s · %.1f MB", title, float64(entry.Size)/(1<<20))
	}
	file, err := entry.Read()
	if err != nil {
		return title // opening it will say why
	}
	settings := file.Trials[0].Settings
	parts := []string{title, i18n.N(file.Data.Rows(), "%d point", "%d points"), explain.RuleName(settings.Rule)}
	if settings.ByBook {
		parts = append(parts, i18n.Shorten(settings.BookTitle(), 24))
	}
	if rate := settings.Settings.Rate; rate.Given {
		parts = append(parts, settings.Symbols.Rate+" = "+explain.Exact(rate.Value))
	}
	if file.Answers != "" {
		parts = append(parts, i18n.T("Check my working"))
	}
	return strings.Join(parts, " · ")
}
