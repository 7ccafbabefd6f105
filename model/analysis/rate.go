package analysis

import (
	"context"
	"math"
	"math/cmplx"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"perceptron-lab/model"
)

// RateLimit is the η under which ADALINE is stable in the learner's mode.
// Online, it is the one that is safe in any order.
func RateLimit(ctx context.Context, l *model.Learner) float64 {
	// Gradient descent is stable while its step is under 2 over the steepest curvature of the error.
	var curvature float64
	switch l.Settings.Mode {
	case model.Online:
		curvature = largestSquaredLength(l)
	case model.BatchSum:
		curvature = largestEigenvalue(gramMatrix(ctx, l))
	case model.BatchMean:
		curvature = largestEigenvalue(gramMatrix(ctx, l)) / float64(l.Data.Rows())
	}
	return min(2/curvature/l.Settings.Factor, math.MaxFloat64)
}

// effectiveInputs fills x with a row as the update sees it:
// a frozen bias takes no part, and normalising shortens the rest.
func effectiveInputs(x []float64, l *model.Learner, row int) {
	floats.ScaleTo(x, 1/math.Sqrt(l.Divisor(row)), l.Inputs(row))
	if l.Settings.BiasFrozen() {
		x[0] = 0
	}
}

// largestSquaredLength is max ‖x‖² over the effective inputs.
func largestSquaredLength(l *model.Learner) (largest float64) {
	x := make([]float64, l.Width)
	for row := range l.Data.Rows() {
		effectiveInputs(x, l, row)
		largest = max(largest, floats.Dot(x, x))
	}
	return largest
}

// gramMatrix is XᵀX for the effective inputs. It takes a block of rows at a time, so that X is never copied whole.
func gramMatrix(ctx context.Context, l *model.Learner) *mat.SymDense {
	const blockRows = 1024
	sum := mat.NewSymDense(l.Width, nil)
	buffer := make([]float64, blockRows*l.Width)
	for first := 0; first < l.Data.Rows() && ctx.Err() == nil; first += blockRows {
		rows := min(blockRows, l.Data.Rows()-first)
		block := mat.NewDense(rows, l.Width, buffer[:rows*l.Width])
		for i := range rows {
			effectiveInputs(block.RawRowView(i), l, first+i)
		}
		sum.SymRankK(sum, 1, block.T())
	}
	return sum
}

func largestEigenvalue(matrix *mat.SymDense) float64 {
	var eigen mat.EigenSym
	eigen.Factorize(matrix, false)
	ascending := eigen.Values(nil)
	return ascending[len(ascending)-1]
}

// rateLimitInTurn is where online learning with the rows in turn, or mixed, first becomes unstable, which may
// be well above the safe limit. It is 0 for other orders, and for data too large to search.
func rateLimitInTurn(l *model.Learner, safe float64) float64 {
	const (
		mostRows    = 500
		mostWeights = 6
		bisections  = 24
	)
	order := l.Settings.Order.Kind
	inTurn := l.Settings.Mode == model.Online && order != model.Shuffle && order != model.Listed
	if !inTurn || l.Data.Rows() > mostRows || l.Width > mostWeights || safe > model.MaxMagnitude {
		return 0
	}
	// Small steps up find the first unstable rate, as higher ones may be stable again.
	low, high := safe, safe
	for stable(l, high) {
		low, high = high, 1.05*high
		if high > 1000*safe {
			return 0
		}
	}
	for range bisections {
		middle := (low + high) / 2
		if stable(l, middle) {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}

// stable reports whether an epoch lets no error in the weights grow: no eigenvalue of its matrix is larger than 1.
func stable(l *model.Learner, rate float64) bool {
	epoch := epochMatrix(l, rate)
	finite := mat.Norm(epoch, 1) < 1e100
	if !finite {
		return false
	}
	var eigen mat.Eigen
	factorized := eigen.Factorize(epoch, mat.EigenNone)
	grows := func(eigenvalue complex128) bool { return cmplx.Abs(eigenvalue) > 1+1e-9 }
	return factorized && !slices.ContainsFunc(eigen.Values(nil), grows)
}

// epochMatrix is the product of every row's I − factor·η·x·xᵀ. Its row i is what becomes of an error of 1 in weight i.
func epochMatrix(l *model.Learner, rate float64) *mat.Dense {
	epoch := mat.NewDense(l.Width, l.Width, nil)
	x := make([]float64, l.Width)
	for i := range l.Width {
		v := epoch.RawRowView(i)
		v[i] = 1
		for _, row := range l.FixedOrder() {
			effectiveInputs(x, l, int(row))
			floats.AddScaled(v, -l.Settings.Factor*rate*floats.Dot(x, v), x)
		}
	}
	return epoch
}
