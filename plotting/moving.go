package plotting

import (
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"perceptron-lab/model/i18n"
)

func (l *Theme) afterStyle() draw.LineStyle  { return solid(l.Ink, 3) }
func (l *Theme) beforeStyle() draw.LineStyle { return dashed(l.Faint, 1.8, 8, 6) }

func (l *Theme) rivalStyle(i int) draw.LineStyle { return solid(l.learner(i), 3) }
func (l *Theme) pocketStyle() draw.LineStyle     { return dashed(l.Good, 3, 16, 5) }
func (l *Theme) zoneStyle() draw.LineStyle       { return dashed(l.Ink, 1.2, 2, 4) }

// drawMoving draws what changes from step to step. It gives back scratch for the next frame.
func (s *Plane) drawMoving(p pen, v *Viewport, now *regions, scratch []vg.Point) []vg.Point {
	if s.Step.Row >= 0 {
		if at := s.Place(v, s.Step.Row); v.Contains(at) {
			radius := s.PointRadius()
			p.halo(at, 2*radius+4)
			p.mark(int(s.Data.Class[s.Step.Row]), max(radius, 4), at)
		}
	}
	scratch = s.ringWrong(p, v, scratch[:0])
	if s.Step.Updated {
		p.stroke(s.regionsOf(v, s.Learner, s.Step.Before).boundary(), p.beforeStyle())
	}
	if s.Settings.Pocket {
		p.stroke(s.regionsOf(v, s.Learner, s.Step.Pocket.Weights).boundary(), p.pocketStyle())
	}
	repeating := solid(withAlpha(p.Alarm, min(0.6, 0.1+2/float64(len(s.Repeating)+1))), 1.6) // many would hide all else
	for _, weights := range s.Repeating {
		p.stroke(s.regionsOf(v, s.Learner, weights).boundary(), repeating)
	}
	s.drawDeadZone(p, now)
	boundary := s.drawLines(p, v, now)
	if len(now.borders) == 1 && now.everyBorder && now.borders[0].straight() && !now.borders[0].flat() {
		if boundary == nil {
			pointAtLine(p, v, &now.borders[0])
		} else if s.Limits.Equal && s.FeatureMap.Mean == nil && s.Planar() {
			s.weightArrow(p, v, &now.borders[0])
		}
	}
	s.drawExtras(p, v)
	s.drawHeader(p, v)
	return scratch
}

// drawExtras names the repeating lines in the plane itself, as a longer legend would move the axes.
func (s *Plane) drawExtras(p pen, v *Viewport) {
	if s.Repeating != nil {
		p.tag(i18n.T("red: the lines that repeat"), small, p.Alarm, pt(v.Area.Max.X-8, v.Area.Max.Y-14), right)
	}
	if s.Figure {
		p.footer(s.progress(), v.Area)
	}
	for _, handle := range s.Handles {
		if at := v.Place(handle[0], handle[1]); v.Contains(at) {
			p.fill(circle(at, 10), p.Accent)
			p.fill(circle(at, 6.5), p.Paper)
		}
	}
}

// LineHandles are two places on the line, in sight, by which to hold it. The positive side is on the left going from the first to the second.
func (s *Plane) LineHandles(v *Viewport) []Point {
	line := s.borders(v, s.Learner, s.Step.After)[0]
	from, to, found := line.crossing(inset(v.Area, 20))
	if !found {
		from, to = pt(v.Area.Min.X, v.Area.Max.Y), pt(v.Area.Max.X, v.Area.Min.Y)
	} else if along := to.Sub(from); line.at(from.Add(pt(-along.Y, along.X))) < 0 {
		from, to = to, from
	}
	grips := make([]Point, 2)
	grips[0][0], grips[0][1] = v.Data(between(from, to, 0.15))
	grips[1][0], grips[1][1] = v.Data(between(from, to, 0.85))
	return grips
}

func (s *Plane) drawDeadZone(p pen, now *regions) {
	if !s.hasZone() {
		return
	}
	for _, side := range []float64{-1, 1} {
		edge := now.borders[0]
		edge.c += side * s.Settings.DeadZone
		p.stroke(edge.trace(now.area), p.zoneStyle())
	}
}

func (s *Plane) hasZone() bool {
	return s.Settings.DeadZone > 0 && s.Units == 1 && s.FeatureMap.Hidden == nil
}

