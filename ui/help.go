package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model/i18n"
)

func heading(text string) *widget.Label {
	return widget.NewLabelWithStyle(text, fyne.TextAlignLeading, fyne.TextStyle{Bold: true})
}

func (d *desk) showKeys() {
	gestures := []command{
		{name: i18n.T("Add a point"), keys: i18n.T("Click")},
		{name: i18n.T("Add one of the other class"), keys: i18n.T("Right-click, Shift-click")},
		{name: i18n.T("Move it"), keys: i18n.T("Drag a point")},
		{name: i18n.T("Remove it"), keys: i18n.T("Delete over a point")},
		{name: i18n.T("Its menu"), keys: i18n.T("Right-click a point")},
		{name: i18n.T("Pan"), keys: i18n.T("Drag empty space")},
		{name: i18n.T("Zoom"), keys: i18n.T("Wheel")},
		{name: i18n.T("Present"), keys: "F5, Esc"},
		{name: i18n.T("Text size"), keys: "+  −"},
		{name: i18n.T("On or back in a lesson"), keys: "PageDown, PageUp"},
		{name: i18n.T("Paste a table"), keys: "Ctrl+V"},
	}
	columns := container.NewHBox()
	for _, commands := range [][]command{d.timeCommands(), gestures} {
		column := container.New(layout.NewFormLayout())
		for _, c := range commands {
			column.Objects = append(column.Objects, heading(c.keys), widget.NewLabel(c.name))
		}
		columns.Add(column)
	}
	d.inform(i18n.T("Keys and gestures"), columns)
}

func (d *desk) showAbout() {
	d.inform(d.about.Name+" "+d.about.Version, widget.NewLabel(
		i18n.T("Watch a perceptron or an ADALINE learn, step by step.")+"\n\n"+
			i18n.T("Built with Go, Fyne and Gonum. The type is Inter and Noto Sans, under the SIL Open Font License.")))
}

// inform shows a dialog that scrolls if the window is too small for it.
func (d *desk) inform(title string, content fyne.CanvasObject) {
	scroll := container.NewScroll(content)
	scroll.SetMinSize(content.MinSize().Min(d.window.Canvas().Size().SubtractWidthHeight(60, 160*d.style.zoom)))
	dialog.ShowCustom(title, i18n.T("Close"), scroll, d.window)
}
