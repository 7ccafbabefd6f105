package auto

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"

	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
)

// Tunable reports whether a small enough rate brings ADALINE to least squares. It does not if a normalised
// step or a written order gives some rows more say than others, or if the bias keeps a rate of its own.
func Tunable(s model.Settings) bool {
	return !s.Normalized && s.Order.Kind != model.Listed && (!s.BiasRate.Given || s.BiasFrozen())
}

// Rate is the largest of …, 0.1, 0.2, 0.5, … that is safe for a tunable ADALINE and brings it close to least squares.
func Rate(l *model.Learner) float64 {
	const mostTries = 30

	rate := model.RoundDown(min(analysis.RateLimit(context.Background(), l)/2, model.MaxMagnitude))
	if l.Settings.Mode != model.Online {
		return rate // batch comes to rest on the optimum at any stable rate
	}
	// This is well inside what model.NearLeast accepts, so that the run gets there in good time.
	allowed := 0.01*l.LeastError() + 0.001
	for range mostTries {
		if restsWithin(l.WithRate(rate), allowed) {
			break
		}
		rate = model.RoundDown(0.9 * rate) // the next lower in that series
	}
	return rate
}

// restsWithin reports whether online ADALINE comes to rest with an error at most so far above the least.
func restsWithin(l *model.Learner, allowed float64) bool {
	if l.Settings.Order.Kind == model.Shuffle {
		return misadjustment(l)*l.LeastError() <= 2*allowed // a run ends on a good epoch, not an average one
	}
	return restingExcess(l, allowed) <= allowed
}

// misadjustment is Widrow's estimate of the error that random rows add, as a share of the least.
func misadjustment(l *model.Learner) float64 {
	sum := 0.0
	for row := range l.Data.Rows() {
		sum += floats.Dot(l.Inputs(row), l.Inputs(row))
	}
	return l.Settings.Factor * l.Rate * sum / float64(l.Data.Rows()) / 2
}

// restingExcess is how far above the least error ADALINE comes to rest, when every epoch has the same order.
// It is infinite if that is clearly more than allowed, or if the rate is too high for the resting point to be found.
//
// At rest an epoch ends where it began. To find that point, start at the optimum and train for one epoch.
// The weights drift by the same amount in every epoch, until the slope of the error pulls them back as hard.
// Jumping straight there and trying again takes a few epochs, where training may take thousands.
func restingExcess(l *model.Learner, allowed float64) float64 {
	const mostJumps = 8

	surface := l.Surface()
	epochRate := l.Settings.Factor * l.Rate * float64(l.Data.Rows()) // how far one epoch follows the slope
	w := model.Weights(surface.Optimum)
	previousExcess := math.Inf(1)
	for range mostJumps {
		next := l.AfterEpoch(w)
		excess := 0.0
		for unit := range next {
			drift := floats.SubTo(make([]float64, l.Width), next[unit], w[unit])
			floats.AddScaled(next[unit], 1/epochRate, surface.Solve(drift))
			excess += (surface.At(unit, next[unit]) - surface.Least[unit]) / float64(l.Units)
		}
		if math.Abs(excess-previousExcess) <= 0.05*allowed {
			return excess
		}
		if excess > 5*allowed {
			break
		}
		w = next
		previousExcess = excess
	}
	return math.Inf(1)
}
