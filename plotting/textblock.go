package plotting

import (
	"image/color"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// TextBlock is text that changes with every step. It is drawn here and not with
// Fyne's labels, which keep each string they have shown as a texture for a minute.
type TextBlock []Paragraph

// Paragraph is wrapped text, with a label in the margin if it has one.
type Paragraph struct {
	Label string
	Text  string
	Value string // follows the text, in bold
	Kind  Kind
}

// Kind is a paragraph's part in its block.
type Kind int

// The kinds of paragraph.
const (
	Body Kind = iota
	Heading
	Aside
)

// The range of a block's type.
const (
	SmallestType = 13
	UsualType    = 14.5
	LargestType  = 15
)

const textBlockMargin = 14

// Height is the room that the block needs at a width and a size of type.
func (b TextBlock) Height(width, size vg.Length) vg.Length {
	return b.layOut(width, size, Light, func(string, textStyle, color.Color, vg.Point) {})
}

// Draw implements Picture. The type is as large as lets all of it fit, within reason.
func (b TextBlock) Draw(c draw.Canvas, theme *Theme) {
	size := vg.Length(LargestType)
	for size > SmallestType && b.Height(c.Size().X, size) > c.Size().Y {
		size -= 0.5
	}
	b.drawFrom(painter{c, theme}, 0, size)
}

// drawFrom leaves out so much of the top.
func (b TextBlock) drawFrom(p painter, top, size vg.Length) {
	b.layOut(p.Size().X, size, p.Theme, func(text string, style textStyle, ink color.Color, at vg.Point) {
		if y := p.Max.Y + top - at.Y; y > p.Min.Y-size && y < p.Max.Y+size {
			p.text(text, style, ink, pt(p.Min.X+at.X, y), alignLeft)
		}
	})
}

// Excerpt is the part of a long block that has been scrolled into sight, in the smallest type.
type Excerpt struct {
	TextBlock TextBlock
	Top       vg.Length // how much is above it
}

// Draw implements Picture.
func (e Excerpt) Draw(c draw.Canvas, theme *Theme) {
	e.TextBlock.drawFrom(painter{c, theme}, e.Top, SmallestType)
}

// putText takes a piece of text and its place, measured right and down from the top left corner.
type putText func(text string, style textStyle, ink color.Color, at vg.Point)

// layOut places each piece of text, and gives the height used.
func (b TextBlock) layOut(width, size vg.Length, theme *Theme, put putText) vg.Length {
	labelStyle := plainText(size - 2)
	var labelWidth vg.Length
	for _, paragraph := range b {
		labelWidth = max(labelWidth, labelStyle.width(paragraph.Label))
	}
	y := vg.Length(8)
	for _, paragraph := range b {
		style, ink := paragraph.Kind.style(size, theme)
		w := wrapper{left: textBlockMargin, right: width - textBlockMargin, lineHeight: 1.36 * style.size, put: put}
		w.at = pt(w.left, y+w.lineHeight/2)
		if paragraph.Label != "" {
			put(paragraph.Label, labelStyle, theme.Faint, w.at)
			w.left += labelWidth + 10
			w.at.X = w.left
		}
		if paragraph.Value == "" {
			w.write(paragraph.Text, style, ink)
		} else {
			for side := range strings.SplitAfterSeq(paragraph.Text, "= ") { // where a formula is best broken
				w.write(side, style, ink)
			}
			w.write(paragraph.Value, boldText(style.size), ink)
		}
		y = w.at.Y + w.lineHeight/2 + 0.3*size
	}
	return y + 4
}

func (k Kind) style(size vg.Length, theme *Theme) (textStyle, color.Color) {
	switch k {
	case Heading:
		return boldText(size + 2), theme.Ink
	case Aside:
		return plainText(size - 1), theme.Faint
	}
	return plainText(size), theme.Ink
}
