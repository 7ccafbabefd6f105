package leastsquares

import (
	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/lapack/lapack64"
)

// dependent is the share of a scaled input's variance under which the other inputs are taken to determine it.
const dependent = 1e-12

// factorization writes a symmetric matrix as Uᵀ·U. It is Cholesky's with pivoting,
// which also copes with inputs that are constant or that repeat others.
type factorization struct {
	u     blas64.Triangular // only its first rank rows hold anything
	order []int             // the input that each column of u stands for
	rank  int
}

func factorize(a blas64.Symmetric) factorization {
	f := factorization{order: make([]int, a.N)}
	for i := range f.order {
		f.order[i] = i
	}
	f.u, f.rank, _ = lapack64.Pstrf(a, f.order, dependent, make([]float64, 2*a.N)) // the rank tells all that its flag does
	return f
}

// solve gives a v for which the matrix times v is b, with 0 for each dependent input.
func (f factorization) solve(b []float64) []float64 {
	v := f.permuted(b)
	clear(v[f.rank:])
	f.substitute(blas.Trans, v)
	f.substitute(blas.NoTrans, v)
	return f.restored(v)
}

// quadratic is vᵀ times the matrix times v.
func (f factorization) quadratic(v []float64) (sum float64) {
	v = f.permuted(v)
	for i := range f.rank {
		part := floats.Dot(f.u.Data[i*f.u.Stride:][i:f.u.N], v[i:])
		sum += part * part
	}
	return sum
}

// nullSpace has a vector for each dependent input, which the matrix takes to zero.
func (f factorization) nullSpace() (basis [][]float64) {
	for column := f.rank; column < f.u.N; column++ {
		v := make([]float64, f.u.N)
		v[column] = 1
		for i := range f.rank {
			v[i] = -f.u.Data[i*f.u.Stride+column]
		}
		f.substitute(blas.NoTrans, v)
		basis = append(basis, f.restored(v))
	}
	return basis
}

// substitute divides the first rank entries of v by the triangle of the independent inputs, or by its transpose.
func (f factorization) substitute(transpose blas.Transpose, v []float64) {
	triangle := f.u
	triangle.N = f.rank
	blas64.Trsv(transpose, triangle, blas64.Vector{N: f.rank, Inc: 1, Data: v})
}

func (f factorization) permuted(v []float64) []float64 {
	permuted := make([]float64, len(v))
	for column, input := range f.order {
		permuted[column] = v[input]
	}
	return permuted
}

func (f factorization) restored(v []float64) []float64 {
	restored := make([]float64, len(v))
	for column, input := range f.order {
		restored[input] = v[column]
	}
	return restored
}
