package plotting

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

// conic is c + x·X + y·Y + xy·XY + xx·X² + yy·Y², for X and Y measured on the
// canvas from an area's centre. Every unit's net is such a function of the plane.
type conic struct {
	origin              vg.Point
	c, x, y, xy, xx, yy float64
}

// conics finds them from the values at six places. Drawing goes by the sign of
// net and never through the slope, so vertical lines need no special case.
func conics(v *Viewport, nets func(x, y float64) []float64) []conic {
	origin := between(v.Area.Min, v.Area.Max, 0.5)
	const h = 256
	at := func(dx, dy vg.Length) []float64 { return nets(v.Data(origin.Add(pt(dx, dy)))) }
	mid, east, west, north, south, corner := at(0, 0), at(h, 0), at(-h, 0), at(0, h), at(0, -h), at(h, h)
	found := make([]conic, len(mid))
	for i := range found {
		size := math.Abs(east[i]) + math.Abs(west[i]) + math.Abs(north[i]) + math.Abs(south[i])
		bend := func(difference float64) float64 {
			if math.Abs(difference) <= 1e-5*size { // rounding, or a curve too slight to see
				return 0
			}
			return difference / (h * h)
		}
		found[i] = conic{
			origin: origin, c: mid[i], x: (east[i] - west[i]) / (2 * h), y: (north[i] - south[i]) / (2 * h),
			xy: bend(corner[i] - east[i] - north[i] + mid[i]),
			xx: bend(east[i]+west[i]-2*mid[i]) / 2, yy: bend(north[i]+south[i]-2*mid[i]) / 2,
		}
	}
	return found
}

func (q *conic) at(p vg.Point) float64 {
	x, y := float64(p.X-q.origin.X), float64(p.Y-q.origin.Y)
	return q.c + (q.x+q.xx*x+q.xy*y)*x + (q.y+q.yy*y)*y
}

func (q *conic) straight() bool { return q.xx == 0 && q.yy == 0 && q.xy == 0 }

func (q *conic) flat() bool { return q.straight() && q.x == 0 && q.y == 0 }

// normal is the direction in which a straight one rises.
func (q *conic) normal() vg.Point { return unit(pt(vg.Length(q.x), vg.Length(q.y))) }

// along describes a horizontal line: whether the conic is positive far to the
// left, and where it changes sign. A change that does not exist is at infinity.
func (q *conic) along(height vg.Length) (positive bool, first, second vg.Length) {
	y, never := float64(height-q.origin.Y), vg.Length(math.Inf(1))
	a, b, c := q.xx, q.x+q.xy*y, q.c+(q.y+q.yy*y)*y
	switch discriminant := b*b - 4*a*c; {
	case a == 0 && b == 0:
		return c > 0, never, never
	case a == 0:
		return b < 0, q.origin.X - vg.Length(c/b), never
	case discriminant <= 0:
		return a > 0, never, never
	default:
		t := -(b + math.Copysign(math.Sqrt(discriminant), b)) / 2 // the form that does not cancel
		return a > 0, q.origin.X + vg.Length(t/a), q.origin.X + vg.Length(c/t)
	}
}

// crossing is the part of a straight one's zero line that lies in a rectangle.
func (q *conic) crossing(r vg.Rectangle) (from, to vg.Point, found bool) {
	corners := cornersOf(r)
	ends := make([]vg.Point, 0, 4)
	for i, a := range corners {
		b := corners[(i+1)%4]
		if u, v := q.at(a), q.at(b); (u > 0) != (v > 0) {
			ends = append(ends, between(a, b, vg.Length(u/(u-v))))
		}
	}
	if len(ends) < 2 {
		return from, to, false
	}
	return ends[0], ends[1], true
}

// trace is the zero line within a rectangle.
func (q *conic) trace(r vg.Rectangle) vg.Path {
	if !q.straight() {
		return q.contour(r)
	}
	if from, to, found := q.crossing(r); found {
		return chain(from, to)
	}
	return nil
}

// positivePart is the part of a convex polygon where a straight one is not negative.
func (q *conic) positivePart(corners []vg.Point) (kept []vg.Point) {
	if !slices.ContainsFunc(corners, func(p vg.Point) bool { return q.at(p) < 0 }) {
		return corners
	}
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		u, v := q.at(a), q.at(b)
		if u >= 0 {
			kept = append(kept, a)
		}
		if (u >= 0) != (v >= 0) {
			kept = append(kept, between(a, b, vg.Length(u/(u-v))))
		}
	}
	return kept
}

func cornersOf(r vg.Rectangle) []vg.Point {
	return []vg.Point{r.Min, pt(r.Max.X, r.Min.Y), r.Max, pt(r.Min.X, r.Max.Y)}
}

// clip is the part of a convex polygon, or of a segment, that lies in a rectangle.
func clip(corners []vg.Point, r vg.Rectangle) []vg.Point {
	for _, edge := range []conic{{origin: r.Min, x: 1}, {origin: r.Min, y: 1}, {origin: r.Max, x: -1}, {origin: r.Max, y: -1}} {
		corners = edge.positivePart(corners)
	}
	return corners
}
