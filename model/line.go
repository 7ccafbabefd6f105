package model

import "math"

// Line is the boundary W0 + W1·x₁ + W2·x₂ = 0 in the data's own units. The sum
// is positive on the positive class's side.
type Line struct{ W0, W1, W2 float64 }

// Exists is false when W1 = W2 = 0, which gives one output everywhere.
func (l Line) Exists() bool { return l.W1 != 0 || l.W2 != 0 }

// Vertical reports whether the line is x₁ = X1(), and so has no slope.
func (l Line) Vertical() bool { return l.W2 == 0 && l.W1 != 0 }

// K is the slope in x₂ = k·x₁ + b.
func (l Line) K() float64 { return -l.W1 / l.W2 }

// B is the intercept in x₂ = k·x₁ + b.
func (l Line) B() float64 { return -l.W0 / l.W2 }

// X1 is where a vertical line stands.
func (l Line) X1() float64 { return -l.W0 / l.W1 }

// Planar reports whether each unit that learns draws a straight line in a plane.
func (l *Learner) Planar() bool {
	return len(l.Data.Features) == 2 && l.Settings.Add == 0 && l.Settings.Hidden == 0
}

// WeightsOfLine are the start weights that draw a line.
func (s Settings) WeightsOfLine(data *Data, line Line) Weights {
	own := []float64{line.W0 + s.Threshold(), line.W1, line.W2}
	return Weights{newFeatureMap(data, s).fromOwnUnits(own)}
}

// Flipped is weights with the same boundaries, and the other answer on each side.
func (l *Learner) Flipped(w Weights) Weights {
	w = w.Clone()
	for _, unit := range w {
		for i := range unit {
			unit[i] = 0 - unit[i]
		}
		unit[0] += 2 * l.Settings.Threshold()
	}
	return w
}

// Line is the network's boundary, if that is one straight line in a plane.
func (l *Learner) Line(w Weights) (line Line, ok bool) {
	if l.Units != 1 || !l.Planar() {
		return Line{}, false
	}
	raw := l.Unstandardize(w[0])
	return Line{raw[0], raw[1], raw[2]}, true
}

// Unstandardize rewrites a unit's weights as the boundary Σ wᵢxᵢ = 0 over the data's own units.
func (l *Learner) Unstandardize(w []float64) []float64 {
	raw := l.FeatureMap.toOwnUnits(w)
	raw[0] -= l.Settings.Threshold()
	size := math.Abs(w[0])
	for i, mean := range l.FeatureMap.Mean {
		size += math.Abs(raw[i+1] * mean)
	}
	raw[0] = denoise(raw[0], size)
	return raw
}
