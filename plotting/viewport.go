package plotting

import (
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
)

// Viewport is some limits laid on a part of a canvas. It maps both ways between them.
type Viewport struct {
	Area           vg.Rectangle
	x, y           float64 // the data at the area's lower left corner
	scaleX, scaleY float64 // points to a unit of data
}

func newViewport(l Limits, area vg.Rectangle) Viewport {
	area.Max = pt(max(area.Max.X, area.Min.X+1), max(area.Max.Y, area.Min.Y+1))
	width, height := float64(area.Size().X), float64(area.Size().Y)
	v := Viewport{Area: area, scaleX: width / l.Width, scaleY: height / l.Height}
	if l.Equal {
		v.scaleX = min(v.scaleX, v.scaleY)
		v.scaleY = v.scaleX
	}
	v.x, v.y = l.X-width/2/v.scaleX, l.Y-height/2/v.scaleY
	return v
}

// Place is where (x, y) falls on the canvas.
func (v *Viewport) Place(x, y float64) vg.Point {
	return pt(v.Area.Min.X+vg.Length((x-v.x)*v.scaleX), v.Area.Min.Y+vg.Length((y-v.y)*v.scaleY))
}

func (v *Viewport) placePoint(p Point) vg.Point { return v.Place(p[0], p[1]) }

// Data is the coordinates under a place on the canvas.
func (v *Viewport) Data(at vg.Point) (x, y float64) {
	return v.x + float64(at.X-v.Area.Min.X)/v.scaleX, v.y + float64(at.Y-v.Area.Min.Y)/v.scaleY
}

// Contains reports whether a place is within the axes.
func (v *Viewport) Contains(at vg.Point) bool { return inside(v.Area, at) }

// Snap is the nearest crossing of the grid, or with grid false the roundest coordinates within a pixel or two.
func (v *Viewport) Snap(at vg.Point, grid bool) (x, y float64) {
	x, y = v.Data(at)
	stepX, stepY := roundDown(2/v.scaleX), roundDown(2/v.scaleY)
	if grid {
		stepX, stepY = gridStep(v.scaleX), gridStep(v.scaleY)
	}
	return nearestMultiple(x, stepX), nearestMultiple(y, stepY)
}

// scales describes the viewport to gonum.
func (v *Viewport) scales() *plot.Plot {
	scales := linearScales()
	scales.X.Min, scales.Y.Min = v.Data(v.Area.Min)
	scales.X.Max, scales.Y.Max = v.Data(v.Area.Max)
	scales.X.Tick.Marker = gridTicker{scale: v.scaleX, horizontal: true}
	scales.Y.Tick.Marker = gridTicker{scale: v.scaleY}
	return scales
}

// linearScales is a plot of which only the axes' ranges and ticks are used. plot.New would load gonum's fonts.
func linearScales() *plot.Plot {
	scales := new(plot.Plot)
	scales.X.Scale, scales.Y.Scale = plot.LinearScale{}, plot.LinearScale{}
	return scales
}
