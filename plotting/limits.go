package plotting

import (
	"math"

	"gonum.org/v1/plot/vg"
)

// Limits is the least part of the plane that must be in sight.
type Limits struct {
	X, Y          float64 // the centre
	Width, Height float64
	Equal         bool // one scale for both axes, so that right angles look right
}

// Box is a rectangle in the units of the axes.
type Box struct{ Low, High Point }

// Including is the box, widened if need be to hold a point.
func (b Box) Including(p Point) Box {
	for i := range p {
		b.Low[i], b.High[i] = min(b.Low[i], p[i]), max(b.High[i], p[i])
	}
	return b
}

// How many times as long as it is wide a box may be, and still be shown at one scale.
const (
	maxAspectOfOneUnit  = 15
	maxAspectOfTwoUnits = 4
)

// FitPoints shows a box that holds so many points, with room around them. The axes share a scale unless
// that would squeeze the points into a strip. A thinner strip is accepted where both axes are in the same unit.
func FitPoints(box Box, rows int, sameUnit bool) Limits {
	if rows == 0 {
		return Limits{X: 2, Y: 2, Width: 6, Height: 6, Equal: true}
	}
	margin := 0.2
	if rows <= numberedPoints {
		margin = 0.7
	}
	if sameUnit {
		return fitBox(box, maxAspectOfOneUnit, margin)
	}
	return fitBox(box, maxAspectOfTwoUnits, margin)
}

// fitBox adds a margin, which is a share of the box's size.
func fitBox(box Box, maxAspect, margin float64) Limits {
	width, height := box.High[0]-box.Low[0], box.High[1]-box.Low[1]
	shorter, longer := min(width, height), max(width, height)
	l := Limits{X: box.Low[0] + width/2, Y: box.Low[1] + height/2}
	l.Equal = shorter == 0 || longer <= maxAspect*shorter
	if longer == 0 {
		longer = max(4, math.Abs(l.X)/4, math.Abs(l.Y)/4)
	}
	if l.Equal {
		l.Width, l.Height = width+margin*longer, height+margin*longer
	} else {
		l.Width, l.Height = width*(1+margin), height*(1+margin)
	}
	return l.Sane()
}

// Sane is the nearest limits whose ticks can be told apart and whose arithmetic stays finite.
func (l Limits) Sane() Limits {
	l.X = max(-farthest, min(l.X, farthest))
	l.Y = max(-farthest, min(l.Y, farthest))
	l.Width = min(max(l.Width, 1e-9*math.Abs(l.X), 1e-40), farthest)
	l.Height = min(max(l.Height, 1e-9*math.Abs(l.Y), 1e-40), farthest)
	return l
}

// Including is the limits, widened if need be to show (x, y).
func (l Limits) Including(x, y float64) Limits {
	l.X, l.Width = widen(l.X, l.Width, x)
	l.Y, l.Height = widen(l.Y, l.Height, y)
	return l.Sane()
}

// widen makes an interval reach a value, with room to spare.
func widen(middle, size, to float64) (newMiddle, newSize float64) {
	low, high := middle-size/2, middle+size/2
	if to >= low && to <= high {
		return middle, size
	}
	low, high = min(low, to), max(high, to)
	return (low + high) / 2, 1.2 * (high - low)
}

// Zoom magnifies by a factor, keeping (x, y) where it is.
func (l Limits) Zoom(factor, x, y float64) Limits {
	zoomed := l
	zoomed.X, zoomed.Y = x+(l.X-x)/factor, y+(l.Y-y)/factor
	zoomed.Width, zoomed.Height = l.Width/factor, l.Height/factor
	if zoomed != zoomed.Sane() {
		return l
	}
	return zoomed
}

// leftMargin is the room that the vertical axis's labels need. It depends on the limits'
// size and distance from zero, not on the labels in sight, so that it holds still.
func (l Limits) leftMargin() vg.Length {
	labelsAreShort := roundDown(l.Height/10) >= 0.01 && math.Abs(l.Y)+l.Height < 1000
	if labelsAreShort {
		return 46
	}
	return 80
}
