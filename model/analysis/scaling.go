package analysis

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/floats"

	"perceptron-lab/model"
)

// scaling moves and scales each input but x₀. Its zero value leaves them as they are.
type scaling struct{ middle, halfRange []float64 }

// minMaxScaling puts every input between −1 and 1.
func minMaxScaling(l *model.Learner) scaling {
	low, high := slices.Clone(l.Inputs(0)), slices.Clone(l.Inputs(0))
	for row := range l.Data.Rows() {
		for i, x := range l.Inputs(row) {
			if x < low[i] {
				low[i] = x
			} else if x > high[i] {
				high[i] = x
			}
		}
	}
	s := scaling{middle: make([]float64, l.Width), halfRange: make([]float64, l.Width)}
	for i := range low {
		s.middle[i] = (low[i] + high[i]) / 2
		s.halfRange[i] = cmp.Or((high[i]-low[i])/2, 1) // a constant input is not scaled
	}
	s.middle[0] = 0 // x₀ stays 1
	return s
}

// apply scales a value of input i.
func (s scaling) apply(i int, x float64) float64 {
	if s.halfRange == nil {
		return x
	}
	return (x - s.middle[i]) / s.halfRange[i]
}

// unscaledWeights give the same nets on the inputs as w does on the scaled inputs.
func (s scaling) unscaledWeights(w []float64) []float64 {
	unscaled := floats.DivTo(make([]float64, len(w)), w, s.halfRange)
	unscaled[0] -= floats.Dot(unscaled, s.middle)
	return unscaled
}
