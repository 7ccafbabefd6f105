package dialogs

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model/i18n"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

// OfferUnsavedWork lists it in a menu, under the File menu's place.
func (d *Dialogs) OfferUnsavedWork(found []workspace.UnsavedWork, restore func(workspace.UnsavedWork) error) {
	items := []*fyne.MenuItem{widgets.LabelItem(i18n.T("Unsaved work, the newest first")), fyne.NewMenuItemSeparator()}
	for _, work := range found {
		items = append(items, d.kit.Item(work.Description, func() { d.kit.Report(restore(work)) }))
	}
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), d.kit.Canvas, fyne.NewPos(8, 30))
}
