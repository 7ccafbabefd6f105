package plotting

import (
	"strconv"
	"strings"

	"gonum.org/v1/plot/vg"
)

// planeBackground is the part of a Plane that training does not change.
type planeBackground struct {
	viewport    Viewport
	axes        [2]int
	axisNames   [2]string
	radius      vg.Length
	legend      legend
	hiddenLines []curve
	proof       *Proof
	points      Points
}

func (s *Plane) background(v *Viewport, now regions, theme *Theme) *planeBackground {
	b := &planeBackground{
		viewport:  *v,
		axes:      s.Axes,
		axisNames: s.AxisNames,
		radius:    s.PointRadius(),
		legend:    s.legend(theme),
		proof:     s.Proof,
		points:    s.Points,
	}
	if s.HiddenUnits {
		for unit := range now.scores() {
			b.hiddenLines = append(b.hiddenLines, now.levelCurve(unit, 0))
		}
	}
	return b
}

func (b *planeBackground) place(row int) vg.Point {
	return b.viewport.Place(b.points.project(row, b.axes))
}

func (b *planeBackground) draw(p painter) {
	area := b.viewport.Area
	p.namedAxes(&b.viewport, b.axisNames)
	b.legend.draw(p, pt(area.Min.X, area.Min.Y-tickLabelHeight), area.Size().X)
	for _, line := range b.hiddenLines {
		p.stroke(line.trace(area), p.hiddenStyle())
	}
	if b.proof != nil {
		b.drawProof(p)
	}
	b.drawPoints(p)
	if b.points.Rows() <= numberedPoints {
		b.numberPoints(p)
	} else if b.proof != nil {
		b.numberWitnesses(p)
	}
}

func (b *planeBackground) drawPoints(p painter) {
	places := make([][]vg.Point, b.points.Classes)
	for row, class := range b.points.Class {
		if at := b.viewport.Place(b.points.project(row, b.axes)); b.viewport.Contains(at) {
			places[class] = append(places[class], at)
		}
	}
	for class := len(places) - 1; class >= 0; class-- {
		p.markers(class, b.radius, places[class]...)
	}
}

// numberPoints gives points that share a place one label.
func (b *planeBackground) numberPoints(p painter) {
	numbers := map[vg.Point][]string{}
	for row := range b.points.Rows() {
		at := b.place(row)
		numbers[at] = append(numbers[at], strconv.Itoa(row+1))
	}
	for row := range b.points.Rows() {
		at := b.place(row)
		if numbers[at] != nil && b.viewport.Contains(at) {
			p.text(strings.Join(numbers[at], ", "), smallText, p.Faint, at.Add(pt(21, 12)), alignLeft)
			delete(numbers, at)
		}
	}
}
