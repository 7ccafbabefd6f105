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

// moving is an input as the update sees it: a frozen bias takes no part, and normalising shortens the rest.
func moving(l *model.Learner, row, i int, x float64) float64 {
	if i == 0 && l.BiasRate == 0 {
		return 0
	}
	return x / math.Sqrt(l.Divisor(row))
}

func movingInputs(l *model.Learner, row int, into []float64) []float64 {
	for i, x := range l.Inputs(row) {
		into[i] = moving(l, row, i, x)
	}
	return into
}

// RateLimit is the η under which ADALINE is stable in the learner's mode. Online, it is the one that is safe in any order.
func RateLimit(ctx context.Context, l *model.Learner) float64 {
	load := 0.0
	if l.Settings.Mode == model.Online {
		x := make([]float64, l.Width)
		for row := range l.Data.Rows() {
			load = max(load, floats.Dot(movingInputs(l, row, x), x))
		}
	} else {
		var eigen mat.EigenSym
		eigen.Factorize(moments(ctx, l, func(row, i int, x float64) float64 { return moving(l, row, i, x) }), false)
		load = eigen.Values(nil)[l.Width-1]
	}
	if l.Settings.Mode == model.BatchMean {
		load /= float64(l.Data.Rows())
	}
	return min(2/load/l.Settings.Factor, math.MaxFloat64)
}

// rateLimitInTurn is where online learning with the rows in turn first becomes unstable, which may
// be well above the safe limit. It is 0 for other orders, and for data too large to search.
func rateLimitInTurn(l *model.Learner, safe float64) float64 {
	s := l.Settings
	if s.Mode != model.Online || s.Order.Shuffle || s.Order.Lists != nil || l.Data.Rows() > 500 || l.Width > 6 || safe > model.MaxMagnitude {
		return 0
	}
	low, high := safe, safe
	for stable(l, high) {
		if low, high = high, 1.05*high; high > 1000*safe {
			return 0
		}
	}
	for range 24 {
		if middle := (low + high) / 2; stable(l, middle) {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}

// stable reports whether an epoch, the product of every row's I − s·x·xᵀ, lets no error grow.
func stable(l *model.Learner, rate float64) bool {
	epoch, x := mat.NewDense(l.Width, l.Width, nil), make([]float64, l.Width)
	for i := range l.Width {
		v := epoch.RawRowView(i)
		v[i] = 1
		for row := range l.Data.Rows() {
			floats.AddScaled(v, -l.Settings.Factor*rate*floats.Dot(movingInputs(l, row, x), v), x)
		}
	}
	var eigen mat.Eigen
	if !(mat.Norm(epoch, 1) < 1e100) || !eigen.Factorize(epoch, mat.EigenNone) {
		return false
	}
	return !slices.ContainsFunc(eigen.Values(nil), func(v complex128) bool { return cmplx.Abs(v) > 1+1e-9 })
}
