package plotting

import (
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"perceptron-lab/model/i18n"
)

// WeightSpace is the path of one unit's weights, in the plane of two of them.
type WeightSpace struct {
	Bounds    Box // what must be in sight
	AxisNames [2]string
	SliceNote string // says where the other weights are held

	Path      []Point // from the start, up to this step
	Now       Point
	Waypoints int // in the whole run; if they are few, each has a dot

	// At most one of these is given.
	Surface     *ErrorSurface
	Constraints *Constraints
}

// ErrorSurface is drawn as contours around its lowest point.
type ErrorSurface struct {
	Lowest Point
	// Quadratic is how far the error at a place is above the least. It must be of degree 2.
	Quadratic func(x, y float64) float64
}

// Viewport is how the weights map to a canvas of this extent.
func (s WeightSpace) Viewport(canvas vg.Rectangle) Viewport {
	const captionHeight, rightMargin = 24, 14
	limits := fitBox(s.Bounds, maxAspectOfOneUnit, 0.2)
	limits.Width, limits.Height = 1.15*limits.Width, 1.15*limits.Height
	return newViewport(limits, vg.Rectangle{
		Min: canvas.Min.Add(pt(limits.leftMargin(), tickLabelHeight)),
		Max: canvas.Max.Sub(pt(rightMargin, captionHeight)),
	})
}

// Draw implements Picture.
func (s WeightSpace) Draw(c draw.Canvas, theme *Theme) {
	p := painter{c, theme}
	v := s.Viewport(c.Rectangle)
	s.background(&v).draw(p)
	s.drawForeground(p, &v)
}

func (s WeightSpace) render(r *Renderer, p painter) {
	v := s.Viewport(p.Rectangle)
	r.drawBackground(s.background(&v), nil, p.Theme)
	s.drawForeground(p, &v)
}

// weightBackground is the part of a WeightSpace that training does not change.
type weightBackground struct {
	viewport  Viewport
	axisNames [2]string
	surface   *conic // nil for none
	lowest    Point
}

func (s WeightSpace) background(v *Viewport) *weightBackground {
	b := &weightBackground{viewport: *v, axisNames: s.AxisNames}
	if s.Surface != nil {
		height := func(x, y float64) []float64 { return []float64{s.Surface.Quadratic(x, y)} }
		b.surface = &fitConics(v, height)[0]
		b.lowest = s.Surface.Lowest
	}
	return b
}

func (b *weightBackground) draw(p painter) {
	v := &b.viewport
	p.namedAxes(v, b.axisNames)
	if b.surface == nil {
		return
	}
	highest := 0.0
	for _, corner := range cornersOf(v.Area) {
		highest = max(highest, b.surface.at(corner))
	}
	// These are shares of the way out to the highest corner, and the error grows as their square.
	for _, share := range []float64{0.02, 0.05, 0.1, 0.18, 0.3, 0.45, 0.62, 0.8} {
		p.stroke(b.surface.shifted(highest*share*share).trace(v.Area), solid(withAlpha(p.Accent, 0.55), 1.2))
	}
	p.fill(starShape.path(v.placePoint(b.lowest), 7), p.Good)
}

func (s WeightSpace) drawForeground(p painter, v *Viewport) {
	caption := ""
	if s.Surface != nil {
		caption = i18n.T("Rings: equal error. ★: the least.")
	} else if s.Constraints != nil {
		caption = s.Constraints.draw(p, v)
	}
	if s.SliceNote != "" {
		caption += " " + s.SliceNote
	}
	p.fittedText(caption, smallText, p.Faint, pt(p.Min.X+14, p.Max.Y-12), p.Size().X-24)
	s.drawPath(p, v)
}

func (s WeightSpace) drawPath(p painter, v *Viewport) {
	places := make([]vg.Point, len(s.Path), len(s.Path)+1)
	for i, waypoint := range s.Path {
		places[i] = v.placePoint(waypoint)
	}
	now := v.placePoint(s.Now)
	var path vg.Path
	for i, to := range append(places[1:], now) {
		path = append(path, clippedSegment(places[i], to, v.Area)...)
	}
	if start := places[0]; v.Contains(start) {
		p.text(i18n.T("start"), smallText, p.Faint, start.Add(pt(-6, 10)), alignRight)
	}
	p.stroke(path, solid(p.Ink, 1.6))
	if s.Waypoints <= fewPoints {
		p.dots(2.8, p.Ink, slices.DeleteFunc(places, func(at vg.Point) bool { return !v.Contains(at) }))
	}
	if v.Contains(now) {
		p.halo(now, 7)
		p.fill(circle(now, 3), p.Ink)
	}
}
