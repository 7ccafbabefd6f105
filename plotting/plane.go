package plotting

import (
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"perceptron-lab/model/i18n"
)

// Plane is the main picture: the points, and what a classifier makes of them at one step.
type Plane struct {
	Points  Points
	Axes    [2]int // the features along them; with one feature, the second is −1
	Limits  Limits
	Current int       // the row that is being presented, or NoRow
	Wrong   []int32   // the rows to ring
	Radius  vg.Length // of a marker; 0 to suit their number

	Classifier Classifier   // after the step; it gives the tints
	Before     Classifier   // nil if the step changed nothing
	Pocket     Classifier   // nil if none is kept
	Repeating  []Classifier // those that a cycling run goes through
	Rivals     []Rival      // both learners of a comparison, whose lines replace the Classifier's

	UnitNames   []string // if there are several scores, and each is a unit's that has a line of its own
	HiddenUnits bool     // the scores are hidden units', whose lines are drawn faintly
	WeightArrow bool     // w is normal to the line, as the axes are the unit's own inputs

	Proof   *Proof // nil to leave the class guessing
	Handles []Point

	Title, Note string
	Footer      string // empty for none
	AxisNames   [2]string
	ClassNames  []string // for the legend; nil to leave them out
	NoClassName string   // for the legend; empty to leave it out
}

// Rival is one of two learners that are compared.
type Rival struct {
	Name       string
	Classifier Classifier
}

// tickLabelHeight is the room under an area for the labels of its horizontal axis.
const tickLabelHeight = 24

// Viewport is how the plane maps to a canvas of this extent.
func (s *Plane) Viewport(canvas vg.Rectangle) Viewport {
	const headerHeight, footerHeight, rightMargin = 42, 24, 18
	area := vg.Rectangle{
		Min: canvas.Min.Add(pt(s.Limits.leftMargin(), tickLabelHeight)),
		Max: canvas.Max.Sub(pt(rightMargin, headerHeight)),
	}
	area.Min.Y += s.legend(Light).height(area.Size().X)
	if s.Footer != "" {
		area.Min.Y += footerHeight
	}
	return newViewport(s.Limits, area)
}

// Draw implements Picture.
func (s *Plane) Draw(c draw.Canvas, theme *Theme) {
	p := painter{c, theme}
	v := s.Viewport(c.Rectangle)
	now := regionsOf(s.Classifier, &v)
	(&tints{regions: now, area: v.Area}).draw(p)
	s.background(&v, now, theme).draw(p)
	s.drawForeground(p, &v, now, s.appendWrongPlaces(nil, &v))
}

func (s *Plane) render(r *Renderer, p painter) {
	v := s.Viewport(p.Rectangle)
	now := regionsOf(s.Classifier, &v)
	r.drawBackground(s.background(&v, now, p.Theme), &tints{regions: now, area: v.Area}, p.Theme)
	r.places = s.appendWrongPlaces(r.places[:0], &v)
	s.drawForeground(p, &v, now, r.places)
}

// PointRadius is the size of the markers.
func (s *Plane) PointRadius() vg.Length {
	if s.Radius > 0 {
		return s.Radius
	}
	return markerRadius(s.Points.Rows())
}

// Place is where a row's point falls on the canvas.
func (s *Plane) Place(v *Viewport, row int) vg.Point { return v.Place(s.Points.project(row, s.Axes)) }

// RowAt is the point under the pointer, or NoRow. The points may be an edit ahead of the picture's own.
func (s *Plane) RowAt(v *Viewport, points Points, at vg.Point) int {
	radius := s.PointRadius() + 3
	nearest := NoRow
	leastSquared := radius * radius
	for row := range points.Rows() {
		gap := v.Place(points.project(row, s.Axes)).Sub(at)
		if gap.Dot(gap) <= leastSquared {
			nearest = row
			leastSquared = gap.Dot(gap)
		}
	}
	return nearest
}

// LineHandles are two places in sight by which to drag the line of a linear classifier.
// The positive side is on the left, going from the first to the second.
func (s *Plane) LineHandles(v *Viewport) []Point {
	line := fitConics(v, s.Classifier.Scores)[0]
	from, to, found := line.segmentIn(inset(v.Area, 20))
	if !found {
		from, to = pt(v.Area.Min.X, v.Area.Max.Y), pt(v.Area.Max.X, v.Area.Min.Y)
	} else if onTheLeft := from.Add(perpendicular(to.Sub(from))); line.at(onTheLeft) < 0 {
		from, to = to, from
	}
	var handles []Point
	for _, share := range []vg.Length{0.15, 0.85} {
		x, y := v.Data(between(from, to, share))
		handles = append(handles, Point{x, y})
	}
	return handles
}

func (s *Plane) appendWrongPlaces(places []vg.Point, v *Viewport) []vg.Point {
	for _, row := range s.Wrong {
		if at := v.Place(s.Points.project(int(row), s.Axes)); v.Contains(at) {
			places = append(places, at)
		}
	}
	return places
}

// drawForeground draws what changes from step to step.
func (s *Plane) drawForeground(p painter, v *Viewport, now regions, wrong []vg.Point) {
	radius := s.PointRadius()
	if s.Current != NoRow {
		if at := s.Place(v, s.Current); v.Contains(at) {
			p.halo(at, haloRadius(radius))
			p.markers(int(s.Points.Class[s.Current]), max(radius, 4), at)
		}
	}
	p.rings(radius, wrong)
	s.drawEarlierLines(p, v)
	s.drawLines(p, v, now)
	s.drawArrow(p, v, now)
	if s.Repeating != nil { // named here, as a longer legend would move the axes
		p.label(i18n.T("red: the lines that repeat"), smallText, p.Alarm, v.Area.Max.Sub(pt(8, 14)), alignRight)
	}
	p.footer(s.Footer, v.Area)
	for _, handle := range s.Handles {
		if at := v.placePoint(handle); v.Contains(at) {
			p.fill(circle(at, 10), p.Accent)
			p.fill(circle(at, 6.5), p.Paper)
		}
	}
	p.header(s.Title, s.Note, v.Area)
}
