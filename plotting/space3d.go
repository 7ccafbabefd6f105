package plotting

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Space3D shows three inputs as a space, in which each unit's boundary is a flat plane.
type Space3D struct {
	Point   func(row int) r3.Vec
	Class   []uint8 // of each row
	Classes int     // how many there are
	Current int     // the row that is being presented, or NoRow
	Wrong   []int32 // in order

	Boundaries []FlatPlane // at least one
	Turn, Tilt float64     // radians from the usual view

	Title, Note string
	Footer      string // empty for none
	AxisNames   [3]string
}

// FlatPlane is where Normal·v + Offset = 0.
type FlatPlane struct {
	Normal r3.Vec
	Offset float64
}

func (f FlatPlane) at(v r3.Vec) float64 { return r3.Dot(f.Normal, v) + f.Offset }

// camera puts the points in a cube from −1 to 1, and projects that cube on the canvas.
type camera struct {
	middle, halfSize  r3.Vec // of the cube, in the inputs' units
	right, up, toward r3.Vec // the viewer's directions
	centre            vg.Point
	scale             vg.Length
}

func (s Space3D) bounds() (low, high r3.Vec) {
	for row := range s.Class {
		v := s.Point(row)
		if row == 0 {
			low, high = v, v
		}
		low = r3.Vec{X: min(low.X, v.X), Y: min(low.Y, v.Y), Z: min(low.Z, v.Z)}
		high = r3.Vec{X: max(high.X, v.X), Y: max(high.Y, v.Y), Z: max(high.Z, v.Z)}
	}
	return low, high
}

func (s Space3D) camera(area vg.Rectangle) *camera {
	const usualTurn, usualTilt = 0.45, 0.3
	low, high := s.bounds()
	half := r3.Scale(0.65, r3.Sub(high, low)) // more than half, for room around the points
	turnSin, turnCos := math.Sincos(s.Turn + usualTurn)
	tiltSin, tiltCos := math.Sincos(s.Tilt + usualTilt)
	right := r3.Vec{X: turnCos, Y: turnSin}
	up := r3.Vec{X: -turnSin * tiltSin, Y: turnCos * tiltSin, Z: tiltCos}
	return &camera{
		middle:   r3.Scale(0.5, r3.Add(low, high)),
		halfSize: r3.Vec{X: cmp.Or(half.X, 1), Y: cmp.Or(half.Y, 1), Z: cmp.Or(half.Z, 1)},
		right:    right,
		up:       up,
		toward:   r3.Cross(right, up),
		centre:   between(area.Min, area.Max, 0.5),
		scale:    min(area.Size().X, area.Size().Y) / 3.3,
	}
}

func (c *camera) pointInCube(point r3.Vec) r3.Vec {
	v := r3.Sub(point, c.middle)
	return r3.Vec{X: v.X / c.halfSize.X, Y: v.Y / c.halfSize.Y, Z: v.Z / c.halfSize.Z}
}

func (c *camera) planeInCube(f FlatPlane) FlatPlane {
	normal := r3.Vec{X: f.Normal.X * c.halfSize.X, Y: f.Normal.Y * c.halfSize.Y, Z: f.Normal.Z * c.halfSize.Z}
	return FlatPlane{Normal: normal, Offset: f.at(c.middle)}
}

// project is where a place in the cube falls on the canvas.
func (c *camera) project(v r3.Vec) vg.Point {
	return c.centre.Add(pt(vg.Length(r3.Dot(v, c.right)), vg.Length(r3.Dot(v, c.up))).Scale(c.scale))
}

// cubeEdges begins with the three that leave the lowest corner, along x, y and z.
func cubeEdges() (edges [][2]r3.Vec) {
	// A corner's number has a bit for each axis.
	corner := func(number int) r3.Vec {
		coordinate := func(axis int) float64 { return float64(2*(number>>axis&1) - 1) }
		return r3.Vec{X: coordinate(0), Y: coordinate(1), Z: coordinate(2)}
	}
	for number := range 8 {
		for axis := range 3 {
			if neighbour := number | 1<<axis; neighbour != number {
				edges = append(edges, [2]r3.Vec{corner(number), corner(neighbour)})
			}
		}
	}
	return edges
}

// section is the polygon in which a plane cuts the cube.
func (c *camera) section(plane FlatPlane) vg.Path {
	var corners []vg.Point
	var sum vg.Point
	for _, edge := range cubeEdges() {
		if atFrom, atTo := plane.at(edge[0]), plane.at(edge[1]); (atFrom > 0) != (atTo > 0) {
			corner := zeroBetween(c.project(edge[0]), c.project(edge[1]), atFrom, atTo)
			corners = append(corners, corner)
			sum = sum.Add(corner)
		}
	}
	angleFromMiddle := func(p vg.Point) float64 {
		p = p.Sub(sum.Scale(1 / vg.Length(len(corners))))
		return math.Atan2(float64(p.Y), float64(p.X))
	}
	slices.SortFunc(corners, func(a, b vg.Point) int { return cmp.Compare(angleFromMiddle(a), angleFromMiddle(b)) })
	return polygon(corners...)
}

// Draw implements Picture.
func (s Space3D) Draw(c draw.Canvas, theme *Theme) {
	p := painter{c, theme}
	area := inset(c.Rectangle, 14)
	area.Max.Y -= 28
	p.header(s.Title, s.Note, area)
	p.footer(s.Footer, area)
	camera := s.camera(area)
	for i, edge := range cubeEdges() {
		from, to := camera.project(edge[0]), camera.project(edge[1])
		p.line(solid(p.Shade(0.25), 1), from, to)
		if i < len(s.AxisNames) {
			p.arrow(solid(p.Faint, 1.2), from, to)
			p.label(s.AxisNames[i], plainText(15), p.Ink, between(from, to, 1.08), alignCentre)
		}
	}

	first := camera.planeInCube(s.Boundaries[0])
	facesViewer := r3.Dot(first.Normal, camera.toward) > 0
	isInFront := func(v r3.Vec) bool { return (first.at(v) > 0) == facesViewer }
	s.drawPoints(p, camera, func(v r3.Vec) bool { return !isInFront(v) })
	for _, boundary := range s.Boundaries {
		section := camera.section(camera.planeInCube(boundary))
		p.fill(section, withAlpha(p.Shade(0.3), 0.5))
		p.stroke(section, solid(p.Ink, 2))
	}
	s.drawPoints(p, camera, isInFront)
}

func (s Space3D) drawPoints(p painter, camera *camera, wanted func(inCube r3.Vec) bool) {
	radius := markerRadius(len(s.Class))
	places := make([][]vg.Point, s.Classes)
	var wrong []vg.Point
	for row, class := range s.Class {
		v := camera.pointInCube(s.Point(row))
		if !wanted(v) {
			continue
		}
		at := camera.project(v)
		places[class] = append(places[class], at)
		if len(s.Class) <= fewPoints {
			onFloor := camera.project(r3.Vec{X: v.X, Y: v.Y, Z: -1})
			p.line(dashed(p.Class(int(class)), 1, 3, 3), at, onFloor)
		}
		if row == s.Current {
			p.halo(at, haloRadius(radius))
		}
		if _, isWrong := slices.BinarySearch(s.Wrong, int32(row)); isWrong {
			wrong = append(wrong, at)
		}
	}
	for class := range places {
		p.markers(class, radius, places[class]...)
	}
	p.rings(radius, wrong)
}
