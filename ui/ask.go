package ui

import (
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model/i18n"
)

// form is a dialog that stays open, with the reason, while what it is given will not do.
type form struct {
	desk    *desk
	dialog  *dialog.CustomDialog
	problem *widget.Label
	confirm *widget.Button
}

func (d *desk) form(title, verb string, body fyne.CanvasObject, size fyne.Size, submit func(*form) error) *form {
	f := &form{desk: d, problem: &widget.Label{Wrapping: fyne.TextWrapWord, Importance: widget.DangerImportance}}
	f.dialog = dialog.NewCustomWithoutButtons(title, container.NewBorder(nil, f.problem, nil, nil, body), d.window)
	f.confirm = &widget.Button{Text: verb, Importance: widget.HighImportance, OnTapped: d.act(func() { f.report(submit(f)) })}
	f.dialog.SetButtons([]fyne.CanvasObject{widget.NewButton(i18n.T("Cancel"), f.dialog.Hide), f.confirm})
	f.dialog.Show()
	f.dialog.Resize(fyne.NewSize(size.Width*d.style.zoom, size.Height*d.style.zoom).Min(d.window.Canvas().Size().SubtractWidthHeight(20, 20)))
	return f
}

func (f *form) report(err error) {
	if err != nil {
		f.problem.SetText(sentence(i18n.ErrorText(err)))
	} else {
		f.problem.SetText("")
	}
}

// askPath asks where to write, with some more rows of labels and controls. Fyne's own
// dialog will not do: it empties the chosen file before anything is written.
func (d *desk) askPath(title, name string, extension func(name string) string, rows []fyne.CanvasObject, write func(path string) error) *form {
	file, folder := d.entry(name), d.entry(d.folder())
	browse := widget.NewButton(i18n.T("Browse…"), func() {
		d.showBrowser(dialog.NewFolderOpen(func(chosen fyne.ListableURI, _ error) {
			if chosen != nil {
				folder.SetText(chosen.Path())
			}
		}, d.window), folder.Text)
	})
	rows = append(rows, widget.NewLabel(i18n.T("Name")), file, widget.NewLabel(i18n.T("Folder")), container.NewBorder(nil, nil, nil, browse, folder))
	warned := ""
	f := d.form(title, i18n.T("Save"), container.New(layout.NewFormLayout(), rows...), fyne.NewSize(620, 190+21*float32(len(rows))), func(f *form) error {
		path, err := joinPath(folder.Text, file.Text, extension(file.Text))
		if old, missing := os.Stat(path); err == nil && missing == nil && !old.IsDir() && warned != path {
			warned = path
			return i18n.Errorf("there is already a %s: save again to replace it", filepath.Base(path))
		}
		if err == nil {
			err = write(path)
		}
		if err == nil {
			d.app.Preferences().SetString(folderPreference, filepath.Dir(path))
			f.dialog.Hide()
		}
		return err
	})
	file.OnSubmitted = func(string) { f.confirm.OnTapped() }
	folder.OnSubmitted = file.OnSubmitted
	d.window.Canvas().Focus(file)
	file.TypedShortcut(&fyne.ShortcutSelectAll{})
	return f
}

func joinPath(folder, name, extension string) (string, error) {
	if name = strings.TrimSpace(name); name == "" {
		return "", i18n.Errorf("a name is needed")
	}
	if !strings.EqualFold(filepath.Ext(name), extension) {
		name += extension
	}
	if !filepath.IsAbs(name) {
		name = filepath.Join(folder, name)
	}
	if info, err := os.Stat(filepath.Dir(name)); err != nil || !info.IsDir() {
		return "", i18n.Errorf("there is no folder %s", filepath.Dir(name))
	}
	return name, nil
}

// pick is a drop-down list in a dialog.
func pick(options []string, chosen int, change func(index int)) *widget.Select {
	s := widget.NewSelect(options, nil)
	s.SetSelectedIndex(max(chosen, 0))
	s.OnChanged = func(string) { change(s.SelectedIndex()) }
	return s
}
