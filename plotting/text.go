package plotting

import (
	"image/color"

	"gonum.org/v1/plot/vg"
)

// alignment is the share of a text's width that lies to the left of its anchor.
type alignment vg.Length

const (
	alignLeft   alignment = 0
	alignCentre alignment = 0.5
	alignRight  alignment = 1
)

// text draws one line with its middle at the anchor's height, and gives its width.
func (p painter) text(text string, style textStyle, ink color.Color, at vg.Point, align alignment) vg.Length {
	text = printable(text)
	width := style.width(text)
	p.SetColor(ink)
	p.FillString(style.face(), pt(at.X-vg.Length(align)*width, at.Y-0.36*style.size), text)
	return width
}

// label is text on a patch of paper, to be read over anything.
func (p painter) label(text string, style textStyle, ink color.Color, at vg.Point, align alignment) {
	width := style.width(text)
	corner := pt(at.X-vg.Length(align)*width-4, at.Y-0.7*style.size)
	patch := vg.Rectangle{Min: corner, Max: corner.Add(pt(width+8, 1.4*style.size))}
	p.fill(patch.Path(), withAlpha(p.Paper, 0.85))
	p.text(text, style, ink, at, align)
}

// fittedText starts at a place and stays within a width: in smaller type if it must, and then cut short.
func (p painter) fittedText(text string, style textStyle, ink color.Color, at vg.Point, width vg.Length) {
	style = style.shrinkToFit(text, width)
	p.text(style.truncate(text, width), style, ink, at, alignLeft)
}

// header stands above an area, with the title on the left and the note on the right.
func (p painter) header(title, note string, area vg.Rectangle) {
	room := area.Size().X
	y := area.Max.Y + 20
	titleStyle := boldText(19)
	noteStyle := plainText(14)
	for titleStyle.size > 12 && titleStyle.width(title)+noteStyle.width(note)+16 > room {
		titleStyle.size--
		noteStyle.size = max(noteStyle.size-0.5, 11)
	}
	titleWidth := p.text(titleStyle.truncate(title, room), titleStyle, p.Ink, pt(area.Min.X, y), alignLeft)
	room -= titleWidth + 12
	p.text(noteStyle.truncate(note, room), noteStyle, p.Faint, pt(area.Max.X, y), alignRight)
}

// footer stands at the foot of the canvas, under an area.
func (p painter) footer(text string, area vg.Rectangle) {
	if text != "" {
		p.fittedText(text, plainText(14), p.Ink, pt(area.Min.X, p.Min.Y+15), area.Size().X)
	}
}
