package plotting

import (
	"image/color"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// painter is a canvas and a theme, with the few operations that all pictures are made of.
type painter struct {
	draw.Canvas
	*Theme
}

// within is a painter for a part of the canvas.
func (p painter) within(area vg.Rectangle) painter {
	p.Rectangle = area
	return p
}

func solid(ink color.Color, width vg.Length) draw.LineStyle {
	return draw.LineStyle{Color: ink, Width: width}
}

func dashed(ink color.Color, width vg.Length, dashes ...vg.Length) draw.LineStyle {
	return draw.LineStyle{Color: ink, Width: width, Dashes: dashes}
}

func (p painter) fill(path vg.Path, ink color.Color) {
	p.SetColor(ink)
	p.Fill(path)
}

func (p painter) stroke(path vg.Path, style draw.LineStyle) {
	if len(path) > 0 {
		p.SetLineStyle(style)
		p.Stroke(path)
	}
}

func (p painter) line(style draw.LineStyle, through ...vg.Point) {
	p.stroke(polyline(through...), style)
}

func (p painter) arrow(style draw.LineStyle, from, to vg.Point) {
	head := normalize(to.Sub(from)).Scale(7 + 2.5*style.Width)
	base := to.Sub(head)
	across := perpendicular(head).Scale(0.45)
	p.line(style, from, base.Add(head.Scale(0.2)))
	p.fill(polygon(to, base.Add(across), base.Sub(across)), style.Color)
}

// stamper is a canvas with a quick way to fill one shape in many places, each to the nearest pixel.
type stamper interface {
	Stamp(shape vg.Path, places []vg.Point)
}

// fewPoints is how many points can each be given care: an exact place, a line of their own, a dot on a curve.
const fewPoints = 40

// stamp fills a shape at each of the places.
func (p painter) stamp(shape func(at vg.Point) vg.Path, ink color.Color, places []vg.Point) {
	p.SetColor(ink)
	if quick, ok := p.Canvas.Canvas.(stamper); ok && len(places) > fewPoints {
		quick.Stamp(shape(vg.Point{}), places)
		return
	}
	for _, at := range places {
		p.Fill(shape(at))
	}
}

func (p painter) dots(radius vg.Length, ink color.Color, places []vg.Point) {
	p.stamp(func(at vg.Point) vg.Path { return circle(at, radius) }, ink, places)
}
