package dialogs

import (
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// pathQuestion asks where to write.
type pathQuestion struct {
	title     string
	name      string                   // to suggest
	extension func(name string) string // that a typed name must have
	rows      []fyne.CanvasObject      // more labels and controls, in pairs
	write     func(path string) error
}

func always(extension string) func(string) string { return func(string) string { return extension } }

// SaveAs asks where to write a lab file. The reason for asking may be nil.
func (d *Dialogs) SaveAs(name string, reason error, save func(path string) error) {
	f := d.askPath(pathQuestion{title: i18n.T("Save as"), name: name, extension: always(lab.Extension), write: save})
	if reason != nil {
		f.report(reason)
	}
}

// askPath stands in for Fyne's own dialog, which empties the chosen file before anything is written.
func (d *Dialogs) askPath(question pathQuestion) *form {
	name := d.kit.Entry(question.name)
	folder := d.kit.Entry(d.folders.Folder())
	browse := widget.NewButton(i18n.T("Browse…"), func() { d.chooseFolder(folder.Text, folder.SetText) })
	rows := append(question.rows,
		widget.NewLabel(i18n.T("Name")), name,
		widget.NewLabel(i18n.T("Folder")), container.NewBorder(nil, nil, nil, browse, folder),
	)
	warnedAbout := ""
	submit := func() error {
		path, err := joinPath(folder.Text, name.Text, question.extension(name.Text))
		if err != nil {
			return err
		}
		if isFile(path) && warnedAbout != path {
			warnedAbout = path
			return i18n.Errorf("there is already a %s: save again to replace it", filepath.Base(path))
		}
		if err := question.write(path); err != nil {
			return err
		}
		d.folders.SetFolder(filepath.Dir(path))
		return nil
	}
	size := fyne.NewSize(620, 190+21*float32(len(rows)))
	f := d.showForm(question.title, i18n.T("Save"), container.New(layout.NewFormLayout(), rows...), size, submit)
	name.OnSubmitted = func(string) { f.confirm.OnTapped() }
	folder.OnSubmitted = name.OnSubmitted
	d.kit.Canvas.Focus(name)
	name.TypedShortcut(&fyne.ShortcutSelectAll{})
	return f
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

func joinPath(folder, name, extension string) (string, error) {
	path := strings.TrimSpace(name)
	if path == "" {
		return "", i18n.Errorf("a name is needed")
	}
	if !strings.EqualFold(filepath.Ext(path), extension) {
		path += extension
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(folder, path)
	}
	if info, err := os.Stat(filepath.Dir(path)); err != nil || !info.IsDir() {
		return "", i18n.Errorf("there is no folder %s", filepath.Dir(path))
	}
	return path, nil
}
