package plotting

import (
	"image"
	"math"

	"gonum.org/v1/plot/vg"

	"perceptron-lab/plotting/screen"
)

// markers gives each class a shape, so that colour is never the only difference.
// Each is a regular polygon or star, about as heavy as a disc of radius 1.
var markers = []struct {
	corners      int
	outer, inner vg.Length // inner is 0 for a polygon
	turn         float64
}{
	{3, 1.35, 0, math.Pi / 2},
	{}, // a disc
	{4, 1.25, 0, math.Pi / 4},
	{4, 1.3, 0, 0},
	{3, 1.35, 0, -math.Pi / 2},
	{10, 1.4, 0.62, math.Pi / 2},
}

func marker(class int, at vg.Point, radius vg.Length) vg.Path {
	// Past six classes the shapes shift against the colours, so that pairs stay distinct.
	m := markers[(class+class/len(markers))%len(markers)]
	if m.corners == 0 {
		return circle(at, radius)
	}
	corners := make([]vg.Point, m.corners)
	for i := range corners {
		reach := m.outer
		if m.inner > 0 && i%2 == 1 {
			reach = m.inner
		}
		sin, cos := math.Sincos(m.turn + 2*math.Pi*float64(i)/float64(m.corners))
		corners[i] = at.Add(pt(vg.Length(cos), vg.Length(sin)).Scale(reach * radius))
	}
	return polygon(corners...)
}

// mark draws points of one class, with an edge of paper where they are large enough for it.
func (p pen) mark(class int, radius vg.Length, places ...vg.Point) {
	if radius > 4 {
		p.stamp(func(at vg.Point) vg.Path { return marker(class, at, radius+1.6) }, p.Paper, places)
	}
	p.stamp(func(at vg.Point) vg.Path { return marker(class, at, radius) }, p.Class(class), places)
}

// MarkerImage is a class's marker on a transparent ground, for buttons and menus.
func MarkerImage(class int, theme *Theme) image.Image {
	var canvas screen.Canvas
	canvas.Reset(image.Pt(64, 64), 1)
	canvas.SetColor(theme.Class(class))
	canvas.Fill(marker(class, pt(32, 30), 22))
	return canvas.Image()
}
