package plotting

import (
	"image/color"

	"gonum.org/v1/plot/vg/draw"
)

func (t *Theme) afterStyle() draw.LineStyle      { return solid(t.Ink, 3) }
func (t *Theme) beforeStyle() draw.LineStyle     { return dashed(t.Faint, 1.8, 8, 6) }
func (t *Theme) rivalStyle(i int) draw.LineStyle { return solid(t.learnerColour(i), 3) }
func (t *Theme) pocketStyle() draw.LineStyle     { return dashed(t.Good, 3, 16, 5) }
func (t *Theme) deadZoneStyle() draw.LineStyle   { return dashed(t.Ink, 1.2, 2, 4) }
func (t *Theme) hiddenStyle() draw.LineStyle     { return solid(withAlpha(t.Ink, 0.3), 1) }

// repeatingStyle is fainter the more lines there are, or they would hide all else.
func (t *Theme) repeatingStyle(lines int) draw.LineStyle {
	return solid(withAlpha(t.Alarm, min(0.6, 0.1+2/float64(lines+1))), 1.6)
}

// unitStyle is thin where the units decide together, and so have a boundary apart from their own lines.
func (s *Plane) unitStyle(theme *Theme, unit int) draw.LineStyle {
	colours := []color.RGBA{theme.Accent, theme.Second, theme.Good, theme.Alarm, theme.HaloEdge, theme.Faint}
	switch s.Classifier.Traits().Decision {
	case ByLargest:
		return solid(theme.Class(unit), 1.4)
	case ByEverySign:
		return solid(colours[unit%len(colours)], 3)
	}
	return solid(colours[unit%len(colours)], 1.4)
}

// unitsWithLines names the units whose own lines are drawn. In a comparison those would be too many.
func (s *Plane) unitsWithLines() []string {
	if s.Rivals != nil {
		return nil
	}
	return s.UnitNames
}

// hasOwnBoundary is false where the rivals' lines or the units' lines show the boundary already.
func (s *Plane) hasOwnBoundary() bool {
	return s.Rivals == nil && (s.UnitNames == nil || s.Classifier.Traits().Decision != ByEverySign)
}

// hasDeadZoneLines is only for a lone unit. The tints show the dead zones of several.
func (s *Plane) hasDeadZoneLines() bool {
	return s.Classifier.Traits().DeadZone > 0 && s.UnitNames == nil
}

func (p painter) boundary(c Classifier, v *Viewport, style draw.LineStyle) {
	if c != nil {
		p.stroke(regionsOf(c, v).boundary(), style)
	}
}

// drawEarlierLines draws the boundaries of weights from earlier in the run.
func (s *Plane) drawEarlierLines(p painter, v *Viewport) {
	p.boundary(s.Before, v, p.beforeStyle())
	p.boundary(s.Pocket, v, p.pocketStyle())
	for _, repeating := range s.Repeating {
		p.boundary(repeating, v, p.repeatingStyle(len(s.Repeating)))
	}
}

// drawLines draws the network as it is after the step.
func (s *Plane) drawLines(p painter, v *Viewport, now regions) {
	if s.hasDeadZoneLines() {
		zone := s.Classifier.Traits().DeadZone
		p.stroke(now.levelCurve(0, zone).trace(v.Area), p.deadZoneStyle())
		p.stroke(now.levelCurve(0, -zone).trace(v.Area), p.deadZoneStyle())
	}
	for unit := range s.unitsWithLines() {
		p.stroke(now.levelCurve(unit, 0).trace(v.Area), s.unitStyle(p.Theme, unit))
	}
	if s.hasOwnBoundary() {
		p.stroke(now.boundary(), p.afterStyle())
	}
	for i, rival := range s.Rivals {
		p.boundary(rival.Classifier, v, p.rivalStyle(i))
	}
}
