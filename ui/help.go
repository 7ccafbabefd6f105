package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/assets/words"
)

func heading(text string) *widget.Label {
	return widget.NewLabelWithStyle(text, fyne.TextAlignLeading, fyne.TextStyle{Bold: true})
}

func (d *desk) showKeys() {
	gestures := []command{
		{name: words.T("Add a point"), keys: words.T("Click")},
		{name: words.T("Add one of the other class"), keys: words.T("Right-click, Shift-click")},
		{name: words.T("Move it"), keys: words.T("Drag a point")},
		{name: words.T("Remove it"), keys: words.T("Delete over a point")},
		{name: words.T("Its menu"), keys: words.T("Right-click a point")},
		{name: words.T("Pan"), keys: words.T("Drag empty space")},
		{name: words.T("Zoom"), keys: words.T("Wheel")},
		{name: words.T("Present"), keys: "F5, Esc"},
		{name: words.T("Text size"), keys: "+  −"},
		{name: words.T("On or back in a lesson"), keys: "PageDown, PageUp"},
		{name: words.T("Paste a table"), keys: "Ctrl+V"},
	}
	columns := container.NewHBox()
	for _, commands := range [][]command{d.timeCommands(), gestures} {
		column := container.New(layout.NewFormLayout())
		for _, c := range commands {
			column.Objects = append(column.Objects, heading(c.keys), widget.NewLabel(c.name))
		}
		columns.Add(column)
	}
	d.inform(words.T("Keys and gestures"), columns)
}

func (d *desk) showAbout() {
	d.inform(d.about.Name+" "+d.about.Version, widget.NewLabel(
		words.T("Watch a perceptron or an ADALINE learn, step by step.")+"\n\n"+
			words.T("Built with Go, Fyne and Gonum. The type is Inter and Noto Sans, under the SIL Open Font License.")))
}

// inform shows a dialog that scrolls if the window is too small for it.
func (d *desk) inform(title string, content fyne.CanvasObject) {
	scroll := container.NewScroll(content)
	scroll.SetMinSize(content.MinSize().Min(d.window.Canvas().Size().SubtractWidthHeight(60, 160*d.style.zoom)))
	dialog.ShowCustom(title, words.T("Close"), scroll, d.window)
}
