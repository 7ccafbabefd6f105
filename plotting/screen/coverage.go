package screen

import (
	"image"
	"math"
	"math/bits"
)

// coverage finds how much of each pixel lies inside some polygons. Each edge
// leaves in the cells it crosses the change in coverage from left to right, and
// a running sum along the row gives the coverage itself. Only those cells are
// visited: x/image/vector sweeps a diagonal line's whole bounding box, which
// alone costs more than a frame may.
type coverage struct {
	size    image.Point
	stride  int // a multiple of 64
	cells   []float32
	touched []uint64 // one bit per cell

	top, bottom, left, right int // bound the touched cells
}

func newCoverage(size image.Point) coverage {
	stride := (size.X + 2 + 63) / 64 * 64 // an edge on the right border touches two cells beyond it
	return coverage{
		size:    size,
		stride:  stride,
		cells:   make([]float32, stride*size.Y),
		touched: make([]uint64, stride/64*size.Y),
		top:     size.Y,
		left:    size.X,
	}
}

func (c *coverage) polygon(corners []point) {
	for _, p := range corners {
		if !(math.Abs(p.x)+math.Abs(p.y) < 1e15) { // also catches NaN
			return
		}
	}
	previous := corners[len(corners)-1]
	for _, p := range corners {
		c.edge(previous, p)
		previous = p
	}
}

func (c *coverage) edge(a, b point) {
	winding := 1.0
	if a.y > b.y {
		a, b = b, a
		winding = -1
	}
	top, bottom := clamp(a.y, c.size.Y), clamp(b.y, c.size.Y)
	if top >= bottom {
		return
	}
	c.top = min(c.top, int(top))
	c.bottom = max(c.bottom, min(int(bottom)+1, c.size.Y))
	c.left = min(c.left, int(clamp(a.x-1, c.size.X)), int(clamp(b.x-1, c.size.X)))
	c.right = max(c.right, int(clamp(a.x+1, c.size.X))+1, int(clamp(b.x+1, c.size.X))+1)
	slope := (b.x - a.x) / (b.y - a.y)
	enter := clamp(a.x+(top-a.y)*slope, c.size.X)
	for y := int(top); top < bottom; y++ {
		next := float64(y + 1)
		if next > bottom {
			next = bottom
		}
		leave := clamp(a.x+(next-a.y)*slope, c.size.X)
		c.cross(y, enter, leave, winding*(next-top))
		top = next
		enter = leave
	}
}

// cross records a piece of an edge that lies within one row and has the given signed height.
func (c *coverage) cross(y int, left, right, height float64) {
	if left > right {
		left, right = right, left
	}
	row := y * c.stride
	first, last := int(left), int(right)
	for cell := uint(row + first); cell <= uint(row+last+1); cell++ {
		c.touched[cell/64] |= 1 << (cell % 64)
	}
	// A piece within one cell covers the part of that cell to its right, and all of the cells after.
	deposit := func(x int, from, to, height float64) {
		beyond := height * ((from+to)/2 - float64(x))
		c.cells[row+x] += float32(height - beyond)
		c.cells[row+x+1] += float32(beyond)
	}
	if first == last {
		deposit(first, left, right, height)
		return
	}
	rise := height / (right - left)
	for x := first; x < last; x++ {
		deposit(x, left, float64(x+1), rise*(float64(x+1)-left))
		left = float64(x + 1)
	}
	deposit(last, left, right, rise*(right-left))
}

// paint lays ink on all that the polygons cover, and forgets them.
func (c *coverage) paint(img *image.RGBA, ink pixel) {
	for y := c.top; y < c.bottom; y++ {
		cells := c.cells[y*c.stride:]
		touched := c.touched[y*c.stride/64:]
		pix := img.Pix[y*img.Stride:][:4*c.size.X]
		var sum float32
		var cover uint8
		from := 0
		for word := c.left / 64; word <= c.right/64; word++ {
			for set := touched[word]; set != 0; set &= set - 1 {
				x := 64*word + bits.TrailingZeros64(set)
				if cover != 0 {
					blendRun(pix[min(4*from, len(pix)):min(4*x, len(pix))], ink.fade(cover))
				}
				sum += cells[x]
				cover = uint8(min(int(math.Abs(float64(sum))*255+0.5), 255))
				cells[x] = 0
				from = x
			}
			touched[word] = 0
		}
	}
	c.top, c.bottom = c.size.Y, 0
	c.left, c.right = c.size.X, 0
}

// clamp is quicker than min and max, which must mind NaN and −0.
func clamp(x float64, limit int) float64 {
	if x < 0 {
		return 0
	}
	if x > float64(limit) {
		return float64(limit)
	}
	return x
}
