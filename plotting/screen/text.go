package screen

import (
	"image"
	"image/draw"
	"math"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

const (
	phases    = 4  // a glyph is drawn at the nearest quarter of a pixel
	mostFaces = 64 // typefaces and sizes kept
)

type glyphCache map[faceKey]*face

type faceKey struct {
	font *opentype.Font
	size float64
}

type face struct {
	xfont.Face
	glyphs map[int32]glyph // by rune and phase
}

type glyph struct {
	mask    *image.Alpha // placed relative to the cursor
	advance float64
}

// FillString implements vg.Canvas, without kerning.
func (c *Canvas) FillString(f font.Face, at vg.Point, text string) {
	face := c.face(f)
	cursor := c.matrix.apply(at)
	for _, r := range text {
		x := math.Floor(cursor.x)
		g := face.glyph(r, int32((cursor.x-x)*phases))
		origin := image.Pt(int(x), round(cursor.y))
		into := g.mask.Rect.Add(origin).Intersect(c.img.Rect)
		for y := into.Min.Y; y < into.Max.Y; y++ {
			mask := g.mask.Pix[g.mask.PixOffset(into.Min.X-origin.X, y-origin.Y):][:into.Dx()]
			blendRow(c.img.Pix[c.img.PixOffset(into.Min.X, y):], mask, c.ink)
		}
		cursor.x += g.advance
	}
}

func (c *Canvas) face(f font.Face) *face {
	key := faceKey{font: f.Face, size: float64(f.Font.Size) * c.matrix.zoom()}
	if c.glyphs == nil || len(c.glyphs) > mostFaces {
		c.glyphs = glyphCache{}
	}
	if c.glyphs[key] == nil {
		c.glyphs[key] = &face{Face: f.FontFace(72 * c.matrix.zoom()), glyphs: map[int32]glyph{}}
	}
	return c.glyphs[key]
}

func (f *face) glyph(r rune, phase int32) glyph {
	g, ok := f.glyphs[r*phases+phase]
	if !ok {
		bounds, mask, corner, advance, _ := f.Glyph(fixed.Point26_6{X: fixed.Int26_6(phase * 64 / phases)}, r)
		g = glyph{mask: image.NewAlpha(bounds), advance: float64(advance) / 64}
		if mask != nil {
			draw.Draw(g.mask, bounds, mask, corner, draw.Src)
		}
		f.glyphs[r*phases+phase] = g
	}
	return g
}
