package plotting

import (
	"image/color"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"perceptron-lab/model"
)

// regionsOf divides the plane into the classes that the network gives.
func (s *Plane) regionsOf(v *Viewport, l *model.Learner, w model.Weights) *regions {
	r := &regions{area: v.Area, borders: s.borders(v, l, w)}
	if l.Data.OnePerClass() && l.FeatureMap.Hidden == nil {
		r.byLargest = true
		r.abstains = l.Abstains()
		return r
	}
	r.everyBorder = l.FeatureMap.Hidden == nil && l.Readout() != model.ByVote
	// A unit whose net is zero everywhere has no sides: the rule for ties decides.
	var tied model.UnitMask
	for unit, border := range r.borders {
		if border.flat() && border.c == 0 {
			tied |= 1 << unit
		}
	}
	r.classOf = func(sides model.UnitMask) int {
		switch {
		case tied != 0 && l.Abstains() && l.FeatureMap.Hidden == nil:
			return model.NoClass
		case l.Settings.AtZero == model.Positive:
			sides |= tied
		}
		return l.Region(w, sides)
	}
	return r
}

// tints is the regions of each class. They differ from the lines' sides where there is a dead zone.
func (s *Plane) tints(lines *regions) *regions {
	zone, units := s.Settings.DeadZone, len(lines.borders)
	if zone == 0 || lines.byLargest || s.FeatureMap.Hidden != nil || units > model.MaxUnits/2 {
		return lines
	}
	r := &regions{area: lines.area}
	for _, shift := range []float64{-zone, zone} {
		for _, border := range lines.borders {
			border.c += shift
			r.borders = append(r.borders, border)
		}
	}
	r.classOf = func(sides model.UnitMask) int {
		above, notBelow := sides&(1<<units-1), sides>>units
		switch {
		case above != notBelow && s.Abstains():
			return model.NoClass
		case s.Settings.AtZero == model.Positive:
			return s.Region(s.Step.After, notBelow)
		}
		return s.Region(s.Step.After, above)
	}
	return r
}

// boundary is where the network's answer changes. Behind a vote or a hidden layer, that is only parts of the borders.
func (r *regions) boundary() (path vg.Path) {
	if r.byLargest {
		return r.boundaryByLargest()
	}
	for unit := range r.borders {
		if whole := r.borders[unit].trace(r.area); r.everyBorder {
			path = append(path, whole...)
		} else {
			path = r.appendDeciding(path, unit, whole)
		}
	}
	return path
}

// appendDeciding follows a unit's border in short pieces, and keeps those along which the unit decides the class.
func (r *regions) appendDeciding(path vg.Path, unit int, border vg.Path) vg.Path {
	const pitch = 2
	drawing := false
	for i, part := range border {
		if part.Type == vg.MoveComp {
			drawing = false
			continue
		}
		from := border[i-1].Pos
		pieces := vg.Length(int(length(part.Pos.Sub(from))/pitch) + 1)
		for piece := vg.Length(0); piece < pieces; piece++ {
			sides := r.sidesAt(between(from, part.Pos, (piece+0.5)/pieces))
			decides, end := r.class(sides) != r.class(sides^1<<unit), between(from, part.Pos, (piece+1)/pieces)
			switch {
			case decides && drawing && piece > 0:
				path[len(path)-1].Pos = end
			case decides && drawing:
				path.Line(end)
			case decides:
				path = append(path, chain(between(from, part.Pos, piece/pieces), end)...)
			}
			drawing = decides
		}
	}
	return path
}

func (r *regions) sidesAt(at vg.Point) (sides model.UnitMask) {
	for unit := range r.borders {
		if r.borders[unit].at(at) > 0 {
			sides |= 1 << unit
		}
	}
	return sides
}

// unitInk is the colour of a unit's own line.
func (s *Plane) unitInk(theme *Theme, unit int) color.RGBA {
	if s.Data.Labels == nil && s.Readout() != model.ByVote {
		return theme.Class(unit)
	}
	return []color.RGBA{theme.Accent, theme.Second, theme.Good, theme.Alarm, theme.HaloEdge, theme.Faint}[unit%6]
}

// namesUnits reports whether each unit that learns has a line and a place in the legend.
func (s *Plane) namesUnits() bool {
	return s.Units > 1 && s.FeatureMap.Hidden == nil && s.Rivals == nil
}

// unitsDecideTogether reports whether the boundary is something other than the units' own lines.
func (s *Plane) unitsDecideTogether() bool {
	return s.Readout() != model.BySigns
}

// drawLines draws the network as it is after the step, and gives its boundary.
func (s *Plane) drawLines(p pen, v *Viewport, now *regions) vg.Path {
	boundary := now.boundary()
	for unit := 0; s.namesUnits() && unit < s.Units; unit++ {
		p.stroke(now.borders[unit].trace(v.Area), s.unitStyle(p.Theme, unit))
	}
	if s.Rivals == nil && (!s.namesUnits() || !now.everyBorder) {
		p.stroke(boundary, p.afterStyle())
	}
	for i, rival := range s.Rivals {
		p.stroke(s.regionsOf(v, rival.Learner, rival.Step.After).boundary(), p.rivalStyle(i))
	}
	return boundary
}

func (s *Plane) unitStyle(theme *Theme, unit int) draw.LineStyle {
	if s.unitsDecideTogether() {
		return solid(s.unitInk(theme, unit), 1.4)
	}
	return solid(s.unitInk(theme, unit), 3)
}

func (l *Theme) hiddenStyle() draw.LineStyle { return solid(withAlpha(l.Ink, 0.3), 1) }
