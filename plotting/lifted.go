package plotting

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// Lifted shows three inputs as a space, in which each unit's boundary is a flat plane.
type Lifted struct {
	*explain.Snapshot
	Turn, Tilt float64 // radians from the usual view
	Figure     bool
}

// stage maps a cube from −1 to 1, which holds the points, to the canvas.
type stage struct {
	middle, half      r3.Vec // of the inputs
	right, up, toward r3.Vec
	centre            vg.Point
	scale             vg.Length
}

func vec(x []float64) r3.Vec { return r3.Vec{X: x[1], Y: x[2], Z: x[3]} }

func (s Lifted) stage(area vg.Rectangle) stage {
	var low, high [4]float64
	for row := range s.Data.Rows() {
		for i, x := range s.Inputs(row) {
			if row == 0 {
				low[i], high[i] = x, x
			}
			low[i], high[i] = min(low[i], x), max(high[i], x)
		}
	}
	half := make([]float64, 4)
	for i := range half {
		half[i] = cmp.Or(0.65*(high[i]-low[i]), 1)
	}
	turnSin, turnCos := math.Sincos(s.Turn + 0.45)
	tiltSin, tiltCos := math.Sincos(s.Tilt + 0.3)
	right, up := r3.Vec{X: turnCos, Y: turnSin}, r3.Vec{X: -turnSin * tiltSin, Y: turnCos * tiltSin, Z: tiltCos}
	return stage{
		r3.Scale(0.5, r3.Add(vec(low[:]), vec(high[:]))), vec(half), right, up, r3.Cross(right, up),
		between(area.Min, area.Max, 0.5), min(area.Size().X, area.Size().Y) / 3.3,
	}
}

func (g *stage) inCube(x []float64) r3.Vec {
	v := r3.Sub(vec(x), g.middle)
	return r3.Vec{X: v.X / g.half.X, Y: v.Y / g.half.Y, Z: v.Z / g.half.Z}
}

func (g *stage) place(v r3.Vec) vg.Point {
	return g.centre.Add(pt(vg.Length(r3.Dot(v, g.right)), vg.Length(r3.Dot(v, g.up))).Scale(g.scale))
}

// plane is a unit's net in the cube: normal·v + offset.
func (g *stage) plane(w []float64, cut float64) (normal r3.Vec, offset float64) {
	return r3.Vec{X: w[1] * g.half.X, Y: w[2] * g.half.Y, Z: w[3] * g.half.Z}, w[0] - cut + r3.Dot(vec(w), g.middle)
}

func cubeEdges() (edges [][2]r3.Vec) {
	corner := func(i int) r3.Vec { return r3.Vec{X: float64(i&1*2 - 1), Y: float64(i&2 - 1), Z: float64(i&4/2 - 1)} }
	for i := range 8 {
		for _, bit := range []int{1, 2, 4} {
			if i&bit == 0 {
				edges = append(edges, [2]r3.Vec{corner(i), corner(i | bit)})
			}
		}
	}
	return edges
}

// section is where a plane cuts the cube.
func (g *stage) section(normal r3.Vec, offset float64) vg.Path {
	var corners []vg.Point
	var sum vg.Point
	for _, edge := range cubeEdges() {
		if u, v := r3.Dot(normal, edge[0])+offset, r3.Dot(normal, edge[1])+offset; (u > 0) != (v > 0) {
			at := between(g.place(edge[0]), g.place(edge[1]), vg.Length(u/(u-v)))
			corners, sum = append(corners, at), sum.Add(at)
		}
	}
	angle := func(p vg.Point) float64 {
		p = p.Sub(sum.Scale(1 / vg.Length(len(corners))))
		return math.Atan2(float64(p.Y), float64(p.X))
	}
	slices.SortFunc(corners, func(a, b vg.Point) int { return cmp.Compare(angle(a), angle(b)) })
	return polygon(corners...)
}

// Draw implements Picture.
func (s Lifted) Draw(c draw.Canvas, theme *Theme) {
	p, area := pen{c, theme}, inset(c.Rectangle, 14)
	area.Max.Y -= 28
	if title, _ := s.Caption(s.Learner, s.Step.After); s.Figure {
		p.header(title, "", area)
		p.footer(s.Progress(), area)
	} else {
		p.header(i18n.T("With three inputs, the boundary is a flat plane"), i18n.T("drag to turn"), area)
	}
	g := s.stage(area)
	for i, edge := range cubeEdges() {
		p.line(solid(p.Shade(0.25), 1), g.place(edge[0]), g.place(edge[1]))
		if i < 3 { // the three that meet at the lowest corner
			p.arrow(solid(p.Faint, 1.2), g.place(edge[0]), g.place(edge[1]))
			p.tag(s.InputSymbol(s.Learner, i+1), letters{size: 15}, p.Ink, between(g.place(edge[0]), g.place(edge[1]), 1.08), centre)
		}
	}
	normal, offset := g.plane(s.Step.After[0], s.Settings.Threshold())
	inFront := func(v r3.Vec) bool { return (r3.Dot(normal, v)+offset > 0) == (r3.Dot(normal, g.toward) > 0) }
	s.drawPoints(p, &g, func(v r3.Vec) bool { return !inFront(v) })
	for _, weights := range s.Step.After {
		section := g.section(g.plane(weights, s.Settings.Threshold()))
		p.fill(section, withAlpha(p.Shade(0.3), 0.5))
		p.stroke(section, solid(p.Ink, 2))
	}
	s.drawPoints(p, &g, inFront)
}

func (s Lifted) drawPoints(p pen, g *stage, wanted func(r3.Vec) bool) {
	radius := (&Plane{Snapshot: s.Snapshot}).PointRadius()
	places, wrong := make([][]vg.Point, len(s.Data.Classes)), []vg.Point(nil)
	for row, class := range s.Data.Class {
		v := g.inCube(s.Inputs(row))
		if !wanted(v) {
			continue
		}
		at := g.place(v)
		if places[class] = append(places[class], at); s.Data.Rows() <= fewPoints {
			p.line(dashed(p.Class(int(class)), 1, 3, 3), at, g.place(r3.Vec{X: v.X, Y: v.Y, Z: -1}))
		}
		if row == s.Step.Row {
			p.halo(at, 2*radius+4)
		}
		if _, is := slices.BinarySearch(s.WrongNow, int32(row)); is {
			wrong = append(wrong, at)
		}
	}
	for class := range places {
		p.mark(class, radius, places[class]...)
	}
	p.ringAll(radius, wrong)
}
