package dialogs

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/assets"
	"perceptron-lab/model/i18n"
	"perceptron-lab/ui/widgets"
)

// KeyHelp says what some keys or a gesture do.
type KeyHelp struct {
	Keys   string // as people write them
	Effect string
}

// ShowKeys lists the keys that move through the run, and beside them the gestures and the other keys.
func (d *Dialogs) ShowKeys(runKeys []KeyHelp) {
	others := []KeyHelp{
		{Keys: i18n.T("Click"), Effect: i18n.T("Add a point")},
		{Keys: i18n.T("Right-click, Shift-click"), Effect: i18n.T("Add one of the other class")},
		{Keys: i18n.T("Drag a point"), Effect: i18n.T("Move it")},
		{Keys: i18n.T("Delete over a point"), Effect: i18n.T("Remove it")},
		{Keys: i18n.T("Right-click a point"), Effect: i18n.T("Its menu")},
		{Keys: i18n.T("Drag empty space"), Effect: i18n.T("Pan")},
		{Keys: i18n.T("Wheel"), Effect: i18n.T("Zoom")},
		{Keys: "F5, Esc", Effect: i18n.T("Present")},
		{Keys: "+  −", Effect: i18n.T("Text size")},
		{Keys: "PageDown, PageUp", Effect: i18n.T("On or back in a lesson")},
		{Keys: "Ctrl+V", Effect: i18n.T("Paste a table")},
	}
	d.inform(i18n.T("Keys and gestures"), container.NewHBox(keyColumn(runKeys), keyColumn(others)))
}

func keyColumn(lines []KeyHelp) fyne.CanvasObject {
	column := container.New(layout.NewFormLayout())
	for _, line := range lines {
		column.Objects = append(column.Objects, widgets.Heading(line.Keys), widget.NewLabel(line.Effect))
	}
	return column
}

// ShowAbout names the program and what it is built with.
func (d *Dialogs) ShowAbout(about assets.About) {
	purpose := i18n.T("Watch a perceptron or an ADALINE learn, step by step.")
	credits := i18n.T("Built with Go, Fyne and Gonum. " +
		"The type is Inter and Noto Sans, under the SIL Open Font License.")
	d.inform(about.Name+" "+about.Version, widget.NewLabel(purpose+"\n\n"+credits))
}

// inform shows a dialog that scrolls if the window is too small for it.
func (d *Dialogs) inform(title string, content fyne.CanvasObject) {
	room := d.kit.Canvas.Size().SubtractWidthHeight(60, d.kit.Scaled(160))
	scroll := container.NewScroll(content)
	scroll.SetMinSize(content.MinSize().Min(room))
	dialog.ShowCustom(title, i18n.T("Close"), scroll, d.parent)
}
