package model

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"perceptron-lab/model/leastsquares"
)

// MeanSquaredError is the mean of (d − net)² over all rows and units, for weights held still.
// It is not the books' running sum, Tally.SSE, during which the weights move.
func (l *Learner) MeanSquaredError(w Weights) float64 {
	mean := l.squaredError(w, math.Inf(1)) / float64(max(l.Data.Rows(), 1)*l.Units)
	return min(mean, math.MaxFloat64/2) // weights that have blown up must still give a number to print
}

// errorUnder reports whether the mean squared error is under a goal. It looks at only as many rows as it must.
func (l *Learner) errorUnder(w Weights, goal float64) bool {
	most := goal * float64(l.Data.Rows()*l.Units)
	return l.squaredError(w, most) < most
}

// squaredError is Σ(d − net)², or as much of that sum as it takes to pass enough.
func (l *Learner) squaredError(w Weights, enough float64) (sum float64) {
	for unit, weights := range w {
		goals := l.goals[unit]
		for row, class := range l.Data.Class {
			net, _ := dot(weights, l.Inputs(row))
			miss := goals[class].d - net
			sum += float64(miss * miss)
			if sum > enough {
				return sum
			}
		}
	}
	return sum
}

// Surface is the squared error as a function of the weights that learn. There must be a row.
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

// LeastError is the least mean squared error that the weights which learn could reach.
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
	answers := make([]Activation, l.Data.Outputs())
	for row, nets := range l.Surface().Nets() {
		for unit, net := range nets {
			output, tie := adaline.Settings.threshold(net, rounding)
			answers[unit] = Activation{net, output, tie}
		}
		if adaline.ClassOf(answers) != int(l.Data.Class[row]) {
			wrong++
		}
	}
	return wrong
}
