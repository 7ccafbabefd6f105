package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"perceptron-lab/model"
)

// Point is a place in the plane.
type Point [2]float64

// Hull is the corners of a class's convex hull, anticlockwise.
func Hull(data *model.Data, class int) []Point {
	var points []Point
	for row, c := range data.Class {
		if int(c) == class {
			points = append(points, Point(data.Row(row)))
		}
	}
	return hullOf(outer(points))
}

func turn(a, b, c Point) float64 { return (b[0]-a[0])*(c[1]-a[1]) - (b[1]-a[1])*(c[0]-a[0]) }

// outer drops what lies inside the hull of a sample, which saves sorting nearly all of a crowd.
func outer(points []Point) []Point {
	if len(points) < 400 {
		return points
	}
	core := hullOf(slices.Clone(points[:200]))
	return slices.DeleteFunc(points, func(p Point) bool {
		for i, a := range core {
			if turn(core[(i+len(core)-1)%len(core)], a, p) <= 0 {
				return false
			}
		}
		return true
	})
}

// hullOf is Andrew's monotone chain.
func hullOf(points []Point) (hull []Point) {
	slices.SortFunc(points, func(a, b Point) int { return cmp.Or(cmp.Compare(a[0], b[0]), cmp.Compare(a[1], b[1])) })
	if points = slices.Compact(points); len(points) < 3 {
		return points
	}
	for range 2 {
		base := len(hull)
		for _, p := range points {
			for len(hull) >= base+2 && turn(hull[len(hull)-2], hull[len(hull)-1], p) <= 0 {
				hull = hull[:len(hull)-1]
			}
			hull = append(hull, p)
		}
		hull = hull[:len(hull)-1]
		slices.Reverse(points)
	}
	return hull
}

// Band is the widest strip between two hulls that do not meet. It runs across the gap between their nearest points.
type Band struct{ From, To Point }

// Width is the distance between the hulls, which is not the theorem's γ.
func (b Band) Width() float64 { return math.Hypot(b.To[0]-b.From[0], b.To[1]-b.From[1]) }

func widestBand(ctx context.Context, hulls [2][]Point) (band Band) {
	lowest := func(hull []Point, direction []float64, sign float64) (best int) {
		for i, p := range hull {
			if sign*((p[0]-hull[best][0])*direction[0]+(p[1]-hull[best][1])*direction[1]) < 0 {
				best = i
			}
		}
		return best
	}
	gap, mixture := nearest(ctx, []float64{1, 0}, func(direction []float64) vertex {
		from, to := lowest(hulls[0], direction, -1), lowest(hulls[1], direction, 1)
		return vertex{at: floats.SubTo(make([]float64, 2), hulls[1][to][:], hulls[0][from][:]), rows: [2]int{from, to}}
	})
	for _, v := range mixture {
		floats.AddScaled(band.From[:], v.share, hulls[0][v.rows[0]][:])
	}
	floats.AddTo(band.To[:], band.From[:], gap)
	return band
}
