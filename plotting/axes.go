package plotting

import (
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// axes is a grid with its labels outside it. Unlike gonum's own axes it
// never moves the data area, so that nothing shifts under the pointer.
type axes struct {
	scales          *plot.Plot
	leftMargin      vg.Length // the room for labels
	noVerticalLines bool
}

// draw takes the painter's rectangle for the data area.
func (a axes) draw(p painter) {
	toX, toY := a.scales.Transforms(&p.Canvas)
	for _, tick := range ticksOf(&a.scales.X) {
		x := toX(tick.Value)
		if !a.noVerticalLines {
			p.line(p.gridStyle(tick), pt(x, p.Min.Y), pt(x, p.Max.Y))
		}
		if x+smallText.width(tick.Label)/2 < p.Max.X+12 {
			p.text(tick.Label, smallText, p.Faint, pt(x, p.Min.Y-12), alignCentre)
		}
	}
	for _, tick := range ticksOf(&a.scales.Y) {
		y := toY(tick.Value)
		p.line(p.gridStyle(tick), pt(p.Min.X, y), pt(p.Max.X, y))
		p.text(tick.Label, smallText.shrinkToFit(tick.Label, a.leftMargin-8), p.Faint, pt(p.Min.X-6, y), alignRight)
	}
	p.stroke(p.Rectangle.Path(), solid(p.Rule, 1))
}

func ticksOf(axis *plot.Axis) []plot.Tick { return axis.Tick.Marker.Ticks(axis.Min, axis.Max) }

func (t *Theme) gridStyle(tick plot.Tick) draw.LineStyle {
	switch {
	case tick.Value == 0:
		return solid(withAlpha(t.Ink, 0.4), 1)
	case t.NoGrid:
		return solid(t.Ink, 0)
	}
	return solid(withAlpha(t.Ink, 0.08), 1)
}

// namedAxes draws a viewport's grid, with the axes' names just inside its corners.
func (p painter) namedAxes(v *Viewport, names [2]string) {
	area := v.Area
	axes{scales: v.scales(), leftMargin: area.Min.X - p.Min.X}.draw(p.within(area))
	style := plainText(15)
	room := area.Size().X / 2
	p.text(style.truncate(names[0], room), style, p.Ink, pt(area.Max.X-8, area.Min.Y+14), alignRight)
	p.text(style.truncate(names[1], room), style, p.Ink, pt(area.Min.X+8, area.Max.Y-13), alignLeft)
}
