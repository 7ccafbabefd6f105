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
func (s Separation) Bound(l *model.Learner) (updates float64, holds bool) {
	set := l.Settings
	if s.Weights == nil || !set.Rule.MistakeDriven || set.Mode != model.Online || l.BiasRate != l.Rate {
		return 0, false
	}
	step, perStep := set.Factor*l.Rate, 1.0
	if set.Form == model.Difference && set.Targets == model.Bipolar {
		step *= 2
		if set.AtZero == model.Zero {
			perStep = 2 // an output of 0 makes only half a step
		}
	}
	v := floats.ScaleTo(make([]float64, l.Width), 1/step, l.Weights[0])
	p, gamma := floats.Dot(s.Weights, v), s.Margin
	q := s.Radius*s.Radius + 2*set.DeadZone/step - 2*p*gamma
	across := max(floats.Dot(v, v)-p*p, 0)
	updates = perStep * (q + math.Hypot(q, 2*gamma*math.Sqrt(across))) / (2 * gamma * gamma)
	return updates, updates < math.MaxFloat64
}
