package plotting

import (
	"image"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
	"perceptron-lab/plotting/screen"
)

// Renderer turns pictures into pixels, reusing its image and what it has cached.
type Renderer struct {
	canvas  screen.Canvas
	scale   float64
	layers  screen.Layers
	holds   stillKey
	data    *model.Data // whose points the layers hold
	facts   *analysis.Facts
	hidden  model.Weights
	scratch []vg.Point
}

// Render draws a picture at so many pixels, and scale pixels to a point.
// The image is valid until the next call.
func (r *Renderer) Render(picture Picture, theme *Theme, size image.Point, scale float64) *image.RGBA {
	r.canvas.Reset(size, scale)
	r.scale = scale
	if quick, ok := picture.(animated); ok {
		quick.render(r, pen{draw.New(&r.canvas), theme})
	} else {
		r.canvas.Clear(theme.Paper)
		picture.Draw(draw.New(&r.canvas), theme)
	}
	return r.canvas.Image()
}

// animated is a picture that is drawn at the screen's rate. It gives the same
// pixels as Draw, but keeps the part that stands still from frame to frame.
type animated interface {
	render(r *Renderer, p pen)
}

// stillKey is all that the still part of a picture depends on.
type stillKey struct {
	theme   *Theme
	size    image.Point
	scale   float64
	content string // the picture's own part of the key
}

// keep draws the still part again if it has changed.
func (r *Renderer) keep(theme *Theme, content string, drawStill func(pen)) {
	size := r.canvas.Image().Rect.Max
	if key := (stillKey{theme, size, r.scale, content}); key != r.holds {
		drawStill(pen{draw.New(r.layers.Redraw(size, r.scale)), theme})
		r.holds = key
	}
}

// restore copies the still part to the canvas row by row, over the tint of each span.
func (r *Renderer) restore(theme *Theme, tints *regions) {
	size := r.canvas.Image().Rect.Max
	column := func(x vg.Length) int { return min(int(float64(x)*r.scale+0.5), size.X) }
	class, tint := model.NoClass, theme.Paper
	for row := range size.Y {
		done, y := 0, vg.Length((float64(size.Y-row)-0.5)/r.scale)
		if tints != nil && y >= tints.area.Min.Y && y <= tints.area.Max.Y {
			done = column(tints.area.Min.X)
			r.layers.Copy(&r.canvas, row, 0, done, theme.Paper)
			for _, span := range tints.row(y) {
				if span.class != class {
					class, tint = span.class, theme.region(span.class)
				}
				r.layers.Copy(&r.canvas, row, done, column(span.end), tint)
				done = column(span.end)
			}
		}
		r.layers.Copy(&r.canvas, row, done, size.X, theme.Paper)
	}
}
