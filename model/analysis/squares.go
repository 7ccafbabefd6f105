package analysis

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"perceptron-lab/model"
)

// Bowl is ADALINE's mean squared error as a function of the first output's weights.
type Bowl struct {
	Optimum model.Weights // the least-squares weights of each output; the shortest, if several do as well
	Floor   float64       // the error there
	second  *mat.SymDense // the mean of x·xᵀ
}

// At is the mean squared error of some weights.
func (b *Bowl) At(w []float64) float64 {
	away := mat.NewVecDense(len(w), floats.SubTo(make([]float64, len(w)), w, b.Optimum[0]))
	return b.Floor + max(mat.Inner(away, b.second, away), 0)
}

// moments is the sum over the rows of x·xᵀ, each input first passed through of.
func moments(ctx context.Context, l *model.Learner, of func(row, i int, x float64) float64) *mat.SymDense {
	const block = 1024
	sum, rows := mat.NewSymDense(l.Width, nil), make([]float64, 0, block*l.Width)
	for row := 0; row < l.Data.Rows() && ctx.Err() == nil; row++ {
		for i, x := range l.Inputs(row) {
			rows = append(rows, of(row, i, x))
		}
		if len(rows) == cap(rows) || row == l.Data.Rows()-1 {
			sum.SymRankK(sum, 1, mat.NewDense(len(rows)/l.Width, l.Width, rows).T())
			rows = rows[:0]
		}
	}
	return sum
}

func newBowl(ctx context.Context, l *model.Learner) *Bowl {
	f, rows := snugFrame(l), float64(l.Data.Rows())
	b := &Bowl{second: moments(ctx, l, func(_, _ int, x float64) float64 { return x })}
	b.second.ScaleSym(1/rows, b.second)
	var eigen mat.EigenSym
	var vectors mat.Dense
	eigen.Factorize(moments(ctx, l, func(_, i int, x float64) float64 { return f.of(i, x) }), true)
	eigen.VectorsTo(&vectors)
	values := eigen.Values(nil)

	var idle [][]float64 // directions in which the weights change no net
	for i, value := range values {
		if direction := f.weights(mat.Col(nil, i, &vectors)); value <= 1e-12*values[l.Width-1] {
			strip(direction, idle)
			idle = append(idle, floats.ScaleTo(direction, 1/floats.Norm(direction, 2), direction))
		}
	}
	for output := range l.Data.Outputs() {
		pull, w := correlation(l, f, output), make([]float64, l.Width)
		for i := len(idle); i < l.Width; i++ {
			direction := mat.Col(nil, i, &vectors)
			floats.AddScaled(w, floats.Dot(direction, pull)/values[i], direction)
		}
		raw := f.weights(w)
		strip(raw, idle)
		for i := range raw {
			if math.Abs(raw[i])*(math.Abs(f.middle[i])+f.half[i]) < 1e-12 { // targets are of size 1, so this is rounding
				raw[i] = 0
			}
		}
		b.Optimum = append(b.Optimum, raw)
	}
	b.Floor = l.SquaredError(b.Optimum[:1]) / rows
	return b
}

// correlation is Σ d·x over the framed inputs.
func correlation(l *model.Learner, f frame, output int) []float64 {
	sum := make([]float64, l.Width)
	for row := range l.Data.Rows() {
		d := l.Target(output, row)
		for i, x := range l.Inputs(row) {
			sum[i] += d * f.of(i, x)
		}
	}
	return sum
}
