package plotting

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// WeightSpace is the path of one unit's weights over two of them.
type WeightSpace struct {
	*explain.Snapshot
	Trail []model.Waypoint
	Facts *analysis.Facts // may be nil
	Unit  int
	Axes  [2]int
}

// optimum is the bottom of ADALINE's error surface, if that surface is what to show, and else nil.
func (s WeightSpace) optimum() []float64 {
	if s.Facts == nil || s.Facts.Optimum == nil || s.Settings.Rule.Loss != model.LeastSquares {
		return nil
	}
	return s.Facts.Optimum[s.Unit]
}

// errorAt is the unit's mean squared error with these weights.
func (s WeightSpace) errorAt(w []float64) float64 { return s.Surface().At(s.Unit, w) }

// slice holds the other weights at the optimum, so that the contours stand still, or else where they are now.
func (s WeightSpace) slice() model.Slice {
	if optimum := s.optimum(); optimum != nil {
		return model.Slice{Axes: s.Axes, Through: s.Shown(optimum)}
	}
	return model.Slice{Axes: s.Axes, Through: s.Shown(s.Step.After[s.Unit])}
}

// WeightsAt is all the unit's weights at a place in the picture.
func (s WeightSpace) WeightsAt(x, y float64) []float64 { return s.Shown(s.slice().At(x, y)) }

func (s WeightSpace) project(w []float64) (x, y float64) {
	return model.Slice{Axes: s.Axes}.Project(s.Shown(w))
}

// Viewport fits the whole path, but of one that blows up only its beginning.
func (s WeightSpace) Viewport(canvas vg.Rectangle) Viewport {
	var low, high [2]float64
	include := func(w []float64) {
		x, y := s.project(w)
		low, high = [2]float64{min(low[0], x), min(low[1], y)}, [2]float64{max(high[0], x), max(high[1], y)}
	}
	far := math.Inf(1)
	if optimum := s.optimum(); optimum != nil {
		include(optimum)
		far = 30 * (s.errorAt(s.Weights[s.Unit]) + 1)
	}
	for _, point := range s.Trail {
		if s.optimum() == nil || s.errorAt(point.Weights[s.Unit]) <= far {
			include(point.Weights[s.Unit])
		}
	}
	view := fitBox(low, high, thinnestStrip, false)
	view.Width, view.Height = 1.15*view.Width, 1.15*view.Height
	area := vg.Rectangle{Min: canvas.Min.Add(pt(view.labelRoom(), 24)), Max: canvas.Max.Sub(pt(14, 0))}
	area.Max.Y -= 24
	return view.on(area)
}

func (s WeightSpace) caption(solved bool) string {
	var held []string
	for i, w := range s.slice().Through {
		if i != s.Axes[0] && i != s.Axes[1] && len(held) < 3 {
			held = append(held, s.UnitWeight(s.Learner, s.Unit, i)+" = "+s.Number(w))
		}
	}
	text := i18n.T("A line per point; green: all right.")
	switch {
	case s.optimum() != nil:
		text = i18n.T("Rings: equal error. ★: the least.")
	case s.Settings.Rule.Feedback == model.FromNet:
		text = ""
	case !solved:
		text = i18n.T("A line per point; nowhere here are all right.")
	}
	if held != nil {
		text += " " + i18n.T("Slice at %s", strings.Join(held, ", ")+strings.Repeat(" …", min(max(s.Width-5, 0), 1)))
	}
	return text
}

// Draw implements Picture.
func (s WeightSpace) Draw(c draw.Canvas, theme *Theme) {
	p, v := pen{c, theme}, s.Viewport(c.Rectangle)
	s.drawStill(p, &v)
	s.drawMoving(p, &v)
}

func (s WeightSpace) render(r *Renderer, p pen) {
	v := s.Viewport(p.Rectangle)
	if r.facts != s.Facts {
		r.facts, r.holds = s.Facts, stillKey{}
	}
	r.keep(p.Theme, fmt.Sprint(v, s.Axes, s.Unit, s.Bias), func(p pen) { s.drawStill(p, &v) })
	r.restore(p.Theme, nil)
	s.drawMoving(p, &v)
}

