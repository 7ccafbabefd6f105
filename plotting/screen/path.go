package screen

import (
	"math"

	"gonum.org/v1/plot/vg"
)

// flatten gives each subpath as a polyline in pixels, valid only during the call.
func (c *Canvas) flatten(path vg.Path, visit func([]point)) {
	polyline := c.flattened[:0]
	flush := func() {
		if len(polyline) > 1 {
			visit(polyline)
		}
		polyline = polyline[:0]
	}
	for _, part := range path {
		switch part.Type {
		case vg.MoveComp:
			flush()
			polyline = append(polyline, c.matrix.apply(part.Pos))
		case vg.LineComp:
			polyline = append(polyline, c.matrix.apply(part.Pos))
		case vg.ArcComp:
			polyline = c.appendArc(polyline, part)
		case vg.CurveComp:
			polyline = c.appendCurve(polyline, part)
		case vg.CloseComp:
			if len(polyline) > 0 {
				polyline = append(polyline, polyline[0])
			}
		}
	}
	flush()
	c.flattened = polyline
}

// arcPieces is enough straight pieces for an arc to stray under a tenth of a pixel.
func arcPieces(radius, angle float64) int {
	return 1 + int(math.Abs(angle)*math.Sqrt(min(radius, 1e4)+1)*1.2)
}

func (c *Canvas) appendArc(polyline []point, arc vg.PathComp) []point {
	n := arcPieces(float64(arc.Radius)*c.matrix.zoom(), arc.Angle)
	for i := range n + 1 {
		sin, cos := math.Sincos(arc.Start + arc.Angle*float64(i)/float64(n))
		on := vg.Point{X: vg.Length(cos), Y: vg.Length(sin)}.Scale(arc.Radius).Add(arc.Pos)
		polyline = append(polyline, c.matrix.apply(on))
	}
	return polyline
}

// appendCurve follows a Bézier curve by De Casteljau's construction.
func (c *Canvas) appendCurve(polyline []point, curve vg.PathComp) []point {
	const pieces = 12
	controls := [4]point{polyline[len(polyline)-1]}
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
		polyline = append(polyline, p[0])
	}
	return polyline
}

func (p point) towards(q point, share float64) point {
	return point{p.x + (q.x-p.x)*share, p.y + (q.y-p.y)*share}
}
