// Package dialogs has all that opens over the window to ask or tell something.
package dialogs

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model/i18n"
	"perceptron-lab/ui/widgets"
)

// Folders remembers where the user last opened or saved something.
type Folders interface {
	Folder() string
	SetFolder(folder string)
}

// Dialogs opens them over one window. Each is given its own actions as it is opened.
type Dialogs struct {
	kit     *widgets.Kit
	parent  fyne.Window
	folders Folders
}

// New makes a Dialogs.
func New(kit *widgets.Kit, parent fyne.Window, folders Folders) *Dialogs {
	return &Dialogs{kit: kit, parent: parent, folders: folders}
}

// form is a dialog that stays open, with the reason, while what it is given will not do.
type form struct {
	dialog  *dialog.CustomDialog
	problem *widget.Label
	confirm *widget.Button
}

// showForm opens a form, which closes once submit succeeds.
func (d *Dialogs) showForm(title, verb string, body fyne.CanvasObject, size fyne.Size, submit func() error) *form {
	f := &form{problem: problemLabel("")}
	f.dialog = dialog.NewCustomWithoutButtons(title, container.NewBorder(nil, f.problem, nil, nil, body), d.parent)
	f.confirm = &widget.Button{Text: verb, Importance: widget.HighImportance}
	f.confirm.OnTapped = func() {
		d.kit.Do(func() {
			if err := submit(); err != nil {
				f.report(err)
			} else {
				f.dialog.Hide()
			}
		})
	}
	f.dialog.SetButtons([]fyne.CanvasObject{widget.NewButton(i18n.T("Cancel"), f.dialog.Hide), f.confirm})
	f.dialog.Show()
	wanted := fyne.NewSize(d.kit.Scaled(size.Width), d.kit.Scaled(size.Height))
	f.dialog.Resize(wanted.Min(d.kit.Canvas.Size().SubtractWidthHeight(20, 20)))
	return f
}

func (f *form) report(err error) { f.problem.SetText(widgets.ErrorSentence(err)) }

func problemLabel(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord, Importance: widget.DangerImportance}
}

// dropDown starts on the first option if chosen is −1.
func dropDown(options []string, chosen int, change func(index int)) *widget.Select {
	list := widget.NewSelect(options, nil)
	list.SetSelectedIndex(max(chosen, 0))
	list.OnChanged = func(string) { change(list.SelectedIndex()) }
	return list
}