func (p pen) halo(at vg.Point, radius vg.Length) {
	p.fill(circle(at, radius+0.8), p.HaloEdge)
	p.fill(circle(at, radius-0.8), p.Halo)
}

func (s *Plane) ringWrong(p pen, v *Viewport, places []vg.Point) []vg.Point {
	for _, row := range s.WrongNow {
		if at := s.Place(v, int(row)); v.Contains(at) {
			places = append(places, at)
		}
	}
	p.ringAll(s.PointRadius(), places)
	return places
}

func (p pen) ringAll(radius vg.Length, places []vg.Point) {
	p.stamp(func(at vg.Point) vg.Path { return ring(at, 1.7*radius+0.9, min(2, radius/3)) }, p.Ink, places)
}

// weightArrow stands w on the line, at the first of a few places where it covers nothing.
func (s *Plane) weightArrow(p pen, v *Viewport, line *conic) {
	from, to, _ := line.crossing(v.Area)
	if from.X > to.X || (from.X == to.X && from.Y > to.Y) {
		from, to = to, from
	}
	direction := line.normal()
	isClear := func(foot vg.Point) bool {
		for row := 0; row < s.Data.Rows() && s.Data.Rows() <= fewPoints; row++ {
			if length(s.Place(v, row).Sub(foot.Add(direction.Scale(38)))) < 54 {
				return false
			}
		}
		return true
	}
	var best *vg.Point
	for _, share := range []vg.Length{0.75, 0.25, 0.5, 0.88, 0.12} {
		foot := between(from, to, share)
		if fits := inside(inset(v.Area, 12), foot.Add(direction.Scale(68))); fits && isClear(foot) {
			best = &foot
			break
		} else if fits && best == nil {
			best = &foot
		}
	}
	if best != nil {
		p.arrow(solid(p.Ink, 2), *best, best.Add(direction.Scale(56)))
		p.write("w", letters{16, true}, p.Ink, best.Add(direction.Scale(68)), centre)
	}
}

// pointAtLine shows at the edge which way a line that is out of view lies.
func pointAtLine(p pen, v *Viewport, line *conic) {
	towards := line.normal()
	if line.c > 0 {
		towards = towards.Scale(-1)
	}
	half := inset(v.Area, 10).Size().Scale(0.5)
	tip := line.origin.Add(towards.Scale(min(half.X/max(towards.X, -towards.X), half.Y/max(towards.Y, -towards.Y))))
	p.arrow(p.afterStyle(), tip.Sub(towards.Scale(34)), tip)
	text := i18n.T("the line is this way")
	room := inset(v.Area, 14)
	at, reach := tip.Sub(towards.Scale(48)), small.width(text)/2
	at.X = max(room.Min.X+reach, min(at.X-towards.X*reach, room.Max.X-reach))
	p.tag(text, small, p.Ink, at, centre)
}

func (s *Plane) drawHeader(p pen, v *Viewport) {
	title, note := s.Caption(s.Learner, s.Step.After)
	p.header(title, note, v.Area)
}

// progress names the step, or for two learners how each is doing.
func (s *Plane) progress() string {
	if s.Rivals == nil {
		return s.Progress()
	}
	a, b := s.Rivals[0], s.Rivals[1]
	return i18n.T("Step %d · points wrong: %d for A, %d for B", max(a.Step.Number, b.Step.Number), len(a.WrongNow), len(b.WrongNow))
}

// footer stands at the foot of the canvas, under an area.
func (p pen) footer(text string, area vg.Rectangle) {
	room := area.Size().X
	l := letters{size: 14}.shrunk(text, room)
	p.write(l.cut(text, room), l, p.Ink, pt(area.Min.X, p.Min.Y+15), left)
}

// header stands above an area.
func (p pen) header(title, note string, area vg.Rectangle) {
	room, y := area.Size().X, area.Max.Y+20
	large, plain := letters{19, true}, letters{size: 14}
	for large.size > 12 && large.width(title)+plain.width(note)+16 > room {
		large.size, plain.size = large.size-1, max(plain.size-0.5, 11)
	}
	room -= p.write(large.cut(title, room), large, p.Ink, pt(area.Min.X, y), left) + 12
	p.write(plain.cut(note, room), plain, p.Faint, pt(area.Max.X, y), right)
}
