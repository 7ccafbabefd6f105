package leastsquares

import (
	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/lapack/lapack64"
)

// rankTolerance is the share of a scaled input's variance under which the other inputs are taken to determine it.
const rankTolerance = 1e-12

// cholesky holds a symmetric matrix A as Uᵀ·U, with U upper triangular. Pivoting puts the independent inputs first,
// so that it also copes with inputs that are constant or that repeat others.
type cholesky struct {
	u      blas64.Triangular // only its first rank rows hold anything
	pivots []int             // the input that each column of u stands for
	rank   int               // how many inputs are independent
}

// newCholesky overwrites a.
func newCholesky(a blas64.Symmetric) cholesky {
	pivots := make([]int, a.N)
	workspace := make([]float64, 2*a.N)
	u, rank, _ := lapack64.Pstrf(a, pivots, rankTolerance, workspace) // the last result only says whether rank = N
	return cholesky{u: u, pivots: pivots, rank: rank}
}

// solve gives a v for which A·v = b, with 0 for each dependent input.
func (c cholesky) solve(b []float64) []float64 {
	v := c.toPivotOrder(b)
	clear(v[c.rank:])
	c.solveTriangle(blas.Trans, v)
	c.solveTriangle(blas.NoTrans, v)
	return c.toInputOrder(v)
}

// quadraticForm is vᵀ·A·v, worked out as the squared length of U·v.
func (c cholesky) quadraticForm(v []float64) float64 {
	v = c.toPivotOrder(v)
	sum := 0.0
	for i := range c.rank {
		entry := floats.Dot(c.rowOfU(i)[i:], v[i:])
		sum += entry * entry
	}
	return sum
}

// nullSpace has a vector v with A·v = 0 for each dependent input:
// one of that input, less the mix of independent ones that equals it.
func (c cholesky) nullSpace() [][]float64 {
	var basis [][]float64
	for dependent := c.rank; dependent < c.u.N; dependent++ {
		v := make([]float64, c.u.N)
		v[dependent] = 1
		for i := range c.rank {
			v[i] = -c.rowOfU(i)[dependent]
		}
		c.solveTriangle(blas.NoTrans, v)
		basis = append(basis, c.toInputOrder(v))
	}
	return basis
}

func (c cholesky) rowOfU(i int) []float64 {
	start := i * c.u.Stride
	return c.u.Data[start : start+c.u.N]
}

// solveTriangle replaces v by the solution x of U·x = v, or of Uᵀ·x = v, for the independent inputs alone.
func (c cholesky) solveTriangle(transpose blas.Transpose, v []float64) {
	triangle := c.u
	triangle.N = c.rank
	blas64.Trsv(transpose, triangle, blas64.Vector{N: c.rank, Inc: 1, Data: v})
}

func (c cholesky) toPivotOrder(v []float64) []float64 {
	reordered := make([]float64, len(v))
	for column, input := range c.pivots {
		reordered[column] = v[input]
	}
	return reordered
}

func (c cholesky) toInputOrder(v []float64) []float64 {
	reordered := make([]float64, len(v))
	for column, input := range c.pivots {
		reordered[input] = v[column]
	}
	return reordered
}
