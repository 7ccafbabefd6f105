package plotting

import (
	"image/color"
	"strconv"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"perceptron-lab/model/analysis"
)

func (l *Theme) bandStyle() draw.LineStyle { return solid(l.Good, 1.5) }

// drawProof draws the hulls, and the band between them or the points to blame.
func (s *Plane) drawProof(p pen, v *Viewport) {
	f := s.Proof
	if f == nil || f.Separation == nil {
		return
	}
	if f.Band != nil {
		drawBand(p, v, f.Band)
	}
	for class, hull := range f.Hulls {
		corners := make([]vg.Point, len(hull))
		for i, corner := range hull {
			corners[i] = v.Place(corner[0], corner[1])
		}
		p.shape(corners, v.Area, solid(p.Class(class), 1.5), 0.16)
	}
	if f.Witness != nil {
		s.drawWitness(p, v, f.Witness)
	}
}

// shape draws as much of a convex polygon as is in the area.
func (p pen) shape(corners []vg.Point, area vg.Rectangle, style draw.LineStyle, opacity float64) {
	p.fill(polygon(clip(corners, area)...), withAlpha(color.RGBAModel.Convert(style.Color).(color.RGBA), opacity))
	for i, corner := range corners {
		p.segment(style, corner, corners[(i+1)%len(corners)], area)
	}
}

func (p pen) segment(style draw.LineStyle, from, to vg.Point, area vg.Rectangle) {
	p.line(style, clip([]vg.Point{from, to}, area)...)
}

func drawBand(p pen, v *Viewport, band *analysis.Band) {
	across := analysis.Point{band.To[0] - band.From[0], band.To[1] - band.From[1]}
	edges := conics(v, func(x, y float64) []float64 {
		beyond := func(edge analysis.Point) float64 { return (x-edge[0])*across[0] + (y-edge[1])*across[1] }
		return []float64{beyond(band.From), -beyond(band.To)}
	})
	p.fill(polygon(edges[1].positivePart(edges[0].positivePart(cornersOf(v.Area)))...), withAlpha(p.Good, 0.16))
	p.stroke(append(edges[0].trace(v.Area), edges[1].trace(v.Area)...), p.bandStyle())
}

func (s *Plane) drawWitness(p pen, v *Viewport, witness []analysis.Share) {
	var corners [2][]vg.Point
	var meeting vg.Point
	for _, share := range witness {
		at, class := s.Place(v, share.Row), s.Data.Class[share.Row]
		corners[class], meeting = append(corners[class], at), meeting.Add(at.Scale(vg.Length(share.Share/2)))
		if v.Contains(at) {
			p.fill(circle(at, s.PointRadius()+8), withAlpha(p.Class(int(class)), 0.35))
		}
	}
	if !s.Planar() {
		return
	}
	for class, shape := range corners {
		p.shape(shape, v.Area, solid(p.Class(class), 4), 0.2)
	}
	if v.Contains(meeting) {
		p.fill(ring(meeting, 17, 4), p.Alarm)
	}
}

// numberWitness names the points that the proof cites, where not all points are numbered.
func (s *Plane) numberWitness(p pen, v *Viewport) {
	for i := 0; s.Proof.Inseparable() && i < len(s.Proof.Witness); i++ {
		row := s.Proof.Witness[i].Row
		if at := s.Place(v, row); v.Contains(at) {
			p.tag(strconv.Itoa(row+1), letters{13, true}, p.Ink, at.Add(pt(14, 16)), left)
		}
	}
}
