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
	c.flatten(path, func(polyline []point) {
		if len(c.dashes) == 0 {
			c.thicken(polyline, half)
		} else {
			c.dash(polyline, half, zoom)
		}
	})
}

// thicken covers each gently bending stretch with one strip, and each sharp bend with a disc.
// All of them wind the same way, so that overlaps add up and never cancel.
func (c *Canvas) thicken(polyline []point, half float64) {
	var lastNormal point // half a width long
	addCrossSection := func(at, normal point) {
		c.right = append(c.right, point{at.x - normal.x, at.y - normal.y})
		c.left = append(c.left, point{at.x + normal.x, at.y + normal.y})
	}
	endStrip := func(at point) {
		addCrossSection(at, lastNormal)
		slices.Reverse(c.left)
		c.right = append(c.right, c.left...)
		c.cover.polygon(c.right)
		c.left, c.right = c.left[:0], c.right[:0]
	}
	for i, b := range polyline[1:] {
		a := polyline[i]
		length := math.Sqrt((b.x-a.x)*(b.x-a.x) + (b.y-a.y)*(b.y-a.y))
		if length == 0 {
			continue
		}
		normal := point{(a.y - b.y) / length * half, (b.x - a.x) / length * half}
		switch {
		case len(c.right) == 0:
			addCrossSection(a, normal)
		case normal.x*lastNormal.x+normal.y*lastNormal.y > 0.85*half*half: // a bend of under 32°
			addCrossSection(a, lastNormal.towards(normal, 0.5))
		default:
			endStrip(a)
			c.disc(a, half)
			addCrossSection(a, normal)
		}
		lastNormal = normal
	}
	endStrip(polyline[len(polyline)-1])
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

func (c *Canvas) dash(polyline []point, half, zoom float64) {
	index := 0 // in the pattern, where even ones are dashes and odd ones gaps
	remaining := float64(c.dashes[0]-c.dashOffset) * zoom
	for i, b := range polyline[1:] {
		a := polyline[i]
		length := math.Hypot(b.x-a.x, b.y-a.y)
		for done := 0.0; done < length && length < 1e6; {
			for remaining <= 0 {
				index++
				remaining += float64(c.dashes[index%len(c.dashes)]) * zoom
			}
			piece := min(remaining, length-done)
			if index%2 == 0 {
				c.thicken([]point{a.towards(b, done/length), a.towards(b, (done+piece)/length)}, half)
			}
			done += piece
			remaining -= piece
		}
	}
}
