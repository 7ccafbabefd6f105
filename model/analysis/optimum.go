package analysis

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"perceptron-lab/model"
)

// optimum is each output's least-squares weights: the shortest, if several do as well.
func optimum(l *model.Learner) (weights model.Weights) {
	flat := flatBasis(l)
	scale := minMaxScaling(l)
	for _, best := range l.Surface().Optimum {
		w := slices.Clone(best)
		orthogonalize(w, flat)
		for i := range w {
			largestInput := math.Abs(scale.middle[i]) + scale.halfRange[i]
			if math.Abs(w[i])*largestInput < 1e-12 { // targets are of size 1, so this is rounding
				w[i] = 0
			}
		}
		weights = append(weights, w)
	}
	return weights
}

// flatBasis is an orthonormal basis of the directions in which the weights can move without changing the error.
func flatBasis(l *model.Learner) (basis [][]float64) {
	for _, direction := range l.Surface().FlatDirections() {
		orthogonalize(direction, basis)
		floats.Scale(1/floats.Norm(direction, 2), direction)
		basis = append(basis, direction)
	}
	return basis
}
