package plotting

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

// conic is the function c + x·X + y·Y + xy·XY + xx·X² + yy·Y², for X and Y measured on the canvas from an origin.
// Drawing goes by its sign and never through a slope, so vertical lines need no special case.
type conic struct {
	origin              vg.Point
	c, x, y, xy, xx, yy float64
}

// fitConics finds some functions' coefficients from their values at six places.
// That is right only if they are of degree 2 at most, which the caller must know.
func fitConics(v *Viewport, functions func(x, y float64) []float64) []conic {
	const h = 256 // the distance between the places
	origin := between(v.Area.Min, v.Area.Max, 0.5)
	at := func(dx, dy vg.Length) []float64 { return functions(v.Data(origin.Add(pt(dx, dy)))) }
	middle := at(0, 0)
	east, west := at(h, 0), at(-h, 0)
	north, south := at(0, h), at(0, -h)
	northEast := at(h, h)

	conics := make([]conic, len(middle))
	for i := range conics {
		size := math.Abs(east[i]) + math.Abs(west[i]) + math.Abs(north[i]) + math.Abs(south[i])
		secondDerivative := func(difference float64) float64 {
			if math.Abs(difference) <= 1e-5*size { // rounding, or a curve too slight to see
				return 0
			}
			return difference / (h * h)
		}
		conics[i] = conic{
			origin: origin,
			c:      middle[i],
			x:      (east[i] - west[i]) / (2 * h),
			y:      (north[i] - south[i]) / (2 * h),
			xy:     secondDerivative(northEast[i] - east[i] - north[i] + middle[i]),
			xx:     secondDerivative(east[i]+west[i]-2*middle[i]) / 2,
			yy:     secondDerivative(north[i]+south[i]-2*middle[i]) / 2,
		}
	}
	return conics
}

func (q *conic) at(p vg.Point) float64 {
	x, y := float64(p.X-q.origin.X), float64(p.Y-q.origin.Y)
	return q.c + (q.x+q.xx*x+q.xy*y)*x + (q.y+q.yy*y)*y
}

func (q *conic) isLinear() bool { return q.xx == 0 && q.yy == 0 && q.xy == 0 }

func (q *conic) isConstant() bool { return q.isLinear() && q.x == 0 && q.y == 0 }

// normal is the direction in which a linear one rises.
func (q *conic) normal() vg.Point { return normalize(pt(vg.Length(q.x), vg.Length(q.y))) }

// shifted is zero where q has the given level.
func (q conic) shifted(level float64) conic {
	q.c -= level
	return q
}

// minus is the difference from another with the same origin.
func (q *conic) minus(other *conic) conic {
	return conic{
		origin: q.origin,
		c:      q.c - other.c,
		x:      q.x - other.x,
		y:      q.y - other.y,
		xy:     q.xy - other.xy,
		xx:     q.xx - other.xx,
		yy:     q.yy - other.yy,
	}
}

// rootsAt describes a horizontal line: whether the conic is positive far to the
// left, and where it changes sign. A root that does not exist is at infinity.
func (q *conic) rootsAt(height vg.Length) (startsPositive bool, first, second vg.Length) {
	none := vg.Length(math.Inf(1))
	y := float64(height - q.origin.Y)
	a := q.xx
	b := q.x + q.xy*y
	c := q.c + (q.y+q.yy*y)*y
	discriminant := b*b - 4*a*c
	switch {
	case a == 0 && b == 0:
		return c > 0, none, none
	case a == 0:
		return b < 0, q.origin.X - vg.Length(c/b), none
	case discriminant <= 0:
		return a > 0, none, none
	}
	t := -(b + math.Copysign(math.Sqrt(discriminant), b)) / 2 // the school formula would lose digits
	return a > 0, q.origin.X + vg.Length(t/a), q.origin.X + vg.Length(c/t)
}

// segmentIn is the part of a linear one's zero line that lies in a rectangle.
func (q *conic) segmentIn(r vg.Rectangle) (from, to vg.Point, found bool) {
	corners := cornersOf(r)
	ends := make([]vg.Point, 0, 4)
	for i, a := range corners {
		b := corners[(i+1)%4]
		if atA, atB := q.at(a), q.at(b); (atA > 0) != (atB > 0) {
			ends = append(ends, zeroBetween(a, b, atA, atB))
		}
	}
	if len(ends) < 2 {
		return from, to, false
	}
	return ends[0], ends[1], true
}

// trace is the line or curve where it is zero, within a rectangle.
func (q conic) trace(r vg.Rectangle) vg.Path {
	if !q.isLinear() {
		g := newGrid(r)
		positive := sample(g, func(at vg.Point) bool { return q.at(at) > 0 })
		return g.contour(positive, func(in, out vg.Point) vg.Point { return zeroBetween(in, out, q.at(in), q.at(out)) })
	}
	if from, to, found := q.segmentIn(r); found {
		return polyline(from, to)
	}
	return nil
}

// positivePart is the part of a convex polygon where a linear one is not negative.
func (q *conic) positivePart(corners []vg.Point) (kept []vg.Point) {
	if !slices.ContainsFunc(corners, func(p vg.Point) bool { return q.at(p) < 0 }) {
		return corners
	}
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		atA, atB := q.at(a), q.at(b)
		if atA >= 0 {
			kept = append(kept, a)
		}
		if (atA >= 0) != (atB >= 0) {
			kept = append(kept, zeroBetween(a, b, atA, atB))
		}
	}
	return kept
}
