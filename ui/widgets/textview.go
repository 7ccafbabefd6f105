package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"gonum.org/v1/plot/vg"

	"perceptron-lab/plotting"
)

// TextView shows a block of text, and scrolls when even small type would not fit. Only the
// part in sight is drawn, as a picture higher than OpenGL's largest texture comes out black.
type TextView struct {
	Content *fyne.Container

	kit     *Kit
	picture *Picture
	scroll  *container.Scroll
	spacer  *canvas.Rectangle // as high as the whole text, if that scrolls
	text    plotting.TextBlock
}

// TextView makes an empty one.
func (k *Kit) TextView() *TextView {
	t := &TextView{kit: k, picture: k.Picture(), spacer: canvas.NewRectangle(nil)}
	t.scroll = container.NewVScroll(t.spacer)
	t.scroll.OnScrolled = func(fyne.Position) { t.draw() }
	t.Content = container.New(LayoutFunc(t.layout), t.picture, t.scroll)
	return t
}

func (t *TextView) layout(_ []fyne.CanvasObject, size fyne.Size) {
	t.picture.Resize(size)
	t.scroll.Resize(t.picture.Size()) // in whole pixels too, or it would scroll by a fraction
	t.measure()
}

// Text is all that it shows.
func (t *TextView) Text() plotting.TextBlock { return t.text }

// SetText replaces that.
func (t *TextView) SetText(text plotting.TextBlock) {
	t.text = text
	t.measure()
}

func (t *TextView) measure() {
	size := t.scroll.Size()
	height := t.kit.TextHeight(t.text, max(size.Width, 100), plotting.SmallestType)
	if height <= size.Height {
		height = 1 // there is nothing to scroll
	}
	if t.spacer.MinSize().Height != height {
		t.spacer.SetMinSize(fyne.NewSize(1, height))
		t.scroll.Refresh()
	}
	t.draw()
}

func (t *TextView) draw() {
	hidden := t.spacer.MinSize().Height - t.scroll.Size().Height
	if hidden <= 0 {
		t.picture.SetIfChanged(t.text)
		return
	}
	top := round(min(t.scroll.Offset.Y, hidden)) / t.kit.Style.Zoom
	t.picture.SetIfChanged(plotting.Excerpt{TextBlock: t.text, Top: vg.Length(top)})
}

// TextHeight is the room that a text needs in the window, at a width and a size of type.
func (k *Kit) TextHeight(text plotting.TextBlock, width float32, typeSize vg.Length) float32 {
	if len(text) == 0 {
		return 0
	}
	height := text.Height(vg.Length(width/k.Style.Zoom), typeSize)
	return k.Scaled(float32(height + 1))
}
