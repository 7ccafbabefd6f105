package analysis

import (
	"cmp"
	"slices"

	"perceptron-lab/model"
)

// Point is a point of the plane.
type Point [2]float64

// Hull is the corners of a class's convex hull, anticlockwise.
func Hull(data *model.Data, class int) []Point {
	var points []Point
	for row, c := range data.Class {
		if int(c) == class {
			points = append(points, Point(data.Row(row)))
		}
	}
	return convexHull(withoutInterior(points))
}

// turnsLeft reports whether the path from a through b to c bends anticlockwise.
func turnsLeft(a, b, c Point) bool {
	return (b[0]-a[0])*(c[1]-a[1])-(b[1]-a[1])*(c[0]-a[0]) > 0
}

// withoutInterior drops the points inside the hull of a sample. Of a large class, that leaves few to sort.
func withoutInterior(points []Point) []Point {
	const sampleSize = 200
	if len(points) < 2*sampleSize {
		return points
	}
	sampleHull := convexHull(slices.Clone(points[:sampleSize]))
	return slices.DeleteFunc(points, func(p Point) bool { return strictlyInside(sampleHull, p) })
}

func strictlyInside(hull []Point, p Point) bool {
	previous := hull[len(hull)-1]
	for _, corner := range hull {
		if !turnsLeft(previous, corner, p) {
			return false
		}
		previous = corner
	}
	return true
}

// convexHull is Andrew's monotone chain: the lower half from left to right, then the upper half back.
// It reorders the points.
func convexHull(points []Point) []Point {
	slices.SortFunc(points, func(a, b Point) int { return cmp.Or(cmp.Compare(a[0], b[0]), cmp.Compare(a[1], b[1])) })
	points = slices.Compact(points)
	if len(points) < 3 {
		return points
	}
	lower := halfHull(points)
	slices.Reverse(points)
	upper := halfHull(points)
	return append(lower, upper...)
}

// halfHull keeps the sorted points at which the path turns left. It leaves out the last, where the other half begins.
func halfHull(sorted []Point) (chain []Point) {
	for _, p := range sorted {
		for len(chain) >= 2 && !turnsLeft(chain[len(chain)-2], chain[len(chain)-1], p) {
			chain = chain[:len(chain)-1]
		}
		chain = append(chain, p)
	}
	return chain[:len(chain)-1]
}
