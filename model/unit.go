package model

import "math"

// relTolerance is the share of a sum's terms that may be rounding and not arithmetic.
// In float64, 0.3 − 0.1 − 0.2 is −2.8e-17; on paper it is a tie.
const relTolerance = 1e-12

// dot gives net = Σ wᵢxᵢ, and Σ|wᵢxᵢ| as the measure of its rounding.
func dot(w, x []float64) (net, size float64) {
	for i, xi := range x {
		// float64() stops Arm from fusing this with the sum, so runs replay alike everywhere.
		term := float64(w[i] * xi)
		net += term
		size += math.Abs(term)
	}
	return net, size
}

// NetWithSureSign is Σ wᵢxᵢ, and whether its sign is sure to be that of exact arithmetic on the
// decimals typed. Each input, product and partial sum is rounded once, by at most 2⁻⁵³ of its size.
func NetWithSureSign(w, x []float64) (net float64, sure bool) {
	net, size := dot(w, x)
	return net, math.Abs(net) > float64(len(x)+2)*0x1p-53*size
}

// blur is how far a sum may be from the pencil's. reach is Σ rateᵢ·xᵢ², which
// covers weights that are themselves the residue of earlier steps.
func blur(size, reach float64) float64 { return float64(relTolerance * (size + reach)) }

// denoise is 0 for what is only the rounding left by numbers of the given size.
func denoise(value, size float64) float64 {
	if math.Abs(value) <= relTolerance*size {
		return 0
	}
	return value
}

// wear is the share of reach that counts: none for the start weights, which are
// exact however small they are beside a step.
func (l *Learner) wear(w Weights) float64 {
	if w.Equal(l.Weights) {
		return 0
	}
	return 1
}

// Activation is what one unit makes of one point.
type Activation struct {
	Net    float64
	Output float64
	Tie    bool // on the boundary, or inside the dead zone
}

// threshold turns net into an output. It alone decides ties.
func (s *Settings) threshold(net, blur float64) (y float64, tie bool) {
	net -= s.Threshold()
	switch {
	case math.Abs(net) > s.DeadZone+blur:
		return s.Targets.Value(net > 0), false
	case s.AtZero == Zero:
		return 0, true
	}
	return s.Targets.Value(s.AtZero == Positive), true
}

// answer is the unit's net, without its residue, and its output.
func (s *Settings) answer(w, x []float64, reach float64) Activation {
	net, size := dot(w, x)
	blur := blur(size, reach)
	y, tie := s.threshold(net, blur)
	if math.Abs(net-s.Threshold()) <= blur {
		net = s.Threshold()
	} else if math.Abs(net) <= blur {
		net = 0
	}
	return Activation{net, y, tie}
}
