package plotting

import (
	"image"
	"reflect"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"perceptron-lab/plotting/screen"
)

// Renderer turns pictures into pixels, reusing its image and what it has cached.
type Renderer struct {
	canvas screen.Canvas
	scale  float64
	layers screen.Layers
	cached cacheKey   // what the layers hold
	places []vg.Point // kept only for its memory
}

// cachingPicture is a picture that is drawn at the screen's rate. It gives the same
// pixels as Draw, but has the Renderer keep its background from frame to frame.
type cachingPicture interface {
	render(r *Renderer, p painter)
}

// background is the part of a picture that training does not change. It must be plain values, with no
// functions among them: it is drawn again only when it is not deeply equal to the last. Slices that share
// their memory are equal at once, so a million points cost nothing to compare.
type background interface {
	draw(p painter)
}

type cacheKey struct {
	background background
	theme      *Theme
	size       image.Point
	scale      float64
}

// Render draws a picture at so many pixels, and scale pixels to a point.
// The image is valid until the next call.
func (r *Renderer) Render(picture Picture, theme *Theme, size image.Point, scale float64) *image.RGBA {
	r.canvas.Reset(size, scale)
	r.scale = scale
	if caching, ok := picture.(cachingPicture); ok {
		caching.render(r, painter{draw.New(&r.canvas), theme})
	} else {
		r.canvas.Clear(theme.Paper)
		picture.Draw(draw.New(&r.canvas), theme)
	}
	return r.canvas.Image()
}

// drawBackground fills the canvas with a background over some tints, or over paper if they are nil.
func (r *Renderer) drawBackground(b background, under *tints, theme *Theme) {
	size := r.canvas.Image().Rect.Max
	key := cacheKey{background: b, theme: theme, size: size, scale: r.scale}
	if !reflect.DeepEqual(key, r.cached) {
		b.draw(painter{draw.New(r.layers.Redraw(size, r.scale)), theme})
	}
	r.cached = key // even if it is equal, as it may be a copy, which is slow to compare
	r.copyLayers(under, theme)
}

// copyLayers copies the background row by row, each span from the layer that has its tint.
func (r *Renderer) copyLayers(under *tints, theme *Theme) {
	size := r.canvas.Image().Rect.Max
	column := func(x vg.Length) int { return min(int(float64(x)*r.scale+0.5), size.X) }
	class := NoClass
	tint := theme.Tint(class)
	for row := range size.Y {
		y := vg.Length((float64(size.Y-row) - 0.5) / r.scale)
		done := 0
		if under != nil && y >= under.area.Min.Y && y <= under.area.Max.Y {
			done = column(under.area.Min.X)
			r.layers.Copy(&r.canvas, row, 0, done, theme.Paper)
			for _, span := range under.regions.row(y) {
				if span.class != class {
					class = span.class
					tint = theme.Tint(class)
				}
				end := column(span.end)
				r.layers.Copy(&r.canvas, row, done, end, tint)
				done = end
			}
		}
		r.layers.Copy(&r.canvas, row, done, size.X, theme.Paper)
	}
}
