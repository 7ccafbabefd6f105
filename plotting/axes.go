package plotting

import (
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
)

var small = letters{size: 13}

// gridStep is the round distance between grid lines, at so many points to a unit.
func gridStep(scale float64) float64 { return roundUp(32 / scale) }

func roundUp(x float64) float64 {
	if round := model.RoundDown(2 * x); round >= x {
		return round
	}
	return model.RoundDown(2.5 * x)
}

// nearest is the closest multiple of step, as the number a person would type.
func nearest(x, step float64) float64 { return explain.Clean(math.Round(x/step) * step) }

// ticker marks every grid line and labels as many as have room. gonum's own
// gives about three labels, which read "100 100 100" when zoomed in.
type ticker struct {
	scale      float64
	horizontal bool
}

// Ticks implements plot.Ticker.
func (t ticker) Ticks(low, high float64) []plot.Tick {
	step, room := gridStep(t.scale), 40.0
	if t.horizontal {
		widest := max(small.width(explain.Exact(nearest(low, step)+step)), small.width(explain.Exact(nearest(high, step))))
		room = max(56, float64(widest)+20)
	}
	labelled := max(step, roundUp(room/t.scale))
	if ratio := labelled / step; math.Abs(ratio-math.Round(ratio)) > 0.1 { // 5 is no multiple of 2
		labelled *= 2
	}
	var ticks []plot.Tick
	for i := math.Ceil(low / step); i*step <= high && len(ticks) < 500; i++ {
		tick := plot.Tick{Value: i * step}
		if math.Mod(i, math.Round(labelled/step)) == 0 {
			tick.Label = explain.Exact(tick.Value)
		}
		ticks = append(ticks, tick)
	}
	return ticks
}

// axes is a plotter for the grid and its labels. Unlike gonum's own axes it
// never moves the data area, so that nothing shifts under the pointer.
type axes struct {
	theme   *Theme
	margin  vg.Length // the room for labels on the left
	noGridX bool
}

// Plot implements plot.Plotter.
func (a axes) Plot(c draw.Canvas, p *plot.Plot) {
	pen := pen{c, a.theme}
	toX, toY := p.Transforms(&c)
	style := func(tick plot.Tick) draw.LineStyle {
		if tick.Value == 0 {
			return solid(withAlpha(pen.Ink, 0.4), 1)
		}
		if pen.NoGrid {
			return solid(pen.Ink, 0)
		}
		return solid(withAlpha(pen.Ink, 0.08), 1)
	}
	for _, tick := range p.X.Tick.Marker.Ticks(p.X.Min, p.X.Max) {
		x := toX(tick.Value)
		if !a.noGridX {
			pen.line(style(tick), pt(x, c.Min.Y), pt(x, c.Max.Y))
		}
		if x+small.width(tick.Label)/2 < c.Max.X+12 {
			pen.write(tick.Label, small, pen.Faint, pt(x, c.Min.Y-12), centre)
		}
	}
	for _, tick := range p.Y.Tick.Marker.Ticks(p.Y.Min, p.Y.Max) {
		y := toY(tick.Value)
		pen.line(style(tick), pt(c.Min.X, y), pt(c.Max.X, y))
		pen.write(tick.Label, small.shrunk(tick.Label, a.margin-8), pen.Faint, pt(c.Min.X-6, y), right)
	}
	pen.stroke(c.Rectangle.Path(), solid(pen.Rule, 1))
}

// axes draws a viewport's grid, with the axes' names just inside its corners.
func (p pen) axes(v *Viewport, xName, yName string) {
	axes{theme: p.Theme, margin: v.Area.Min.X - p.Min.X}.Plot(draw.Canvas{Canvas: p.Canvas.Canvas, Rectangle: v.Area}, v.plot())
	name := letters{size: 15}
	room := v.Area.Size().X / 2
	p.write(name.cut(xName, room), name, p.Ink, pt(v.Area.Max.X-8, v.Area.Min.Y+14), right)
	p.write(name.cut(yName, room), name, p.Ink, pt(v.Area.Min.X+8, v.Area.Max.Y-13), left)
}

// labelRoom is the margin that a view's vertical labels need. It depends on the
// view's size and distance from zero, not on the labels in sight, so that it holds still.
func (v Limits) labelRoom() vg.Length {
	step := model.RoundDown(v.Height / 10)
	if step >= 0.01 && math.Abs(v.Y)+v.Height < 1000 {
		return 46
	}
	return 80
}
