// Package analysis finds what is true of the points whatever a run does:
// whether they can be separated, by what margin, and which rates are stable.
package analysis

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// vertex is a corner of a convex set, and the rows that it comes from.
type vertex struct {
	at    []float64
	rows  [2]int
	share float64
}

// corral is the few vertices whose mixture is the best point so far.
type corral struct {
	vertices []vertex
	// The edges from the first vertex to the others are basis · triangle, with an orthonormal basis.
	basis, triangle [][]float64
}

// nearest is Wolfe's method for the point of a convex set that is nearest the
// origin. The set is known only through lowest, its vertex least in a direction.
func nearest(ctx context.Context, start []float64, lowest func(direction []float64) vertex) (point []float64, mixture []vertex) {
	c := corral{vertices: []vertex{lowest(start)}}
	c.vertices[0].share, point = 1, c.vertices[0].at
	for ctx.Err() == nil {
		next, length := lowest(point), floats.Norm(point, 2)
		rounding := 1e-15 * floats.Norm(next.at, 2)
		if length <= rounding || length-floats.Dot(point, next.at)/length <= 10*rounding {
			break
		}
		before := slices.Clone(c.vertices)
		c.vertices = append(c.vertices, next)
		closer := c.settle()
		if closer == nil || floats.Norm(closer, 2) >= length { // rounding has the last word
			return point, before
		}
		point = closer
	}
	return point, c.vertices
}

// settle moves to the nearest mixture of the vertices, dropping those whose share falls to zero on the way.
func (c *corral) settle() []float64 {
	for c.extendBasis() {
		point, shares := c.project()
		step, leaving := 1.0, -1
		for i, v := range c.vertices {
			if reach := v.share / max(v.share-shares[i], math.SmallestNonzeroFloat64); shares[i] <= 0 && reach <= step {
				step, leaving = max(reach, 0), i
			}
		}
		for i := range c.vertices {
			c.vertices[i].share += step * (shares[i] - c.vertices[i].share)
		}
		if leaving < 0 {
			return point
		}
		c.vertices = slices.Delete(c.vertices, leaving, leaving+1)
		c.basis, c.triangle = c.basis[:max(leaving-1, 0)], c.triangle[:max(leaving-1, 0)]
	}
	return nil
}

// extendBasis takes in the edges it lacks. It fails if one adds no new direction.
func (c *corral) extendBasis() bool {
	for len(c.basis) < len(c.vertices)-1 {
		edge := slices.Clone(c.vertices[len(c.basis)+1].at)
		floats.Sub(edge, c.vertices[0].at)
		size := floats.Norm(edge, 2)
		parts := strip(edge, c.basis)
		rest := floats.Norm(edge, 2)
		if rest <= 1e-15*size {
			return false
		}
		floats.Scale(1/rest, edge)
		c.basis, c.triangle = append(c.basis, edge), append(c.triangle, append(parts, rest))
	}
	return true
}

// strip takes from v its parts along an orthonormal basis, and gives them.
// Doing so twice leaves even a tiny remainder pointing the right way.
func strip(v []float64, basis [][]float64) []float64 {
	parts := make([]float64, len(basis))
	for range 2 {
		for i, direction := range basis {
			part := floats.Dot(v, direction)
			floats.AddScaled(v, -part, direction)
			parts[i] += part
		}
	}
	return parts
}

// project finds the nearest point of the flat through the vertices, and the shares, of either sign, that mix to it.
func (c *corral) project() (point, shares []float64) {
	point, shares = slices.Clone(c.vertices[0].at), make([]float64, len(c.vertices))
	parts := strip(point, c.basis)
	for i := len(parts) - 1; i >= 0; i-- {
		shares[i+1] = -parts[i] / c.triangle[i][i]
		floats.AddScaled(parts[:i], shares[i+1], c.triangle[i][:i])
	}
	shares[0] = 1 - floats.Sum(shares)
	return point, shares
}
