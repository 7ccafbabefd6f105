package plotting

import (
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// legend flows along the bottom of a picture, outside the data.
type legend []legendEntry

type legendEntry struct {
	text   string
	symbol legendSymbol
}

// legendSymbol is a small copy of what an entry explains.
type legendSymbol interface {
	draw(p painter, at vg.Point)
}

type (
	lineSymbol    draw.LineStyle
	markerSymbol  struct{ class int }
	haloSymbol    struct{}
	ringSymbol    struct{}
	noClassSymbol struct{}
)

func (s lineSymbol) draw(p painter, at vg.Point) {
	if len(s.Dashes) > 0 { // shorter, so that several show
		s.Dashes = []vg.Length{s.Dashes[0] * 0.6, s.Dashes[1] * 0.5}
	}
	p.line(draw.LineStyle(s), at.Sub(pt(10, 0)), at.Add(pt(10, 0)))
}

func (s markerSymbol) draw(p painter, at vg.Point) { p.markers(s.class, 5, at) }

func (haloSymbol) draw(p painter, at vg.Point) { p.halo(at, 6) }

func (ringSymbol) draw(p painter, at vg.Point) { p.fill(ring(at, 6, 1.6), p.Ink) }

func (noClassSymbol) draw(p painter, at vg.Point) {
	box := squareAround(at, 6).Path()
	p.fill(box, p.Tint(NoClass))
	p.stroke(box, solid(p.Faint, 1))
}

const (
	legendLineHeight  = 20
	legendSymbolWidth = 26
)

// layOut visits each entry with its offset from the top left corner, and gives the height of them all.
func (l legend) layOut(width vg.Length, visit func(entry legendEntry, offset vg.Point)) vg.Length {
	at := pt(0, -legendLineHeight/2)
	for _, entry := range l {
		entry.text = smallText.truncate(entry.text, width-legendSymbolWidth)
		entryWidth := legendSymbolWidth + smallText.width(entry.text)
		if at.X > 0 && at.X+entryWidth > width {
			at = pt(0, at.Y-legendLineHeight)
		}
		visit(entry, at)
		at.X += entryWidth + 16
	}
	return legendLineHeight/2 + 4 - at.Y
}

func (l legend) height(width vg.Length) vg.Length {
	return l.layOut(width, func(legendEntry, vg.Point) {})
}

func (l legend) draw(p painter, topLeft vg.Point, width vg.Length) {
	l.layOut(width, func(entry legendEntry, offset vg.Point) {
		at := topLeft.Add(offset)
		entry.symbol.draw(p, at.Add(pt(10, 0)))
		p.text(entry.text, smallText, p.Faint, at.Add(pt(legendSymbolWidth, 0)), alignLeft)
	})
}
