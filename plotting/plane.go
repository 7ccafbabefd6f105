package plotting

import (
	"fmt"
	"strconv"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/explain"
)

// Plane is the main picture: the points, and what a learner makes of them at one moment.
type Plane struct {
	*explain.Snapshot
	Slice  model.Slice
	Limits Limits

	Rivals  []Rival         // both learners of a comparison, of which Moment is one
	Proof   *analysis.Facts // nil to leave the class guessing
	Handles []Point

	Figure bool      // it has no window around it, so it names the classes and the step itself
	Radius vg.Length // of a point; 0 to suit their number
}

// Rival is one of two learners that are compared.
type Rival struct {
	*explain.Snapshot
	Name string
}

// Rivals names two learners, and is nil for one.
func Rivals(snapshots []*explain.Snapshot, name func(trial int) string) (rivals []Rival) {
	for trial := 0; len(snapshots) > 1 && trial < len(snapshots); trial++ {
		rivals = append(rivals, Rival{snapshots[trial], name(trial)})
	}
	return rivals
}

// Viewport is how the plane maps to a canvas of this extent.
func (s *Plane) Viewport(canvas vg.Rectangle) Viewport {
	const header, ticks, margin = 42, 24, 18
	area := vg.Rectangle{Min: canvas.Min.Add(pt(s.Limits.labelRoom(), ticks)), Max: canvas.Max.Sub(pt(margin, header))}
	area.Min.Y += s.legend(Light).height(area.Size().X)
	if s.Figure {
		area.Min.Y += 24
	}
	return s.Limits.on(area)
}

// Draw implements Picture.
func (s *Plane) Draw(c draw.Canvas, theme *Theme) {
	p, v := pen{c, theme}, s.Viewport(c.Rectangle)
	regions := s.regions(&v)
	s.tints(regions).paint(p)
	s.drawStill(p, &v)
	s.drawMoving(p, &v, regions, nil)
}

func (s *Plane) render(r *Renderer, p pen) {
	v := s.Viewport(p.Rectangle)
	if r.data != s.Data || r.facts != s.Proof || !r.hidden.Equal(s.FeatureMap.Hidden) {
		r.data, r.facts, r.hidden, r.holds = s.Data, s.Proof, s.FeatureMap.Hidden, stillKey{}
	}
	content := fmt.Sprint(s.Slice.Axes, s.Input, s.Radius, s.Limits, s.FeatureMap.Mean != nil, s.Settings.Add, s.legend(p.Theme).texts())
	r.keep(p.Theme, content, func(p pen) { s.drawStill(p, &v) })
	regions := s.regions(&v)
	r.restore(p.Theme, s.tints(regions))
	r.scratch = s.drawMoving(p, &v, regions, r.scratch)
}

func (s *Plane) borders(v *Viewport, l *model.Learner, w model.Weights) []conic {
	return conics(v, func(x, y float64) []float64 { return l.Scores(w, s.Slice.At(x, y)) })
}

func (s *Plane) regions(v *Viewport) *regions { return s.regionsOf(v, s.Learner, s.Step.After) }

// PointRadius is the size of the markers: large for a lecture's few, small for a crowd.
func (s *Plane) PointRadius() vg.Length {
	switch rows := s.Data.Rows(); {
	case s.Radius > 0:
		return s.Radius
	case rows <= numberedPoints:
		return 8.5
	case rows <= 200:
		return 5.5
	case rows <= 2000:
		return 3.5
	}
	return 2
}

// numberedPoints is the most points that are shown with their row numbers.
const numberedPoints = 16

// Place is where a row's point falls on the canvas.
func (s *Plane) Place(v *Viewport, row int) vg.Point {
	return v.Place(s.Slice.Project(s.Data.Row(row)))
}

// RowAt is the point under the pointer, or −1. The data may be an edit ahead of the picture.
func (s *Plane) RowAt(v *Viewport, data *model.Data, at vg.Point) int {
	reach := s.PointRadius() + 3
	found, least := -1, reach*reach
	for row := range data.Rows() {
		if gap := v.Place(s.Slice.Project(data.Row(row))).Sub(at); gap.Dot(gap) <= least {
			found, least = row, gap.Dot(gap)
		}
	}
	return found
}

// drawStill draws what training does not change.
func (s *Plane) drawStill(p pen, v *Viewport) {
	p.axes(v, s.axisName(0), s.axisName(1))
	s.legend(p.Theme).draw(p, pt(v.Area.Min.X, v.Area.Min.Y-24), v.Area.Size().X)
	if s.FeatureMap.Hidden != nil {
		for _, border := range s.borders(v, s.Learner, nil) {
			p.stroke(border.trace(v.Area), p.hiddenStyle())
		}
	}
	s.drawProof(p, v)
	places := make([][]vg.Point, len(s.Data.Classes))
	for row, class := range s.Data.Class {
		if at := s.Place(v, row); v.Contains(at) {
			places[class] = append(places[class], at)
		}
	}
	for class := len(places) - 1; class >= 0; class-- {
		p.mark(class, s.PointRadius(), places[class]...)
	}
	if s.Data.Rows() <= numberedPoints {
		s.numberPoints(p, v)
	} else {
		s.numberWitness(p, v)
	}
}

func (s *Plane) axisName(axis int) string {
	if s.Slice.Axes[axis] < 0 {
		return ""
	}
	return s.Feature(s.Data, s.Slice.Axes[axis])
}

// numberPoints gives points that share a place one label.
func (s *Plane) numberPoints(p pen, v *Viewport) {
	labels := map[vg.Point]string{}
	for row := range s.Data.Rows() {
		labels[s.Place(v, row)] += ", " + strconv.Itoa(row+1)
	}
	for row := range s.Data.Rows() {
		at := s.Place(v, row)
		if label := labels[at]; label != "" && v.Contains(at) {
			p.write(label[2:], small, p.Faint, at.Add(pt(21, 12)), left)
			delete(labels, at)
		}
	}
}
