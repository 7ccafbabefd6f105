// Package leastsquares finds the weights with the least mean squared error, which is where ADALINE is heading.
package leastsquares

import (
	"iter"

	"gonum.org/v1/gonum/floats"
)

// Problem is rows of inputs, and the targets that each output should give for them.
type Problem struct {
	X       []float64 // row after row, each with x₀ = 1 first
	Width   int
	Outputs int
	Target  func(output, row int) float64

	FrozenBias []float64 // each output's w₀, or nil if the biases learn
}

func (p Problem) rows() int { return len(p.X) / p.Width }

func (p Problem) row(i int) []float64 { return p.X[i*p.Width:][:p.Width] }

// bias is the part of an output's net that the weights which learn do not give.
func (p Problem) bias(output int) float64 {
	if p.FrozenBias == nil {
		return 0
	}
	return p.FrozenBias[output]
}

// Surface is each output's mean squared error as a function of its weights: a bowl.
type Surface struct {
	Optimum [][]float64 // each output's weights at the bottom; one of them, if the bottom is flat
	Least   []float64   // each output's error there

	problem    Problem
	solutions  [][]float64 // the optimum, for the scaled inputs
	scaling    scaling
	snapshots  factorization
	meanTarget []float64
}

// Fit solves a problem that has at least one row.
func Fit(p Problem) *Surface {
	s := &Surface{problem: p, scaling: newScaling(p)}
	snapshots, correlations := s.scaling.normalEquations(p)
	s.snapshots = factorize(snapshots)

	for output, correlation := range correlations {
		solution := s.snapshots.solve(correlation)
		optimum := s.scaling.rawWeights(solution)
		optimum[0] += p.bias(output)
		s.solutions = append(s.solutions, solution)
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
			s.Least[output] += (target - net) * (target - net)
			s.meanTarget[output] += target
		}
	}
	floats.Scale(1/float64(p.rows()), s.Least)
	floats.Scale(1/float64(p.rows()), s.meanTarget)
	for output, least := range s.Least {
		if least < 1e-24 { // targets are of size 1, so this is an exact fit
			s.Least[output] = 0
		}
	}
}

// Nets gives each row with the optimum's net for each output, in a slice that is reused.
// They are more exact than a sum over the optimum's weights, whose terms may all but cancel.
func (s *Surface) Nets() iter.Seq2[int, []float64] {
	return func(yield func(int, []float64) bool) {
		p := s.problem
		scaled, nets := make([]float64, p.Width), make([]float64, p.Outputs)
		for row := range p.rows() {
			s.scaling.apply(scaled, p.row(row))
			for output, solution := range s.solutions {
				nets[output] = p.bias(output) + floats.Dot(solution, scaled)
			}
			if !yield(row, nets) {
				return
			}
		}
	}
}

// At is an output's mean squared error with the given weights.
func (s *Surface) At(output int, w []float64) float64 {
	away := floats.SubTo(make([]float64, len(w)), w, s.Optimum[output])
	height := s.Least[output] + s.snapshots.quadratic(s.scaling.scaledWeights(away))
	if s.problem.FrozenBias != nil {
		// The moments leave the bias out. Moving it shifts every net alike.
		meanMiss := floats.Dot(w, s.scaling.mean) - away[0] - s.meanTarget[output]
		height += away[0] * (away[0] + 2*meanMiss)
	}
	return height
}

// Solve gives a v for which the mean of x·xᵀ, times v, is b. A frozen bias takes no part.
func (s *Surface) Solve(b []float64) []float64 {
	return s.scaling.rawWeights(s.snapshots.solve(s.scaling.scaledGradient(b)))
}

// FlatDirections are those in which the weights that learn can move without changing any row's net.
func (s *Surface) FlatDirections() (directions [][]float64) {
	for _, scaled := range s.snapshots.nullSpace() {
		if s.problem.FrozenBias != nil && scaled[0] != 0 {
			continue
		}
		directions = append(directions, s.scaling.rawWeights(scaled))
	}
	return directions
}
