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

// movingInputs is a row as the update sees it: a frozen bias takes no part, and normalising shortens the rest.
func movingInputs(l *model.Learner, row int, into []float64) []float64 {
	floats.ScaleTo(into, 1/math.Sqrt(l.Divisor(row)), l.Inputs(row))
	if l.Settings.BiasFrozen() {
		into[0] = 0
	}
	return into
}

// moments is the sum over the rows of x·xᵀ, for the inputs as the update sees them.
func moments(ctx context.Context, l *model.Learner) *mat.SymDense {
	const block = 1024
	sum, rows := mat.NewSymDense(l.Width, nil), make([]float64, 0, block*l.Width)
	x := make([]float64, l.Width)
	for row := 0; row < l.Data.Rows() && ctx.Err() == nil; row++ {
		rows = append(rows, movingInputs(l, row, x)...)
		if len(rows) == cap(rows) || row == l.Data.Rows()-1 {
			sum.SymRankK(sum, 1, mat.NewDense(len(rows)/l.Width, l.Width, rows).T())
			rows = rows[:0]
		}
	}
	return sum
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
		eigen.Factorize(moments(ctx, l), false)
		load = eigen.Values(nil)[l.Width-1]
	}
	if l.Settings.Mode == model.BatchMean {
		load /= float64(l.Data.Rows())
	}
	return min(2/load/l.Settings.Factor, math.MaxFloat64)
}

// rateLimitInTurn is where online learning with the rows in turn, or mixed, first becomes unstable, which may
// be well above the safe limit. It is 0 for other orders, and for data too large to search.
func rateLimitInTurn(l *model.Learner, safe float64) float64 {
	s := l.Settings
	if s.Mode != model.Online || s.Order.Kind == model.Shuffle || s.Order.Kind == model.Listed || l.Data.Rows() > 500 || l.Width > 6 || safe > model.MaxMagnitude {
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
		for _, row := range l.FixedOrder() {
			floats.AddScaled(v, -l.Settings.Factor*rate*floats.Dot(movingInputs(l, int(row), x), v), x)
		}
	}
	var eigen mat.Eigen
	if !(mat.Norm(epoch, 1) < 1e100) || !eigen.Factorize(epoch, mat.EigenNone) {
		return false
	}
	return !slices.ContainsFunc(eigen.Values(nil), func(v complex128) bool { return cmplx.Abs(v) > 1+1e-9 })
}
