package plotting

import (
	"image/color"
	"strconv"

	"gonum.org/v1/plot/vg"
)

// Proof shows on the plane why two classes can be separated, or why they cannot.
type Proof struct {
	Hulls [2][]Point // each class's convex hull
	Band  *Band      // between the hulls, if they do not meet

	// Witnesses are some points of each class whose weighted means are the same, which no line can separate.
	Witnesses []Witness
	// MeetInPlane says that those means are a place in this plane, and not in some space of more inputs.
	MeetInPlane bool
}

// Band is the strip that runs across the gap between two points.
type Band struct{ From, To Point }

// Witness is a row and its weight in its class's mean.
type Witness struct {
	Row   int
	Share float64
}

func (b *planeBackground) drawProof(p painter) {
	v := &b.viewport
	if b.proof.Band != nil {
		b.proof.Band.draw(p, v)
	}
	for class, hull := range b.proof.Hulls {
		corners := make([]vg.Point, len(hull))
		for i, corner := range hull {
			corners[i] = v.placePoint(corner)
		}
		p.convexPolygon(corners, v.Area, p.Class(class), 1.5, 0.16)
	}
	if b.proof.Witnesses != nil {
		b.drawWitnesses(p)
	}
}

// convexPolygon draws as much of one as is in the area, with an edge so wide and a fill of this alpha.
func (p painter) convexPolygon(corners []vg.Point, area vg.Rectangle, ink color.RGBA, edge vg.Length, alpha float64) {
	p.fill(polygon(clip(corners, area)...), withAlpha(ink, alpha))
	for i, corner := range corners {
		p.stroke(clippedSegment(corner, corners[(i+1)%len(corners)], area), solid(ink, edge))
	}
}

func (b *Band) draw(p painter, v *Viewport) {
	across := Point{b.To[0] - b.From[0], b.To[1] - b.From[1]}
	// Both of these are positive within the band.
	edges := fitConics(v, func(x, y float64) []float64 {
		beyond := func(edge Point) float64 { return (x-edge[0])*across[0] + (y-edge[1])*across[1] }
		return []float64{beyond(b.From), -beyond(b.To)}
	})
	corners := cornersOf(v.Area)
	var lines vg.Path
	for _, edge := range edges {
		corners = edge.positivePart(corners)
		lines = append(lines, edge.trace(v.Area)...)
	}
	p.fill(polygon(corners...), withAlpha(p.Good, 0.16))
	p.stroke(lines, solid(p.Good, 1.5))
}

func (b *planeBackground) drawWitnesses(p painter) {
	v := &b.viewport
	var places [2][]vg.Point
	var mean vg.Point
	for _, witness := range b.proof.Witnesses {
		at := b.place(witness.Row)
		class := int(b.points.Class[witness.Row])
		places[class] = append(places[class], at)
		mean = mean.Add(at.Scale(vg.Length(witness.Share / 2))) // each class's shares add up to 1
		if v.Contains(at) {
			p.fill(circle(at, b.radius+8), withAlpha(p.Class(class), 0.35))
		}
	}
	if !b.proof.MeetInPlane {
		return
	}
	for class, corners := range places {
		p.convexPolygon(corners, v.Area, p.Class(class), 4, 0.2)
	}
	if v.Contains(mean) {
		p.fill(ring(mean, 17, 4), p.Alarm)
	}
}

// numberWitnesses names the points that the proof cites, where not all points are numbered.
func (b *planeBackground) numberWitnesses(p painter) {
	for _, witness := range b.proof.Witnesses {
		if at := b.place(witness.Row); b.viewport.Contains(at) {
			p.label(strconv.Itoa(witness.Row+1), boldText(13), p.Ink, at.Add(pt(14, 16)), alignLeft)
		}
	}
}
