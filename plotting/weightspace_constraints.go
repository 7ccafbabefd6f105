package plotting

import (
	"strconv"

	"gonum.org/v1/plot/vg"

	"perceptron-lab/model/i18n"
)

// Constraints are what the points ask of the weights: each needs side·(w·inputs) > Margin.
type Constraints struct {
	WeightsAt func(x, y float64) []float64 // all of the unit's weights at a place; it must be linear
	Row       func(row int) (inputs []float64, side float64)
	Margin    float64

	Class   []uint8 // of each row
	Current int     // the row that is being presented, or NoRow
}

// line is positive where a row's constraint is met. weights has a conic for each weight.
func (c *Constraints) line(weights []conic, row int) conic {
	inputs, side := c.Row(row)
	line := conic{origin: weights[0].origin, c: -c.Margin}
	for i, x := range inputs {
		line.c += side * x * weights[i].c
		line.x += side * x * weights[i].x
		line.y += side * x * weights[i].y
	}
	return line
}

// draw draws each constraint's line and the region that meets them all. It gives the caption that suits.
func (c *Constraints) draw(p painter, v *Viewport) (caption string) {
	const mostNumbered = 8
	weights := fitConics(v, c.WeightsAt)
	rows := len(c.Class)
	solutions := cornersOf(v.Area)
	for row := 0; row < rows && len(solutions) > 0; row++ {
		line := c.line(weights, row)
		solutions = line.positivePart(solutions)
	}
	p.fill(polygon(solutions...), withAlpha(p.Good, 0.3))
	for row, class := range c.Class {
		if row != c.Current && rows > fewPoints {
			continue
		}
		style := solid(withAlpha(p.Class(int(class)), 0.7), 1.1)
		if row == c.Current {
			style = solid(p.HaloEdge, 2.5)
		}
		line := c.line(weights, row)
		p.stroke(line.trace(v.Area), style)
		if from, to, found := line.segmentIn(inset(v.Area, 8)); found && rows <= mostNumbered {
			p.label(strconv.Itoa(row+1), smallText, p.Faint, between(from, to, 0.06*vg.Length(row+1)), alignCentre)
		}
	}
	if len(solutions) == 0 {
		return i18n.T("A line per point; nowhere here are all right.")
	}
	return i18n.T("A line per point; green: all right.")
}
