package leastsquares

import (
	"math"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"
)

// scaling centres each input and brings it to size 1. The answer is the same in any units,
// and in these it survives rounding even if a feature is a date such as 20240101.
type scaling struct {
	mean   []float64
	centre []float64 // the mean; but 0 for x₀, and for all if no bias learns to make up for the shift
	gain   []float64 // 0 leaves an input out
}

func newScaling(p Problem) scaling {
	s := scaling{mean: means(p), centre: make([]float64, p.Width), gain: make([]float64, p.Width)}
	if p.FrozenBias == nil {
		copy(s.centre[1:], s.mean[1:])
	}
	squares := make([]float64, p.Width)
	for row := range p.rows() {
		for i, x := range p.row(row) {
			squares[i] += (x - s.centre[i]) * (x - s.centre[i])
		}
	}
	for i, sum := range squares {
		s.gain[i] = 1
		if sum > 0 {
			s.gain[i] = math.Sqrt(float64(p.rows())) / math.Sqrt(sum)
		}
	}
	if p.FrozenBias != nil {
		s.gain[0] = 0
	}
	return s
}

// means measures from the first row, so that a constant input's mean is exactly that constant.
func means(p Problem) []float64 {
	first := p.row(0)
	sums := make([]float64, p.Width)
	for row := range p.rows() {
		for i, x := range p.row(row) {
			sums[i] += x - first[i]
		}
	}
	return floats.AddScaledTo(sums, first, 1/float64(p.rows()), sums)
}

func (s scaling) apply(scaled, x []float64) {
	for i := range x {
		scaled[i] = (x[i] - s.centre[i]) * s.gain[i]
	}
}

// rawWeights gives the same nets on the inputs as w does on the scaled ones.
func (s scaling) rawWeights(w []float64) []float64 {
	raw := floats.MulTo(make([]float64, len(w)), w, s.gain)
	raw[0] -= floats.Dot(raw, s.centre)
	return raw
}

// scaledWeights is the reverse of rawWeights.
func (s scaling) scaledWeights(raw []float64) []float64 {
	w := make([]float64, len(raw))
	w[0] = raw[0] + floats.Dot(raw, s.centre)
	floats.DivTo(w[1:], raw[1:], s.gain[1:])
	return w
}

// scaledGradient turns a weighted sum of rows into the same sum of the scaled rows.
func (s scaling) scaledGradient(sum []float64) []float64 {
	scaled := floats.AddScaledTo(make([]float64, len(sum)), sum, -sum[0], s.centre)
	floats.Mul(scaled, s.gain)
	return scaled
}

// normalEquations gives the mean of z·zᵀ over the scaled rows z, and for each output the mean of d·z.
func (s scaling) normalEquations(p Problem) (snapshots blas64.Symmetric, correlations [][]float64) {
	const blockRows = 256 // few enough to stay in the processor's cache

	// A column of the block is a scaled row and then its targets, so one product gives both means.
	size := p.Width + p.Outputs
	block := blas64.General{Rows: size, Stride: blockRows, Data: make([]float64, size*blockRows)}
	products := blas64.Symmetric{Uplo: blas.Upper, N: size, Stride: size, Data: make([]float64, size*size)}
	column := make([]float64, size)
	for first := 0; first < p.rows(); first += blockRows {
		block.Cols = min(blockRows, p.rows()-first)
		for at := range block.Cols {
			s.apply(column, p.row(first+at))
			for output := range p.Outputs {
				column[p.Width+output] = p.Target(output, first+at) - p.bias(output)
			}
			for i, value := range column {
				block.Data[i*blockRows+at] = value
			}
		}
		blas64.Syrk(blas.NoTrans, 1/float64(p.rows()), block, 1, products)
	}

	for output := range p.Outputs {
		correlation := make([]float64, p.Width)
		for i := range correlation {
			correlation[i] = products.Data[i*size+p.Width+output]
		}
		correlations = append(correlations, correlation)
	}
	products.N = p.Width
	return products, correlations
}
