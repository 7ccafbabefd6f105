package dialogs

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
)

// ChooseFile asks for a file to read.
func (d *Dialogs) ChooseFile(open func(path string) error) {
	chosen := func(file fyne.URIReadCloser, err error) error {
		if err != nil || file == nil {
			return err
		}
		_ = file.Close() // it was only opened for reading, and only its name is wanted
		return open(file.URI().Path())
	}
	browser := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		d.kit.Do(func() { d.kit.Report(chosen(file, err)) })
	}, d.parent)
	browser.SetView(dialog.ListView)
	d.showBrowser(browser, d.folders.Folder())
}

func (d *Dialogs) chooseFolder(start string, chosen func(folder string)) {
	browser := dialog.NewFolderOpen(func(folder fyne.ListableURI, _ error) {
		if folder != nil {
			chosen(folder.Path())
		}
	}, d.parent)
	d.showBrowser(browser, start)
}

func (d *Dialogs) showBrowser(browser *dialog.FileDialog, folder string) {
	if location, err := storage.ListerForURI(storage.NewFileURI(folder)); err == nil {
		browser.SetLocation(location)
	}
	browser.Show()
	browser.Resize(d.kit.Canvas.Size().SubtractWidthHeight(120, 80))
}
