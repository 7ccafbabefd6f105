package ui

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/model/lesson"
)

const recentPreference, folderPreference, mostRecent = "recent", "folder", 8

// open puts other work on the desk. That can be undone like any edit.
// A student's table stays in Check my working, unless the work brings its own.
func (d *desk) open(place lab.Cursor, from *origin) {
	from.answers = cmp.Or(from.answers, d.origin().answers)
	d.leaveLesson()
	d.history.Leave(d.place())
	d.origins[place.Source] = from
	d.player.Seek(0)
	d.load(place)
	d.news = remarksOn(place.Document)
}

// openPoints opens an example or a table with the user's own settings.
// With repeatable, the same points can be had again with no more than a click.
func (d *desk) openPoints(points *lab.Document, repeatable bool) {
	from := new(origin)
	if repeatable {
		from.saved = points
	}
	d.open(lab.Cursor{Document: d.doc.Moved(points)}, from)
}

// remarksOn is what was done to points or settings as they were opened.
func remarksOn(doc *lab.Document) string {
	return explain.Sentences(append(slices.Clone(doc.Source.Notes), doc.Recoding(0))...)
}

// file is the work as it would be saved.
func (d *desk) file() *lab.File {
	file := &lab.File{Cursor: d.place(), View: d.origin().view}
	if v := d.options.Limits; d.frame.Doc.Source == d.doc.Source {
		file.View = &lab.View{X: v.X, Y: v.Y, Width: v.Width, Height: v.Height, Equal: v.Equal, Axes: d.options.Slice.Axes}
		file.View.Inputs, file.View.Turn, file.View.Tilt = d.stage != nil && d.stage.other.Visible(), d.options.Turn, d.options.Tilt
		if slices.Contains(d.options.Letter, 1) && dataset.AreLetters(d.doc.Data) { // the quick test first: this runs with every frame
			file.View.Letter = d.options.Letter
		}
	}
	return file
}

// browse asks for a file to read.
func (d *desk) browse(chosen func(path string)) {
	open := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		d.act(func() {
			if err != nil {
				d.refuse(err)
			} else if file != nil {
				_ = file.Close() // it was only read, and only its name is wanted
				chosen(file.URI().Path())
			}
		})()
	}, d.window)
	open.SetView(dialog.ListView)
	d.showBrowser(open, d.folder())
}

func (d *desk) showBrowser(browser *dialog.FileDialog, folder string) {
	if lister, err := storage.ListerForURI(storage.NewFileURI(folder)); err == nil {
		browser.SetLocation(lister)
	}
	browser.Show()
	browser.Resize(d.window.Canvas().Size().SubtractWidthHeight(120, 80))
}

func (d *desk) folder() string {
	home, _ := os.UserHomeDir() // with none, the working folder serves
	return d.app.Preferences().StringWithFallback(folderPreference, home)
}

func (d *desk) remember(path string) {
	path, _ = filepath.Abs(path) // it fails only when the working folder has gone
	preferences := d.app.Preferences()
	others := slices.DeleteFunc(slices.Clone(preferences.StringList(recentPreference)), func(p string) bool { return p == path })
	preferences.SetStringList(recentPreference, append([]string{path}, others[:min(len(others), mostRecent-1)]...))
	preferences.SetString(folderPreference, filepath.Dir(path))
}

// openPath opens a lab file or a table. If it cannot, the work on the desk stays as it is.
func (d *desk) openPath(path string) {
	d.begin(i18n.T("Opening"), func(ctx context.Context, progress dataset.Progress) (func(), error) {
		var then func()
		content, err := dataset.Load(path)
		if err == nil {
			then, err = d.read(ctx, path, content, progress)
		}
		if err != nil {
			return nil, i18n.Errorf("%s: %w", filepath.Base(path), err)
		}
		return func() {
			d.remember(path)
			then()
		}, nil
	})
}

// read works beside the window, and gives what is then to be done in it. The path is empty for pasted text.
func (d *desk) read(ctx context.Context, path string, content []byte, progress dataset.Progress) (func(), error) {
	if strings.EqualFold(filepath.Ext(path), ".toml") {
		own, err := lesson.Read(content)
		if err == nil {
			err = own.Prepare(lessonViews())
		}
		return func() { d.beginLesson(own) }, err
	} else if !lab.IsFile(path, content) {
		return (&importer{desk: d, path: path, content: content}).read(ctx, content, dataset.Dialect{}, progress), nil
	}
	file, err := lab.Decode(content)
	return func() {
		if lab.IsFile(path, nil) {
			file.Path = path
		}
		from := originOf(file)
		if path == "" {
			from.saved = nil
		}
		d.open(file.Cursor, from)
	}, err
}

// pasteWhereExpected is Ctrl+V outside any text box. While Check my working waits for a table, this is it.
func (d *desk) pasteWhereExpected() {
	if d.page != checkPage || d.origin().answers != "" {
		d.paste()
		return
	}
	d.setAnswers(d.app.Clipboard().Content())
}

func (d *desk) paste() {
	content := []byte(d.app.Clipboard().Content())
	if len(content) == 0 {
		d.refuse(i18n.Errorf("there is no text on the clipboard: copy some rows of numbers and classes first"))
		return
	}
	d.begin(i18n.T("Opening"), func(ctx context.Context, progress dataset.Progress) (func(), error) {
		return d.read(ctx, "", content, progress)
	})
}
