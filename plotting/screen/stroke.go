package screen

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

// Stroke implements vg.Canvas, with round joins and square-cut ends.
func (c *Canvas) Stroke(path vg.Path) {
	c.outline(path)
	c.cover.paint(c.img, c.ink)
}

// outline adds the shape of a stroke to the coverage.
func (c *Canvas) outline(path vg.Path) {
	zoom := c.matrix.zoom()
	half := float64(c.width) * zoom / 2
	if half <= 0 {
		return
	}
	c.flatten(path, func(chain []point) {
		if len(c.dashes) == 0 {
			c.thicken(chain, half)
		} else {
			c.dash(chain, half, zoom)
		}
	})
}

// thicken covers each gently bending stretch with one strip, and each sharp bend with a disc.
// All of them wind the same way, so that overlaps add up and never cancel.
func (c *Canvas) thicken(chain []point, half float64) {
	var before point // the last piece's normal, half a width long
	rib := func(at, normal point) {
		c.below = append(c.below, point{at.x - normal.x, at.y - normal.y})
		c.above = append(c.above, point{at.x + normal.x, at.y + normal.y})
	}
	endStrip := func(at point) {
		rib(at, before)
		slices.Reverse(c.above)
		c.below = append(c.below, c.above...)
		c.cover.polygon(c.below)
		c.below, c.above = c.below[:0], c.above[:0]
	}
	for i, b := range chain[1:] {
		a := chain[i]
		length := math.Sqrt((b.x-a.x)*(b.x-a.x) + (b.y-a.y)*(b.y-a.y))
		if length == 0 {
			continue
		}
		normal := point{(a.y - b.y) / length * half, (b.x - a.x) / length * half}
		switch {
		case len(c.below) == 0:
			rib(a, normal)
		case normal.x*before.x+normal.y*before.y > 0.85*half*half:
			rib(a, before.towards(normal, 0.5))
		default:
			endStrip(a)
			c.disc(a, half)
			rib(a, normal)
		}
		before = normal
	}
	endStrip(chain[len(chain)-1])
}

func (c *Canvas) disc(centre point, radius float64) {
	if radius < 0.75 { // the notch is too small to see
		return
	}
	var corners [12]point
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(corners)))
		corners[i] = point{centre.x + radius*cos, centre.y + radius*sin}
	}
	c.cover.polygon(corners[:])
}

func (c *Canvas) dash(chain []point, half, zoom float64) {
	turn, left := 0, float64(c.dashes[0]-c.offset)*zoom
	for i, b := range chain[1:] {
		a := chain[i]
		length := math.Hypot(b.x-a.x, b.y-a.y)
		for done := 0.0; done < length && length < 1e6; {
			for left <= 0 {
				turn++
				left += float64(c.dashes[turn%len(c.dashes)]) * zoom
			}
			piece := min(left, length-done)
			if turn%2 == 0 {
				c.thicken([]point{a.towards(b, done/length), a.towards(b, (done+piece)/length)}, half)
			}
			done, left = done+piece, left-piece
		}
	}
}
