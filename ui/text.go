package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"perceptron-lab/plotting"
)

// text is a sheet that scrolls when even small type would not fit.
type text struct {
	*picture
	content *fyne.Container
	scroll  *container.Scroll
	sheet   plotting.Sheet
}

func newText(d *desk) *text {
	t := &text{picture: newPicture(d)}
	t.scroll = container.NewVScroll(t.picture)
	t.content = container.New(arranged(func(_ []fyne.CanvasObject, size fyne.Size) {
		t.scroll.Resize(fyne.NewSize(whole(size.Width), whole(size.Height))) // as the picture will be, or it would scroll by a fraction
		t.measure()
	}), t.scroll)
	return t
}

func (t *text) object() fyne.CanvasObject { return t.content }

func (t *text) write(sheet plotting.Sheet) {
	t.sheet = sheet
	t.update(sheet)
	t.measure()
}

func (t *text) measure() {
	size := t.scroll.Size()
	least := t.desk.sheetHeight(t.sheet, max(size.Width, 100), plotting.SmallestType)
	if least <= size.Height {
		least = 0
	}
	if t.least.Height != least {
		t.least.Height = least
		t.scroll.Refresh()
	}
}
