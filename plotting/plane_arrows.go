package plotting

import (
	"gonum.org/v1/plot/vg"

	"perceptron-lab/model/i18n"
)

// straightLine is the boundary, if that is known to be one straight line.
func straightLine(now regions) (line *conic, found bool) {
	r, bySigns := now.(*signRegions)
	if !bySigns || r.scores() != 1 || r.traits.Decision != ByEverySign {
		return nil, false
	}
	line = &r.conicScores[0]
	return line, line.isLinear() && !line.isConstant()
}

// drawArrow stands w on a straight line, or points to the line if that is out of sight.
func (s *Plane) drawArrow(p painter, v *Viewport, now regions) {
	line, found := straightLine(now)
	if !found {
		return
	}
	from, to, inSight := line.segmentIn(v.Area)
	if !inSight {
		p.pointToLine(line, v.Area)
		return
	}
	if !s.WeightArrow || !s.Limits.Equal { // on unequal scales w would not look normal to the line
		return
	}
	direction := line.normal()
	if foot, fits := s.arrowFoot(v, from, to, direction); fits {
		p.arrow(solid(p.Ink, 2), foot, foot.Add(direction.Scale(arrowLength)))
		p.text("w", boldText(16), p.Ink, foot.Add(direction.Scale(arrowLabelDistance)), alignCentre)
	}
}

const (
	arrowLength        = 56
	arrowLabelDistance = 68
)

// arrowFoot is the first of a few places on a segment where w covers no point, or else the first where it fits.
func (s *Plane) arrowFoot(v *Viewport, from, to, direction vg.Point) (foot vg.Point, fits bool) {
	if from.X > to.X || (from.X == to.X && from.Y > to.Y) {
		from, to = to, from
	}
	for _, share := range []vg.Length{0.75, 0.25, 0.5, 0.88, 0.12} {
		candidate := between(from, to, share)
		if !inside(inset(v.Area, 12), candidate.Add(direction.Scale(arrowLabelDistance))) {
			continue
		}
		if s.isClearAround(v, candidate.Add(direction.Scale(38))) {
			return candidate, true
		}
		if !fits {
			foot = candidate
			fits = true
		}
	}
	return foot, fits
}

// isClearAround reports whether no point is near a place. A crowd is not searched, as that has no clear place.
func (s *Plane) isClearAround(v *Viewport, at vg.Point) bool {
	if s.Points.Rows() > fewPoints {
		return true
	}
	for row := range s.Points.Rows() {
		if length(s.Place(v, row).Sub(at)) < 54 {
			return false
		}
	}
	return true
}

// pointToLine shows at the edge of an area which way a line lies. The line's origin is the area's centre.
func (p painter) pointToLine(line *conic, area vg.Rectangle) {
	direction := line.normal()
	if line.c > 0 {
		direction = direction.Scale(-1)
	}
	half := inset(area, 10).Size().Scale(0.5)
	toEdge := min(half.X/max(direction.X, -direction.X), half.Y/max(direction.Y, -direction.Y))
	tip := line.origin.Add(direction.Scale(toEdge))
	p.arrow(p.afterStyle(), tip.Sub(direction.Scale(34)), tip)

	text := i18n.T("the line is this way")
	halfWidth := smallText.width(text) / 2
	room := inset(area, 14)
	at := tip.Sub(direction.Scale(48))
	at.X = max(room.Min.X+halfWidth, min(at.X-direction.X*halfWidth, room.Max.X-halfWidth))
	p.label(text, smallText, p.Ink, at, alignCentre)
}
