package screen

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"
	"math/bits"

	"gonum.org/v1/plot/vg"
)

// stampMask gathers many copies of one shape, eight pixels to an operation, so
// that each pixel of the image is blended once however many copies cover it.
type stampMask struct {
	pix    []byte
	sprite *Canvas // where the shape is drawn once
}

// Stamp fills a shape, given around the origin, at the pixel corner nearest to
// each place. A copy that would stick out of the image is left out.
func (c *Canvas) Stamp(shape vg.Path, places []vg.Point) {
	size := c.img.Rect.Max
	stride := (size.X + 15) / 8 * 8 // whole words, and one to spare for a sprite at the right edge
	if c.stamps.pix == nil {
		c.stamps = stampMask{pix: make([]byte, stride*size.Y), sprite: new(Canvas)}
	}
	sprite, halfSide := c.sprite(shape)
	side := 2 * halfSide
	mask := c.stamps.pix
	top, bottom := size.Y, 0
	for _, place := range places {
		p := c.matrix.apply(place)
		x, y := int(p.x+0.5)-halfSide, int(p.y+0.5)-halfSide
		if x < 0 || y < 0 || x > size.X-side || y > size.Y-side {
			continue
		}
		top, bottom = min(top, y), max(bottom, y+side)
		corner := mask[y*stride+x:]
		for _, word := range sprite {
			at := corner[word.y*stride+word.x:][:8]
			binary.LittleEndian.PutUint64(at, binary.LittleEndian.Uint64(at)|word.cover)
		}
	}
	for y := top; y < bottom; y++ {
		paintAndClear(c.img.Pix[y*c.img.Stride:], mask[y*stride:][:stride], c.ink)
	}
}

// paintAndClear lays ink on a row through its mask, and clears the mask. Most of it is empty.
func paintAndClear(pix, mask []byte, ink pixel) {
	for x := 0; x+8 <= len(mask); x += 8 {
		eight := binary.LittleEndian.Uint64(mask[x : x+8])
		for eight != 0 {
			shift := bits.TrailingZeros64(eight) & 56 // to the first byte that is not zero
			at := pix[4*x+shift/2:][:4]
			ink.fade(uint8(eight >> shift)).over(pixelAt(at)).put(at)
			eight &^= 0xff << shift
		}
	}
	clear(mask)
}

// word is eight pixels of a sprite.
type word struct {
	x, y  int
	cover uint64
}

// sprite draws the shape in the middle of a square, and gives half of that square's side.
func (c *Canvas) sprite(shape vg.Path) (words []word, halfSide int) {
	centre := c.matrix.apply(vg.Point{})
	c.flatten(shape, func(polyline []point) {
		for _, p := range polyline {
			distance := max(math.Abs(p.x-centre.x), math.Abs(p.y-centre.y))
			halfSide = max(halfSide, int(math.Ceil(distance)))
		}
	})
	small := c.stamps.sprite
	small.Reset(image.Pt(2*halfSide, 2*halfSide), 1)
	small.Clear(color.Transparent)
	small.matrix = c.matrix
	small.matrix.x0, small.matrix.y0 = float64(halfSide), float64(halfSide)
	small.Fill(shape)
	for y := range 2 * halfSide {
		for x := 0; x < 2*halfSide; x += 8 {
			w := word{x: x, y: y}
			for i := range 8 {
				w.cover |= uint64(small.img.RGBAAt(x+i, y).A) << (8 * i)
			}
			if w.cover != 0 {
				words = append(words, w)
			}
		}
	}
	return words, halfSide
}