func (s WeightSpace) drawStill(p pen, v *Viewport) {
	p.axes(v, s.UnitWeight(s.Learner, s.Unit, s.Axes[0]), s.UnitWeight(s.Learner, s.Unit, s.Axes[1]))
	optimum := s.optimum()
	if optimum == nil {
		return
	}
	surface := conics(v, func(x, y float64) []float64 { return []float64{s.errorAt(s.WeightsAt(x, y)) - s.errorAt(optimum)} })[0]
	highest := 0.0
	for _, corner := range cornersOf(v.Area) {
		highest = max(highest, surface.at(corner))
	}
	for _, share := range []float64{0.02, 0.05, 0.1, 0.18, 0.3, 0.45, 0.62, 0.8} {
		contour := surface
		contour.c -= highest * share * share
		p.stroke(contour.trace(v.Area), solid(withAlpha(p.Accent, 0.55), 1.2))
	}
	p.fill(marker(5, v.Place(s.project(optimum)), 7), p.Good)
}

func (s WeightSpace) drawMoving(p pen, v *Viewport) {
	caption, room := s.caption(s.Settings.Rule.Feedback != model.FromNet && s.drawConstraints(p, v)), p.Size().X-24
	l := small.shrunk(caption, room)
	p.write(l.cut(caption, room), l, p.Faint, pt(p.Min.X+14, p.Max.Y-12), left)
	var places []vg.Point
	for _, point := range s.Trail {
		if point.Step <= s.Step.Number {
			places = append(places, v.Place(s.project(point.Weights[s.Unit])))
		}
	}
	now := v.Place(s.project(s.Step.After[s.Unit]))
	var path vg.Path
	for i, to := range append(places[1:], now) {
		path = append(path, chain(clip([]vg.Point{places[i], to}, v.Area)...)...)
	}
	if v.Contains(places[0]) {
		p.write(i18n.T("start"), small, p.Faint, places[0].Add(pt(-6, 10)), right)
	}
	p.stroke(path, solid(p.Ink, 1.6))
	places = slices.DeleteFunc(places, func(at vg.Point) bool { return !v.Contains(at) || len(s.Trail) > fewPoints })
	p.stamp(func(at vg.Point) vg.Path { return circle(at, 2.8) }, p.Ink, places)
	if v.Contains(now) {
		p.halo(now, 7)
		p.fill(circle(now, 3), p.Ink)
	}
}

// drawConstraints draws the line on which each point's net is zero, and the region on the right side of them all.
// It reports whether any of that region is in sight.
func (s WeightSpace) drawConstraints(p pen, v *Viewport) bool {
	weights := conics(v, s.WeightsAt)
	constraint := func(row int) conic {
		sum, side := conic{origin: weights[0].origin, c: -s.Settings.DeadZone}, math.Copysign(1, s.Learner.Target(s.Unit, row)-0.5)
		for i, x := range s.Inputs(row) {
			sum.c, sum.x, sum.y = sum.c+side*x*weights[i].c, sum.x+side*x*weights[i].x, sum.y+side*x*weights[i].y
		}
		return sum
	}
	region := cornersOf(v.Area)
	for row := 0; row < s.Data.Rows() && len(region) > 0; row++ {
		line := constraint(row)
		region = line.positivePart(region)
	}
	p.fill(polygon(region...), withAlpha(p.Good, 0.3))
	for row := range s.Data.Rows() {
		style := solid(withAlpha(p.Class(int(s.Data.Class[row])), 0.7), 1.1)
		if row == s.Step.Row {
			style = solid(p.HaloEdge, 2.5)
		} else if s.Data.Rows() > fewPoints {
			continue
		}
		line := constraint(row)
		p.stroke(line.trace(v.Area), style)
		if from, to, found := line.crossing(inset(v.Area, 8)); found && s.Data.Rows() <= 8 {
			p.tag(strconv.Itoa(row+1), small, p.Faint, between(from, to, 0.06*vg.Length(row+1)), centre)
		}
	}
	return len(region) > 0
}
