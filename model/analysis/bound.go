package analysis

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"perceptron-lab/model"
)

// Bound is the most updates that the perceptron can make from the learner's start.
// The convergence theorem covers separable points, learned online, with one rate for all weights.
//
// With s the size of a step, v = w/s and u the separating unit vector, each update adds at
// least γ to u·v and at most R² + 2·deadZone/s to ‖v‖². From zero that gives (R/γ)².
// docs/teaching.md has the formula for any start, in the letters that are used here.
func (s Separation) Bound(l *model.Learner) (updates float64, holds bool) {
	settings := l.Settings
	if s.Weights == nil || !settings.Rule.MistakeDriven || settings.Mode != model.Online || l.BiasRate != l.Rate {
		return 0, false
	}
	step := settings.Factor * l.Rate
	updatesPerStep := 1.0
	if settings.Form == model.Difference && settings.Targets == model.Bipolar {
		step *= 2 // d − y is ±2
		if settings.AtZero == model.Zero {
			updatesPerStep = 2 // an output of 0 makes only half a step
		}
	}
	gamma := s.Margin
	v := floats.ScaleTo(make([]float64, l.Width), 1/step, l.Weights[0])
	p := floats.Dot(s.Weights, v)                     // the start's part along u
	across := math.Sqrt(max(floats.Dot(v, v)-p*p, 0)) // and the length of the rest
	q := s.Radius*s.Radius + 2*settings.DeadZone/step - 2*p*gamma
	updates = updatesPerStep * (q + math.Hypot(q, 2*gamma*across)) / (2 * gamma * gamma)
	return updates, updates < math.MaxFloat64
}
