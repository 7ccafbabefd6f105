package model

import "math"

// In float64, 0.3 − 0.1 − 0.2 is −2.8e-17. On paper it is 0, a tie, and the next step depends on that.
// So every sum comes with a tolerance, within which it counts as equal to a number.

// relTolerance is the share of a sum's terms that may be rounding and not arithmetic.
const relTolerance = 1e-12

// overflow is the size of net at which a run is stopped, well short of infinity.
const overflow = 1e100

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

// roundedSum is a computed sum, and how far it may be from the same sum on paper.
type roundedSum struct {
	value, tolerance float64
	overflowed       bool
}

// weightedSum is Σ wᵢxᵢ. See roundingScale for the last argument.
func weightedSum(w, x []float64, roundingScale float64) roundedSum {
	net, size := dot(w, x)
	return roundedSum{value: net, tolerance: tolerance(size, roundingScale), overflowed: size > overflow}
}

func tolerance(size, roundingScale float64) float64 {
	return float64(relTolerance * (size + roundingScale))
}

func (s roundedSum) equals(number float64) bool { return math.Abs(s.value-number) <= s.tolerance }

// snappedTo is the given number if the sum differs from it only by rounding, and else the sum.
func (s roundedSum) snappedTo(number float64) float64 {
	if s.equals(number) {
		return number
	}
	return s.value
}

// denoise is 0 for a value that is only the rounding left by numbers of the given size.
func denoise(value, size float64) float64 {
	if math.Abs(value) <= relTolerance*size {
		return 0
	}
	return value
}

// NetWithSureSign is Σ wᵢxᵢ, and whether its sign is sure to be that of exact arithmetic on the
// decimals typed. Each input, product and partial sum is rounded once, by at most 2⁻⁵³ of its size.
func NetWithSureSign(w, x []float64) (net float64, sure bool) {
	net, size := dot(w, x)
	return net, math.Abs(net) > float64(len(x)+2)*0x1p-53*size
}

// roundingScale allows for weights that are themselves what is left when updates cancel, and so
// are far smaller than their own rounding suggests. Start weights are exact, and need no allowance.
func (l *Learner) roundingScale(now *state, row int) float64 {
	return l.roundingScaleIf(now.updates > 0, row)
}

func (l *Learner) roundingScaleIf(hasUpdated bool, row int) float64 {
	if hasUpdated {
		return l.netStepScale[row]
	}
	return 0
}

// roundingScaleAt is roundingScale for any weights and inputs.
func (l *Learner) roundingScaleAt(w Weights, x []float64) (scale float64) {
	if !l.hasUpdated(w) {
		return 0
	}
	for i := range x {
		scale += l.rates[i] * x[i] * x[i]
	}
	if l.Settings.Normalized {
		scale /= squaredLength(x)
	}
	return scale
}

func (l *Learner) hasUpdated(w Weights) bool { return !w.Equal(l.Weights) }

// stepScales say how much one update with e = 1 changes things. Rounding is judged against them.
type stepScales struct {
	netStepScale    []float64 // for each row, the change in its own net: Σ rateᵢ·xᵢ²
	maxNetStepScale float64   // at least the change in any row's net
	maxWeightStep   []float64 // for each weight, its largest change
	maxAbsInput     []float64 // for each input, its largest size
}

func (l *Learner) measureSteps() stepScales {
	s := stepScales{
		netStepScale:  make([]float64, l.Data.Rows()),
		maxWeightStep: make([]float64, l.Width),
		maxAbsInput:   make([]float64, l.Width),
	}
	for row := range s.netStepScale {
		divisor := l.Divisor(row)
		for i, x := range l.Inputs(row) {
			change := l.rates[i] * x / divisor
			s.netStepScale[row] += float64(change * x)
			s.maxWeightStep[i] = max(s.maxWeightStep[i], math.Abs(change))
			s.maxAbsInput[i] = max(s.maxAbsInput[i], math.Abs(x))
		}
	}
	s.maxNetStepScale, _ = dot(s.maxWeightStep, s.maxAbsInput)
	return s
}

// tidy is a copy of w to show: a weight that is only rounding is 0, and there is no −0.
func (l *Learner) tidy(w Weights) Weights {
	scales := l.maxWeightStep
	if !l.hasUpdated(w) {
		scales = make([]float64, l.Width)
	}
	w = w.Clone()
	for _, unit := range w {
		for i := range unit {
			unit[i] = denoise(unit[i], scales[i])
		}
	}
	return w
}
