package screen

import (
	"math"

	"gonum.org/v1/plot/vg"
)

// flatten gives each subpath as a chain of pixels' coordinates, valid only during the call.
func (c *Canvas) flatten(path vg.Path, each func([]point)) {
	chain := c.points[:0]
	flush := func() {
		if len(chain) > 1 {
			each(chain)
		}
		chain = chain[:0]
	}
	for _, part := range path {
		switch part.Type {
		case vg.MoveComp:
			flush()
			chain = append(chain, c.matrix.apply(part.Pos))
		case vg.LineComp:
			chain = append(chain, c.matrix.apply(part.Pos))
		case vg.ArcComp:
			chain = c.appendArc(chain, part)
		case vg.CurveComp:
			chain = c.appendCurve(chain, part)
		case vg.CloseComp:
			if len(chain) > 0 {
				chain = append(chain, chain[0])
			}
		}
	}
	flush()
	c.points = chain
}

// sides is enough straight pieces for an arc to stray under a tenth of a pixel.
func sides(radius, angle float64) int {
	return 1 + int(math.Abs(angle)*math.Sqrt(min(radius, 1e4)+1)*1.2)
}

func (c *Canvas) appendArc(chain []point, arc vg.PathComp) []point {
	n := sides(float64(arc.Radius)*c.matrix.zoom(), arc.Angle)
	for i := range n + 1 {
		sin, cos := math.Sincos(arc.Start + arc.Angle*float64(i)/float64(n))
		on := vg.Point{X: vg.Length(cos), Y: vg.Length(sin)}.Scale(arc.Radius).Add(arc.Pos)
		chain = append(chain, c.matrix.apply(on))
	}
	return chain
}

// appendCurve follows a Bézier curve by De Casteljau's construction.
func (c *Canvas) appendCurve(chain []point, curve vg.PathComp) []point {
	const pieces = 12
	controls := [4]point{chain[len(chain)-1]}
	for i, control := range curve.Control {
		controls[i+1] = c.matrix.apply(control)
	}
	degree := len(curve.Control) + 1
	controls[degree] = c.matrix.apply(curve.Pos)
	for piece := 1; piece <= pieces; piece++ {
		p := controls
		for n := degree; n > 0; n-- {
			for i := range n {
				p[i] = p[i].towards(p[i+1], float64(piece)/pieces)
			}
		}
		chain = append(chain, p[0])
	}
	return chain
}

func (p point) towards(q point, share float64) point {
	return point{p.x + (q.x-p.x)*share, p.y + (q.y-p.y)*share}
}
