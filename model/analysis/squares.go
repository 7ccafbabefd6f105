package analysis

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"perceptron-lab/model"
)

// optimum is each output's least-squares weights: the shortest, if several do as well.
func optimum(l *model.Learner) (weights model.Weights) {
	var flat [][]float64
	for _, direction := range l.Surface().FlatDirections() {
		strip(direction, flat)
		floats.Scale(1/floats.Norm(direction, 2), direction)
		flat = append(flat, direction)
	}
	f := snugFrame(l)
	for _, best := range l.Surface().Optimum {
		w := slices.Clone(best)
		strip(w, flat)
		for i := range w {
			if math.Abs(w[i])*(math.Abs(f.middle[i])+f.half[i]) < 1e-12 { // targets are of size 1, so this is rounding
				w[i] = 0
			}
		}
		weights = append(weights, w)
	}
	return weights
}
