// Package screen is a vg.Canvas that is fast enough to animate. It touches only
// the pixels near a shape, and caches glyphs, markers and whole layers.
package screen

import (
	"image"
	"image/color"
	"math"

	xdraw "golang.org/x/image/draw"
	"gonum.org/v1/plot/vg"
)

// Canvas draws into an image that it keeps from frame to frame.
type Canvas struct {
	img   *image.RGBA
	scale float64 // pixels per point
	style
	stack []style

	cover  coverage
	stamps stampMask
	glyphs glyphCache

	// These are kept only for their memory.
	flattened   []point
	left, right []point // the sides of a stroke
}

type style struct {
	matrix     matrix
	ink        pixel
	width      vg.Length
	dashes     []vg.Length
	dashOffset vg.Length
}

type point struct{ x, y float64 }

// matrix maps points, with y upwards, to pixels, with y downwards.
type matrix struct{ xx, xy, yx, yy, x0, y0 float64 }

func (m *matrix) apply(p vg.Point) point {
	x, y := float64(p.X), float64(p.Y)
	return point{m.xx*x + m.xy*y + m.x0, m.yx*x + m.yy*y + m.y0}
}

// zoom is the pixels to a point, averaged over both directions.
func (m *matrix) zoom() float64 { return math.Sqrt(math.Abs(m.xx*m.yy - m.xy*m.yx)) }

// Reset readies the canvas for a frame of so many pixels, at scale pixels per
// point. The image keeps its contents if its size stays the same.
func (c *Canvas) Reset(size image.Point, scale float64) {
	size = image.Pt(max(size.X, 1), max(size.Y, 1))
	if c.img == nil || c.img.Rect.Max != size {
		c.img = image.NewRGBA(image.Rectangle{Max: size})
		c.cover = newCoverage(size)
		c.stamps = stampMask{}
	}
	c.scale = scale
	c.stack = c.stack[:0]
	c.style = style{matrix: matrix{xx: scale, yy: -scale, y0: float64(size.Y)}}
	vg.Initialize(c)
}

// Image is the canvas's own image, not a copy.
func (c *Canvas) Image() *image.RGBA { return c.img }

// Clear sets every pixel to one colour.
func (c *Canvas) Clear(to color.Color) {
	pixelOf(to).put(c.img.Pix)
	for done := 4; done < len(c.img.Pix); done *= 2 {
		copy(c.img.Pix[done:], c.img.Pix[:done])
	}
}

// Size implements vg.CanvasSizer.
func (c *Canvas) Size() (w, h vg.Length) {
	return vg.Length(float64(c.img.Rect.Dx()) / c.scale), vg.Length(float64(c.img.Rect.Dy()) / c.scale)
}

// SetLineWidth implements vg.Canvas.
func (c *Canvas) SetLineWidth(width vg.Length) { c.width = width }

// SetLineDash implements vg.Canvas.
func (c *Canvas) SetLineDash(dashes []vg.Length, offset vg.Length) {
	c.dashes = dashes
	c.dashOffset = offset
}

// SetColor implements vg.Canvas.
func (c *Canvas) SetColor(ink color.Color) { c.ink = pixelOf(ink) }

// Rotate implements vg.Canvas. Text is moved by it but stays upright.
func (c *Canvas) Rotate(angle float64) {
	sin, cos := math.Sincos(angle)
	m := &c.matrix
	m.xx, m.xy = m.xx*cos+m.xy*sin, m.xy*cos-m.xx*sin
	m.yx, m.yy = m.yx*cos+m.yy*sin, m.yy*cos-m.yx*sin
}

// Translate implements vg.Canvas.
func (c *Canvas) Translate(by vg.Point) {
	origin := c.matrix.apply(by)
	c.matrix.x0, c.matrix.y0 = origin.x, origin.y
}

// Scale implements vg.Canvas.
func (c *Canvas) Scale(x, y float64) {
	m := &c.matrix
	m.xx, m.xy = m.xx*x, m.xy*y
	m.yx, m.yy = m.yx*x, m.yy*y
}

// Push implements vg.Canvas.
func (c *Canvas) Push() { c.stack = append(c.stack, c.style) }

// Pop implements vg.Canvas.
func (c *Canvas) Pop() {
	last := len(c.stack) - 1
	c.style = c.stack[last]
	c.stack = c.stack[:last]
}

// Fill implements vg.Canvas.
func (c *Canvas) Fill(path vg.Path) {
	c.flatten(path, c.cover.polygon)
	c.cover.paint(c.img, c.ink)
}

// DrawImage implements vg.Canvas.
func (c *Canvas) DrawImage(rect vg.Rectangle, img image.Image) {
	a, b := c.matrix.apply(rect.Min), c.matrix.apply(rect.Max)
	into := image.Rect(round(a.x), round(a.y), round(b.x), round(b.y))
	xdraw.NearestNeighbor.Scale(c.img, into, img, img.Bounds(), xdraw.Over, nil)
}

func round(x float64) int { return int(math.Floor(x + 0.5)) }
