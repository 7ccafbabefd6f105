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
	stride := ((size.X+8)/blockSize + 1) * blockSize // with a word to spare for a sprite at the right edge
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
	var shades [256]pixel // the ink at each coverage
	for cover := range shades {
		shades[cover] = c.ink.fade(uint8(cover))
	}
	for y := top; y < bottom; y++ {
		paintAndClear(c.img.Pix[y*c.img.Stride:], mask[y*stride:][:stride], &shades)
	}
}

// paintAndClear lays ink on a row through its mask, and clears the mask. Most of that is empty,
// so it is skipped a block at a time.
func paintAndClear(pix, mask []byte, shades *[256]pixel) {
	for x := 0; x+blockSize <= len(mask); x += blockSize {
		block := (*[blockSize]byte)(mask[x:])
		if isEmpty(block) {
			continue
		}
		for offset := 0; offset < blockSize; offset += 8 {
			eight := binary.LittleEndian.Uint64(block[offset:])
			for eight != 0 {
				shift := bits.TrailingZeros64(eight) & 56 // to the first byte that is not zero
				at := pix[4*(x+offset)+shift/2:][:4]
				shades[uint8(eight>>shift)].over(pixelAt(at)).put(at)
				eight &^= 0xff << shift
			}
		}
		*block = [blockSize]byte{}
	}
}

const blockSize = 32

func isEmpty(block *[blockSize]byte) bool {
	first := binary.LittleEndian.Uint64(block[0:]) | binary.LittleEndian.Uint64(block[8:])
	second := binary.LittleEndian.Uint64(block[16:]) | binary.LittleEndian.Uint64(block[24:])
	return first|second == 0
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
