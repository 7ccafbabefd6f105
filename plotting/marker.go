package plotting

import (
	"image"
	"math"

	"gonum.org/v1/plot/vg"

	"perceptron-lab/plotting/screen"
)

// markerShape is a disc, a regular polygon or a star, about as heavy as a disc of radius 1.
type markerShape struct {
	corners      int       // 0 for a disc
	outer, inner vg.Length // the corners' distances from the centre; inner is 0 but for a star
	angle        float64   // of the first corner
}

var starShape = markerShape{corners: 10, outer: 1.4, inner: 0.62, angle: math.Pi / 2}

// classShapes give each class a shape, so that colour is never the only difference.
var classShapes = []markerShape{
	{corners: 3, outer: 1.35, angle: math.Pi / 2},
	{corners: 0},
	{corners: 4, outer: 1.25, angle: math.Pi / 4},
	{corners: 4, outer: 1.3},
	{corners: 3, outer: 1.35, angle: -math.Pi / 2},
	starShape,
}

// shapeOf shifts the shapes against the colours past six classes, so that the pairs stay distinct.
func shapeOf(class int) markerShape {
	return classShapes[(class+class/len(classShapes))%len(classShapes)]
}

func (m markerShape) path(at vg.Point, radius vg.Length) vg.Path {
	if m.corners == 0 {
		return circle(at, radius)
	}
	corners := make([]vg.Point, m.corners)
	for i := range corners {
		distance := m.outer
		if m.inner > 0 && i%2 == 1 {
			distance = m.inner
		}
		sin, cos := math.Sincos(m.angle + 2*math.Pi*float64(i)/float64(m.corners))
		corners[i] = at.Add(pt(vg.Length(cos), vg.Length(sin)).Scale(distance * radius))
	}
	return polygon(corners...)
}

// markers draws points of one class, with an edge of paper where they are large enough for it.
func (p painter) markers(class int, radius vg.Length, places ...vg.Point) {
	shape := shapeOf(class)
	if radius > 4 {
		p.stamp(func(at vg.Point) vg.Path { return shape.path(at, radius+1.6) }, p.Paper, places)
	}
	p.stamp(func(at vg.Point) vg.Path { return shape.path(at, radius) }, p.Class(class), places)
}

// halo marks the point that is being presented.
func (p painter) halo(at vg.Point, radius vg.Length) {
	p.fill(circle(at, radius+0.8), p.HaloEdge)
	p.fill(circle(at, radius-0.8), p.Halo)
}

func haloRadius(marker vg.Length) vg.Length { return 2*marker + 4 }

// rings mark the points that are wrong, around markers of this radius.
func (p painter) rings(marker vg.Length, places []vg.Point) {
	p.stamp(func(at vg.Point) vg.Path { return ring(at, 1.7*marker+0.9, min(2, marker/3)) }, p.Ink, places)
}

// MarkerImage is a class's marker on a transparent ground, for buttons and menus.
func MarkerImage(class int, theme *Theme) image.Image {
	var canvas screen.Canvas
	canvas.Reset(image.Pt(64, 64), 1)
	canvas.SetColor(theme.Class(class))
	canvas.Fill(shapeOf(class).path(pt(32, 30), 22))
	return canvas.Image()
}
