package plotting

import (
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
)

// Limits is the least part of the plane that must be in sight.
type Limits struct {
	X, Y          float64 // the centre
	Width, Height float64
	Equal         bool // one scale for both axes, so that right angles look right
}

// Fit is a view of all the points, with room around them. The axes share a scale
// unless that would squeeze the points into a strip, which is borne less where each has a unit of its own.
func Fit(data *model.Data, axes [2]int) Limits {
	if data.Rows() == 0 {
		return Limits{2, 2, 6, 6, true}
	}
	var low, high [2]float64
	for i, feature := range axes {
		if feature >= 0 {
			low[i], high[i] = data.Range(feature)
		}
	}
	strip := 4.0
	if slices.Equal(data.Features, dataset.Blank().Features) {
		strip = thinnestStrip
	}
	return fitBox(low, high, strip, data.Rows() <= numberedPoints)
}

const thinnestStrip = 15

// fitBox keeps one scale for a box that is at most strip times as long as it is wide.
func fitBox(low, high [2]float64, strip float64, roomy bool) Limits {
	width, height := high[0]-low[0], high[1]-low[1]
	v := Limits{X: low[0] + width/2, Y: low[1] + height/2}
	longer := max(width, height)
	v.Equal = min(width, height) == 0 || longer <= strip*min(width, height)
	if longer == 0 {
		longer = max(4, math.Abs(v.X)/4, math.Abs(v.Y)/4)
	}
	room := 0.2
	if roomy {
		room = 0.7
	}
	if v.Equal {
		v.Width, v.Height = width+room*longer, height+room*longer
	} else {
		v.Width, v.Height = width*(1+room), height*(1+room)
	}
	return v.Sane()
}

// Sane is the nearest view whose ticks can be told apart and whose arithmetic stays finite.
func (v Limits) Sane() Limits {
	const far = 100 * model.MaxMagnitude
	v.X, v.Y = max(-far, min(v.X, far)), max(-far, min(v.Y, far))
	v.Width = min(max(v.Width, 1e-9*math.Abs(v.X), 1e-40), far)
	v.Height = min(max(v.Height, 1e-9*math.Abs(v.Y), 1e-40), far)
	return v
}

// Including is the view, widened if need be to show (x, y).
func (v Limits) Including(x, y float64) Limits {
	widen := func(middle, extent *float64, to float64) {
		if low, high := *middle-*extent/2, *middle+*extent/2; to < low || to > high {
			low, high = min(low, to), max(high, to)
			*middle, *extent = (low+high)/2, 1.2*(high-low)
		}
	}
	widen(&v.X, &v.Width, x)
	widen(&v.Y, &v.Height, y)
	return v.Sane()
}

// Zoom magnifies by a factor, keeping (x, y) where it is.
func (v Limits) Zoom(factor, x, y float64) Limits {
	zoomed := Limits{x + (v.X-x)/factor, y + (v.Y-y)/factor, v.Width / factor, v.Height / factor, v.Equal}
	if zoomed != zoomed.Sane() {
		return v
	}
	return zoomed
}

// Viewport is a view laid on a part of a canvas. It maps both ways between them.
type Viewport struct {
	Area           vg.Rectangle
	x, y           float64 // the data at the area's lower left corner
	scaleX, scaleY float64 // points to a unit of data
}

func (v Limits) on(area vg.Rectangle) Viewport {
	area.Max = pt(max(area.Max.X, area.Min.X+1), max(area.Max.Y, area.Min.Y+1))
	width, height := float64(area.Size().X), float64(area.Size().Y)
	scaleX, scaleY := width/v.Width, height/v.Height
	if v.Equal {
		scaleX = min(scaleX, scaleY)
		scaleY = scaleX
	}
	return Viewport{area, v.X - width/2/scaleX, v.Y - height/2/scaleY, scaleX, scaleY}
}

// Place is where (x, y) falls on the canvas.
func (v *Viewport) Place(x, y float64) vg.Point {
	return pt(v.Area.Min.X+vg.Length((x-v.x)*v.scaleX), v.Area.Min.Y+vg.Length((y-v.y)*v.scaleY))
}

// Data is the coordinates under a place on the canvas.
func (v *Viewport) Data(at vg.Point) (x, y float64) {
	return v.x + float64(at.X-v.Area.Min.X)/v.scaleX, v.y + float64(at.Y-v.Area.Min.Y)/v.scaleY
}

// Contains reports whether a place is within the axes.
func (v *Viewport) Contains(at vg.Point) bool { return inside(v.Area, at) }

// Snap is the nearest crossing of the grid, or with grid false the roundest coordinates within a pixel or two.
func (v *Viewport) Snap(at vg.Point, grid bool) (x, y float64) {
	x, y = v.Data(at)
	stepX, stepY := model.RoundDown(2/v.scaleX), model.RoundDown(2/v.scaleY)
	if grid {
		stepX, stepY = gridStep(v.scaleX), gridStep(v.scaleY)
	}
	return nearest(x, stepX), nearest(y, stepY)
}

// plot describes the viewport to gonum, for its plotters.
func (v *Viewport) plot() *plot.Plot {
	p := new(plot.Plot)
	p.X.Scale, p.Y.Scale = plot.LinearScale{}, plot.LinearScale{}
	p.X.Min, p.Y.Min = v.Data(v.Area.Min)
	p.X.Max, p.Y.Max = v.Data(v.Area.Max)
	p.X.Tick.Marker, p.Y.Tick.Marker = ticker{v.scaleX, true}, ticker{v.scaleY, false}
	return p
}

// Point is a place in the plane, in the units of its axes.
type Point [2]float64
