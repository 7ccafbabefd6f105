package plotting

import (
	"math"

	"gonum.org/v1/plot/vg"
)

func pt(x, y vg.Length) vg.Point { return vg.Point{X: x, Y: y} }

func length(v vg.Point) vg.Length { return vg.Length(math.Hypot(float64(v.X), float64(v.Y))) }

func normalize(v vg.Point) vg.Point { return v.Scale(1 / length(v)) }

// perpendicular is v turned a quarter to the left.
func perpendicular(v vg.Point) vg.Point { return pt(-v.Y, v.X) }

// between is the place that lies a share of the way from a to b.
func between(a, b vg.Point, share vg.Length) vg.Point { return a.Add(b.Sub(a).Scale(share)) }

// zeroBetween is where a linear function is zero, from its values at a and b.
func zeroBetween(a, b vg.Point, atA, atB float64) vg.Point {
	return between(a, b, vg.Length(atA/(atA-atB)))
}

func inset(r vg.Rectangle, by vg.Length) vg.Rectangle {
	return vg.Rectangle{Min: r.Min.Add(pt(by, by)), Max: r.Max.Sub(pt(by, by))}
}

func inside(r vg.Rectangle, p vg.Point) bool {
	return p.X >= r.Min.X && p.X <= r.Max.X && p.Y >= r.Min.Y && p.Y <= r.Max.Y
}

func squareAround(centre vg.Point, halfSide vg.Length) vg.Rectangle {
	return inset(vg.Rectangle{Min: centre, Max: centre}, -halfSide)
}

func cornersOf(r vg.Rectangle) []vg.Point {
	return []vg.Point{r.Min, pt(r.Max.X, r.Min.Y), r.Max, pt(r.Min.X, r.Max.Y)}
}

// clip is the part of a convex polygon, or of a segment, that lies in a rectangle.
func clip(corners []vg.Point, r vg.Rectangle) []vg.Point {
	edges := [4]conic{{origin: r.Min, x: 1}, {origin: r.Min, y: 1}, {origin: r.Max, x: -1}, {origin: r.Max, y: -1}}
	for _, edge := range edges {
		corners = edge.positivePart(corners)
	}
	return corners
}

func clippedSegment(from, to vg.Point, r vg.Rectangle) vg.Path {
	return polyline(clip([]vg.Point{from, to}, r)...)
}

func polyline(through ...vg.Point) vg.Path {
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
	path := polyline(corners...)
	if len(path) > 0 {
		path.Close()
	}
	return path
}

// The angle of half a circle, each way round.
const (
	anticlockwise = math.Pi
	clockwise     = -math.Pi
)

func circle(at vg.Point, radius vg.Length) vg.Path {
	return appendCircle(nil, at, radius, anticlockwise)
}

// appendCircle draws it in halves, as some back ends take a whole turn for none.
func appendCircle(path vg.Path, at vg.Point, radius vg.Length, halfTurn float64) vg.Path {
	path.Move(pt(at.X+radius, at.Y))
	path.Arc(at, radius, 0, halfTurn)
	path.Arc(at, radius, halfTurn, halfTurn)
	path.Close()
	return path
}

// ring is a band to fill: its inner edge runs the other way, which leaves the hole.
func ring(at vg.Point, radius, width vg.Length) vg.Path {
	return appendCircle(circle(at, radius+width/2), at, radius-width/2, clockwise)
}
