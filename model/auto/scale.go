package auto

import (
	"math"

	"perceptron-lab/model"
)

// mostSlowdown is how many times slower learning may be in the features' own units before they count as poor.
const mostSlowdown = 1000

// usualView is how far from the origin a clicked point can lie, unless the view has been moved.
const usualView = 10

// PoorlyScaled reports whether standardising would make learning far quicker.
func PoorlyScaled(data *model.Data, s model.Settings) bool {
	if s.Standardizes() || s.Hidden > 0 || data.Rows() == 0 {
		return false
	}
	if isSmooth(s) && largestMagnitude(data) > usualView {
		return true // such large nets lie on the flat parts of its curve, where it learns nothing
	}
	if s.BiasFrozen() && len(data.Features) == 1 {
		return false // one weight learns, so one rate suits it
	}
	return slowdown(data, !s.BiasFrozen()) > mostSlowdown
}

// slowdown is the part of the condition number of XᵀX that standardising removes, and so 1 for standardised features.
//
// The rate must be small against the size of the inputs. The weight that then learns slowest is that of the
// feature which varies least beside its own mean and x₀. This needs no matrix, so it is cheap on wide data too.
// With the bias frozen x₀ takes no part, and the features need only suit one another.
func slowdown(data *model.Data, biasLearns bool) float64 {
	mean, deviation := data.Moments()
	var sumOfMeanSquares, slowest float64
	inputs := len(mean)
	if biasLearns { // x₀ = 1 is an input too
		inputs++
		sumOfMeanSquares = 1
		slowest = 1
	}
	for i := range mean {
		sumOfMeanSquares += mean[i] * mean[i]
		if low, high := data.Range(i); low == high {
			continue // there is nothing to learn along a constant
		}
		variance := deviation[i] * deviation[i]
		sumOfMeanSquares += variance
		constantPart := 1.0
		if biasLearns {
			constantPart += mean[i] * mean[i]
		}
		slowest = max(slowest, constantPart/variance)
	}
	return sumOfMeanSquares / float64(inputs) * slowest
}

// looksClicked reports whether the points could have been clicked in the usual view.
// There, k = −w₁/w₂ and b = −w₀/w₂ should hold for the weights on show, even if learning takes longer.
func looksClicked(data *model.Data) bool {
	if len(data.Features) != 2 || data.Rows() > 1000 {
		return false
	}
	furthest := largestMagnitude(data)
	return furthest >= 0.5 && furthest <= usualView
}

func largestMagnitude(data *model.Data) (largest float64) {
	for _, x := range data.X {
		largest = max(largest, math.Abs(x))
	}
	return largest
}
