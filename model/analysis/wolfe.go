package analysis

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// vertex is a corner of a convex set. A mixture of vertices is their weighted
// mean, or convex combination: their shares are positive and add up to 1.
type vertex struct {
	point []float64
	index int // of the data point that it comes from
	share float64
}

// lowestVertex gives the vertex of a convex set that has the least dot product with a direction.
type lowestVertex func(direction []float64) vertex

// activeSet is the few vertices whose mixture is the best point so far. Wolfe calls it the corral.
type activeSet struct {
	vertices []vertex
	// The edges from the first vertex to the others, factorised as Q·R.
	basis    [][]float64 // the columns of Q, which are orthonormal
	triangle [][]float64 // the columns of R, each as far as the diagonal
}

// nearestToOrigin is Wolfe's method. It finds the point of a convex set
// that is nearest the origin, and the vertices that mix to that point.
func nearestToOrigin(ctx context.Context, start []float64, lowest lowestVertex) (point []float64, mixture []vertex) {
	first := lowest(start)
	first.share = 1
	active := activeSet{vertices: []vertex{first}}
	point = first.point
	for ctx.Err() == nil {
		next := lowest(point)
		distance := floats.Norm(point, 2)
		rounding := 1e-15 * floats.Norm(next.point, 2)
		mostToGain := distance - floats.Dot(point, next.point)/distance
		if distance <= rounding || mostToGain <= 10*rounding {
			break
		}
		before := slices.Clone(active.vertices)
		active.vertices = append(active.vertices, next)
		closer := active.moveToNearest()
		if closer == nil || floats.Norm(closer, 2) >= distance {
			return point, before // rounding prevents any further progress
		}
		point = closer
	}
	return point, active.vertices
}

// moveToNearest finds the nearest mixture of the vertices, dropping those whose share falls to zero on the way.
// It is nil if the vertices are not independent.
func (a *activeSet) moveToNearest() []float64 {
	for {
		independent := a.extendBasis()
		if !independent {
			return nil
		}
		point, shares := a.project()
		fraction, leaving := a.firstToReachZero(shares)
		for i := range a.vertices {
			a.vertices[i].share += fraction * (shares[i] - a.vertices[i].share)
		}
		if leaving < 0 {
			return point
		}
		a.remove(leaving)
	}
}

// firstToReachZero says how far the shares can move towards the given ones before one is zero, and whose that is.
// The vertex is −1 if they can go the whole way.
func (a *activeSet) firstToReachZero(goal []float64) (fraction float64, leaving int) {
	fraction = 1
	leaving = -1
	for i, v := range a.vertices {
		zeroAt := v.share / max(v.share-goal[i], math.SmallestNonzeroFloat64)
		if goal[i] <= 0 && zeroAt <= fraction {
			fraction = max(zeroAt, 0)
			leaving = i
		}
	}
	return fraction, leaving
}

// remove drops a vertex, and the part of the factorisation that depends on it.
func (a *activeSet) remove(i int) {
	a.vertices = slices.Delete(a.vertices, i, i+1)
	edgesKept := max(i-1, 0)
	a.basis = a.basis[:edgesKept]
	a.triangle = a.triangle[:edgesKept]
}

// extendBasis factorises the edges that it lacks. It fails if one adds no new direction.
func (a *activeSet) extendBasis() bool {
	for len(a.basis) < len(a.vertices)-1 {
		edge := slices.Clone(a.vertices[len(a.basis)+1].point)
		floats.Sub(edge, a.vertices[0].point)
		length := floats.Norm(edge, 2)
		components := orthogonalize(edge, a.basis)
		remainder := floats.Norm(edge, 2)
		if remainder <= 1e-15*length {
			return false
		}
		floats.Scale(1/remainder, edge)
		a.basis = append(a.basis, edge)
		a.triangle = append(a.triangle, append(components, remainder))
	}
	return true
}

// project finds the nearest point of the line, plane or hyperplane through the vertices.
// The shares that mix to it may be negative, as it may lie outside them.
func (a *activeSet) project() (point, shares []float64) {
	point = slices.Clone(a.vertices[0].point)
	components := orthogonalize(point, a.basis)

	// Back substitution solves R·shares = −components. Edge i leads to vertex i+1.
	shares = make([]float64, len(a.vertices))
	for i := len(components) - 1; i >= 0; i-- {
		shares[i+1] = -components[i] / a.triangle[i][i]
		floats.AddScaled(components[:i], shares[i+1], a.triangle[i][:i])
	}
	shares[0] = 1 - floats.Sum(shares)
	return point, shares
}

// orthogonalize subtracts from v its components along an orthonormal basis, and gives their sizes.
// This is Gram–Schmidt, done twice so that even a tiny remainder points the right way.
func orthogonalize(v []float64, basis [][]float64) (components []float64) {
	components = make([]float64, len(basis))
	for range 2 {
		for i, direction := range basis {
			component := floats.Dot(v, direction)
			floats.AddScaled(v, -component, direction)
			components[i] += component
		}
	}
	return components
}
