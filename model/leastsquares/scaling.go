package leastsquares

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// scaling turns each input x into (x − centre)·factor, which is of size 1. The best fit is the same in any units,
// and in these it survives rounding even if a feature is a date such as 20240101.
type scaling struct {
	mean   []float64
	centre []float64 // the mean; but 0 for x₀, and for all if no bias learns to make up for the shift
	factor []float64 // 0 leaves an input out
}

func newScaling(p Problem) scaling {
	s := scaling{
		mean:   inputMeans(p),
		centre: make([]float64, p.Width),
		factor: make([]float64, p.Width),
	}
	if p.biasLearns() {
		copy(s.centre[1:], s.mean[1:])
	}
	sumsOfSquares := make([]float64, p.Width)
	for row := range p.rows() {
		for i, x := range p.row(row) {
			centred := x - s.centre[i]
			sumsOfSquares[i] += centred * centred
		}
	}
	for i, sum := range sumsOfSquares {
		s.factor[i] = 1
		if sum > 0 {
			s.factor[i] = math.Sqrt(float64(p.rows())) / math.Sqrt(sum)
		}
	}
	if !p.biasLearns() {
		s.factor[0] = 0
	}
	return s
}

// inputMeans measures from the first row, so that a constant input's mean is exactly that constant.
func inputMeans(p Problem) []float64 {
	first := p.row(0)
	sums := make([]float64, p.Width)
	for row := range p.rows() {
		for i, x := range p.row(row) {
			sums[i] += x - first[i]
		}
	}
	return floats.AddScaledTo(make([]float64, p.Width), first, 1/float64(p.rows()), sums)
}

// scaleRow writes the scaled inputs of x at the start of dst.
func (s scaling) scaleRow(dst, x []float64) {
	for i := range x {
		dst[i] = (x[i] - s.centre[i]) * s.factor[i]
	}
}

// scaleSumOfRows turns a weighted sum of rows into the same sum of the scaled rows.
func (s scaling) scaleSumOfRows(sum []float64) []float64 {
	totalWeight := sum[0] // as x₀ = 1 in every row
	scaled := floats.AddScaledTo(make([]float64, len(sum)), sum, -totalWeight, s.centre)
	floats.Mul(scaled, s.factor)
	return scaled
}

// scaleWeights gives the same nets on the scaled inputs as w does on the inputs themselves.
func (s scaling) scaleWeights(w []float64) []float64 {
	scaled := make([]float64, len(w))
	scaled[0] = w[0] + floats.Dot(w, s.centre)
	floats.DivTo(scaled[1:], w[1:], s.factor[1:])
	return scaled
}

// unscaleWeights is the reverse of scaleWeights.
func (s scaling) unscaleWeights(scaled []float64) []float64 {
	w := floats.MulTo(make([]float64, len(scaled)), scaled, s.factor)
	w[0] -= floats.Dot(w, s.centre)
	return w
}
