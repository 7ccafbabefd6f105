package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"gonum.org/v1/plot/vg"

	"perceptron-lab/plotting"
)

// text is a sheet that scrolls when even small type would not fit. Only the part
// in sight is drawn, as a picture higher than OpenGL's largest texture comes out black.
type text struct {
	*picture
	content *fyne.Container
	scroll  *container.Scroll
	spacer  *canvas.Rectangle // as high as the whole sheet, if that scrolls
	sheet   plotting.TextBlock
}

func newText(d *desk) *text {
	t := &text{picture: newPicture(d), spacer: canvas.NewRectangle(nil)}
	t.scroll = container.NewVScroll(t.spacer)
	t.scroll.OnScrolled = func(fyne.Position) { t.draw() }
	t.content = container.New(arranged(func(_ []fyne.CanvasObject, size fyne.Size) {
		t.picture.Resize(size)
		t.scroll.Resize(t.picture.Size()) // in whole pixels too, or it would scroll by a fraction
		t.measure()
	}), t.picture, t.scroll)
	return t
}

func (t *text) object() fyne.CanvasObject { return t.content }

func (t *text) write(sheet plotting.TextBlock) {
	t.sheet = sheet
	t.measure()
}

func (t *text) measure() {
	size := t.scroll.Size()
	least := t.desk.sheetHeight(t.sheet, max(size.Width, 100), plotting.SmallestType)
	if least <= size.Height {
		least = 0
	}
	if t.spacer.MinSize().Height != max(least, 1) {
		t.spacer.SetMinSize(fyne.NewSize(1, max(least, 1)))
		t.scroll.Refresh()
	}
	t.draw()
}

func (t *text) draw() {
	if hidden := t.spacer.MinSize().Height - t.scroll.Size().Height; hidden > 0 {
		top := whole(min(t.scroll.Offset.Y, hidden)) / t.desk.style.zoom
		t.update(plotting.Excerpt{TextBlock: t.sheet, Top: vg.Length(top)})
	} else {
		t.update(t.sheet)
	}
}
