package leastsquares

import (
	"iter"

	"gonum.org/v1/gonum/floats"
)

// exactFit is a mean squared error so small, for targets of size 1, that it can only be rounding.
const exactFit = 1e-24

// Surface is each output's mean squared error as a function of its weights, which is quadratic.
type Surface struct {
	Optimum [][]float64 // each output's weights with the least error; one choice of them, if many are as good
	Least   []float64   // each output's error there

	problem       Problem
	scaling       scaling
	moments       cholesky    // R, of the scaled inputs
	scaledOptimum [][]float64 // the optimum for those
	meanTarget    []float64   // of each output
}

// Fit solves a problem that has at least one row.
func Fit(p Problem) *Surface {
	scaling := newScaling(p)
	moments, correlations := normalEquations(p, scaling)
	s := &Surface{problem: p, scaling: scaling, moments: newCholesky(moments)}
	for output, correlation := range correlations {
		scaled := s.moments.solve(correlation)
		optimum := scaling.unscaleWeights(scaled)
		optimum[0] += p.fixedNet(output)
		s.scaledOptimum = append(s.scaledOptimum, scaled)
		s.Optimum = append(s.Optimum, optimum)
	}
	s.measureErrors()
	return s
}

// measureErrors goes over the rows again, as the normal equations alone would lose a small error in rounding.
func (s *Surface) measureErrors() {
	p := s.problem
	s.Least = make([]float64, p.Outputs)
	s.meanTarget = make([]float64, p.Outputs)
	for row, nets := range s.Nets() {
		for output, net := range nets {
			target := p.Target(output, row)
			residual := target - net
			s.Least[output] += residual * residual
			s.meanTarget[output] += target
		}
	}
	floats.Scale(1/float64(p.rows()), s.Least)
	floats.Scale(1/float64(p.rows()), s.meanTarget)
	for output, least := range s.Least {
		if least < exactFit {
			s.Least[output] = 0
		}
	}
}

// Nets gives each row with the optimum's net for each output, in a slice that is reused.
// They are more exact than a sum over the optimum's weights, whose terms may all but cancel.
func (s *Surface) Nets() iter.Seq2[int, []float64] {
	return func(yield func(int, []float64) bool) {
		p := s.problem
		scaledRow := make([]float64, p.Width)
		nets := make([]float64, p.Outputs)
		for row := range p.rows() {
			s.scaling.scaleRow(scaledRow, p.row(row))
			for output, weights := range s.scaledOptimum {
				nets[output] = p.fixedNet(output) + floats.Dot(weights, scaledRow)
			}
			if !yield(row, nets) {
				return
			}
		}
	}
}

// At is an output's mean squared error with the given weights. It needs no pass over the rows:
// at an offset v from the optimum, the error is the least one plus vᵀ·R·v.
func (s *Surface) At(output int, w []float64) float64 {
	offset := floats.SubTo(make([]float64, len(w)), w, s.Optimum[output])
	mse := s.Least[output] + s.moments.quadraticForm(s.scaling.scaleWeights(offset))
	if s.problem.biasLearns() {
		return mse
	}
	// R leaves a frozen bias out, so that is the error with the bias at its frozen value. Moving it by b adds b to
	// every residual r = net − d, and the mean of (r + b)² is the mean of r², plus b·(b + 2·mean r).
	b := offset[0]
	meanResidual := floats.Dot(w, s.scaling.mean) - b - s.meanTarget[output]
	return mse + b*(b+2*meanResidual)
}

// Solve gives a v for which the mean of x·xᵀ, times v, is b. A frozen bias takes no part.
func (s *Surface) Solve(b []float64) []float64 {
	scaled := s.moments.solve(s.scaling.scaleSumOfRows(b))
	return s.scaling.unscaleWeights(scaled)
}

// FlatDirections are those in which the weights that learn can move without changing any row's net.
func (s *Surface) FlatDirections() [][]float64 {
	var directions [][]float64
	for _, scaled := range s.moments.nullSpace() {
		movesFrozenBias := !s.problem.biasLearns() && scaled[0] != 0
		if !movesFrozenBias {
			directions = append(directions, s.scaling.unscaleWeights(scaled))
		}
	}
	return directions
}
