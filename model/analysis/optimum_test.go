package analysis

import (
	"testing"

	"perceptron-lab/model"
)

func TestLeastSquares(t *testing.T) {
	for table, want := range map[string][]float64{
		"0,0,0|0,1,0|1,0.5,1|8,0.5,1": {-81. / 179, 36. / 179, 0},
		"0,0,0|0,1,1|1,0,1|1,1,0":     {0, 0, 0},
		"1,-1,-1,0|1,1,-1,1":          {0, 0, 1, 0},
		"1,1,0|2,2,1":                 {-3, 1, 1}, // the shortest of many
	} {
		for i, w := range factsOf(t, table).Optimum[0] {
			wantNear(t, table, w, want[i], 1e-9)
		}
	}
}

func TestLeastSquaresLeavesAFrozenBiasAlone(t *testing.T) {
	// By hand: XᵀX is diagonal, with 2 and 4, so each weight is Σ(d − w₀)·x over that.
	data := points(t, "1,0,1|1,0,1|0,2,-1")
	for bias, want := range map[float64][]float64{0: {0, 1, -0.5}, 0.5: {0.5, 0.5, -0.75}} {
		s := model.Defaults()
		s.Rule = model.Adaline
		s.BiasRate = model.Given(0.0)
		s.Start = model.Given(model.Start{Typed: model.Weights{{bias, 3, 3}}})
		l := mustPrepare(t, data, s)
		f := mustAnalyze(t, l)
		for i, w := range f.Optimum[0] {
			wantNear(t, "a weight", w, want[i], 1e-9)
		}
		wantNear(t, "the rate limit", f.RateLimit, 0.5, 1e-12)
		for _, w := range [][]float64{{bias, 2, 1}, {bias + 1, -1, 0.5}} {
			wantNear(t, "the surface", l.Surface().At(0, w), l.MeanSquaredError(model.Weights{w}), 1e-9)
		}
	}
}

func TestAnExactFitGetsNoPointWrong(t *testing.T) {
	for _, table := range []string{"19991231,3,0|20000101,3,1", "5000.00000001,7,1|5000,7,0|5000,8,0"} {
		for _, targets := range []model.Targets{model.Bipolar, model.Binary} {
			s := model.Defaults()
			s.Targets = targets
			l := mustPrepare(t, points(t, table), s)
			if wrong := l.WrongByLeastSquares(); l.LeastError() != 0 || wrong != 0 {
				t.Errorf("%s, %s: an error of %v, with %d wrong", table, targets, l.LeastError(), wrong)
			}
		}
	}
}
