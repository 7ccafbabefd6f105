package model

import "math"

// Activation is what one unit makes of one point.
type Activation struct {
	Net      float64 // Σ wᵢxᵢ as on paper: exactly 0, or the threshold, if only rounding says otherwise
	Output   float64 // y
	Decision float64 // the target of the class that it gives, or 0 for neither; a threshold unit's y
	Tie      bool    // the point is on the boundary, or inside the dead zone

	sum roundedSum // Net as it was computed
}

// ActivationFunction is an activation function that takes the place of the step.
// It must rise, and be half way between the two targets at net = 0, where the class changes.
type ActivationFunction struct {
	F       func(net float64) float64
	Formula string  // writes F down as Formula.Text does, as in "tanh({net})"
	Targets Targets // the pair between which F runs; choosing the rule chooses these
}

// activate turns a weighted sum into an output.
func (s *Settings) activate(sum roundedSum) Activation {
	a := Activation{Net: sum.snappedTo(0), sum: sum}
	if threshold := s.Threshold(); sum.equals(threshold) {
		a.Net = threshold
	}
	a.Decision, a.Tie = s.decide(sum)
	a.Output = a.Decision
	if s.Rule.Smooth != nil {
		a.Output = s.Rule.Smooth.F(a.Net)
	}
	return a
}

// decide is the step function. It alone settles ties, on which books differ.
func (s *Settings) decide(sum roundedSum) (decision float64, tie bool) {
	return s.decideByScore(sum.value-s.Threshold(), sum.tolerance)
}

// decideByScore is decide for a score, which is net less the threshold.
func (s *Settings) decideByScore(score, tolerance float64) (decision float64, tie bool) {
	switch {
	case math.Abs(score) > s.DeadZone+tolerance:
		return s.Targets.Value(score > 0), false
	case s.AtZero == Zero:
		return 0, true
	default:
		return s.Targets.Value(s.AtZero == Positive), true
	}
}
