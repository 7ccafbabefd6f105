package plotting

import (
	"image/color"
	"math"

	"perceptron-lab/model/explain"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// pen is a canvas and a look, with the few strokes that all pictures are made of.
type pen struct {
	draw.Canvas
	*Theme
}

// Where text stands relative to its anchor.
const (
	left   = 0
	centre = 0.5
	right  = 1
)

func pt(x, y vg.Length) vg.Point { return vg.Point{X: x, Y: y} }

func length(v vg.Point) vg.Length { return vg.Length(math.Hypot(float64(v.X), float64(v.Y))) }

func unit(v vg.Point) vg.Point { return v.Scale(1 / length(v)) }

func between(a, b vg.Point, share vg.Length) vg.Point { return a.Add(b.Sub(a).Scale(share)) }

func inset(r vg.Rectangle, by vg.Length) vg.Rectangle {
	return vg.Rectangle{Min: r.Min.Add(pt(by, by)), Max: r.Max.Sub(pt(by, by))}
}

func inside(r vg.Rectangle, p vg.Point) bool {
	return p.X >= r.Min.X && p.X <= r.Max.X && p.Y >= r.Min.Y && p.Y <= r.Max.Y
}

// write puts one line of text with its middle at the anchor's height, and gives its width.
func (p pen) write(text string, l letters, ink color.Color, at vg.Point, align vg.Length) vg.Length {
	text = explain.Printable(text)
	width := l.width(text)
	p.SetColor(ink)
	p.FillString(l.face(), pt(at.X-align*width, at.Y-0.36*l.size), text)
	return width
}

// tag is text on a patch of paper, to be read over anything.
func (p pen) tag(text string, l letters, ink color.Color, at vg.Point, align vg.Length) {
	width := l.width(text)
	from := pt(at.X-align*width-4, at.Y-0.7*l.size)
	p.fill(vg.Rectangle{Min: from, Max: from.Add(pt(width+8, 1.4*l.size))}.Path(), withAlpha(p.Paper, 0.85))
	p.write(text, l, ink, at, align)
}

func (p pen) fill(path vg.Path, ink color.Color) {
	p.SetColor(ink)
	p.Fill(path)
}

func (p pen) stroke(path vg.Path, style draw.LineStyle) {
	if len(path) > 0 {
		p.SetLineStyle(style)
		p.Stroke(path)
	}
}

func (p pen) line(style draw.LineStyle, through ...vg.Point) { p.stroke(chain(through...), style) }

func (p pen) arrow(style draw.LineStyle, from, to vg.Point) {
	size := 7 + 2.5*style.Width
	along := unit(to.Sub(from)).Scale(size)
	neck, across := to.Sub(along), pt(-along.Y, along.X).Scale(0.45)
	p.line(style, from, neck.Add(along.Scale(0.2)))
	p.fill(polygon(to, neck.Add(across), neck.Sub(across)), style.Color)
}

func solid(ink color.Color, width vg.Length) draw.LineStyle {
	return draw.LineStyle{Color: ink, Width: width}
}

func dashed(ink color.Color, width vg.Length, dashes ...vg.Length) draw.LineStyle {
	return draw.LineStyle{Color: ink, Width: width, Dashes: dashes}
}

func chain(through ...vg.Point) vg.Path {
	path := make(vg.Path, 0, len(through)+1)
	for i, p := range through {
		if i == 0 {
			path.Move(p)
		} else {
			path.Line(p)
		}
	}
	return path
}

func polygon(corners ...vg.Point) vg.Path {
	path := chain(corners...)
	if len(path) > 0 {
		path.Close()
	}
	return path
}

func circle(at vg.Point, radius vg.Length) vg.Path { return appendCircle(nil, at, radius, 1) }

func appendCircle(path vg.Path, at vg.Point, radius vg.Length, turn float64) vg.Path {
	path.Move(pt(at.X+radius, at.Y))
	path.Arc(at, radius, 0, turn*math.Pi) // in halves, as some back ends take a whole turn for none
	path.Arc(at, radius, turn*math.Pi, turn*math.Pi)
	path.Close()
	return path
}

// ring is a band to fill: its inner edge runs the other way, which leaves the hole.
func ring(at vg.Point, radius, width vg.Length) vg.Path {
	return appendCircle(circle(at, radius+width/2), at, radius-width/2, -1)
}

// stamper is a canvas with a quick way to fill one shape in many places.
type stamper interface {
	Stamp(shape vg.Path, places []vg.Point)
}

// fewPoints is how many markers are drawn one by one, each exactly in its place.
const fewPoints = 40

// stamp fills a shape at each of the places.
func (p pen) stamp(shape func(at vg.Point) vg.Path, ink color.Color, places []vg.Point) {
	p.SetColor(ink)
	if quick, ok := p.Canvas.Canvas.(stamper); ok && len(places) > fewPoints {
		quick.Stamp(shape(vg.Point{}), places)
		return
	}
	for _, at := range places {
		p.Fill(shape(at))
	}
}
