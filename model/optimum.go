package model

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"perceptron-lab/model/leastsquares"
)

// Surface is Σ(d − net)² as a function of the weights that learn. There must be a row.
// On wide data it is slow to find, so that is done once, when it is first asked for.
func (l *Learner) Surface() *leastsquares.Surface { return l.surface() }

func (l *Learner) fitSurface() *leastsquares.Surface {
	problem := leastsquares.Problem{X: l.x, Width: l.Width, Outputs: l.Data.Outputs(), Target: l.Target}
	if l.Settings.BiasFrozen() {
		for _, unit := range l.Weights {
			problem.FrozenBias = append(problem.FrozenBias, unit[0])
		}
	}
	return leastsquares.Fit(problem)
}

// LeastError is the least mean of (d − net)² that the weights which learn could reach.
func (l *Learner) LeastError() float64 {
	if l.Data.Rows() == 0 {
		return 0
	}
	least := l.Surface().Least
	return floats.Sum(least) / float64(len(least))
}

// NearLeast reports whether a mean squared error is about as low as it can be.
// At a constant rate online ADALINE comes to rest beside the optimum, never on it.
func (l *Learner) NearLeast(meanSquaredError float64) bool {
	return meanSquaredError <= 1.05*l.LeastError()+0.01
}

// WrongByLeastSquares counts the rows that an ADALINE would get wrong at the optimum, whatever the rule in force.
func (l *Learner) WrongByLeastSquares() (wrong int) {
	const rounding = 1e-10 // of the solution, beside targets of size 1
	adaline := *l
	adaline.Settings.Rule = Adaline
	activations := make([]Activation, l.Data.Outputs())
	for row, nets := range l.Surface().Nets() {
		for unit, net := range nets {
			activations[unit] = adaline.Settings.activate(roundedSum{value: net, tolerance: rounding})
		}
		if adaline.ClassOf(activations) != int(l.Data.Class[row]) {
			wrong++
		}
	}
	return wrong
}

// Uncorrelated reports whether no input tells anything about the targets by
// itself, as in XOR. The least-squares weights of the inputs are then all zero.
func (l *Learner) Uncorrelated() bool {
	for unit := range l.Units {
		mean := 0.0
		for row := range l.Data.Rows() {
			mean += l.Target(unit, row)
		}
		mean /= float64(l.Data.Rows())
		for i := 1; i < l.Width; i++ {
			var sum, size float64
			for row := range l.Data.Rows() {
				term := (l.Target(unit, row) - mean) * l.Inputs(row)[i]
				sum += term
				size += math.Abs(term)
			}
			if denoise(sum, size) != 0 {
				return false
			}
		}
	}
	return true
}
