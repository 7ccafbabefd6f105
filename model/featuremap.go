package model

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
)

// FeatureMap is the fixed part of a network. It turns a point into the inputs of the
// layer that learns: standardised, then with extra inputs, then through the hidden units.
type FeatureMap struct {
	Mean, Deviation []float64 // one per feature, or nil when not standardising
	Hidden          Weights
}

// expandedWidth counts x₀, the features and the extra inputs.
func (s Settings) expandedWidth(data *Data) int { return 1 + len(data.Features) + len(s.Add.List()) }

func (s Settings) checkFeatureMap(data *Data) error {
	if s.Add&^FirstSquared != 0 && len(data.Features) < 2 {
		return errorf("that extra input needs two features, and there is one: x1^2 needs only one")
	}
	for _, unit := range s.HiddenWeights {
		if width := s.expandedWidth(data); len(unit) != width {
			return errorf("a hidden unit needs %d weights here, the bias and then one per input, but %d were given",
				width, len(unit))
		}
	}
	if s.HiddenWeights != nil && len(s.HiddenWeights) != s.Hidden {
		return errorf("there are %d hidden units, but weights for %d", s.Hidden, len(s.HiddenWeights))
	}
	return nil
}

func newFeatureMap(data *Data, s Settings) FeatureMap {
	features := FeatureMap{Hidden: s.HiddenWeights}
	if s.Standardizes() {
		features.Mean, features.Deviation = data.Moments()
	}
	if s.Hidden > 0 && features.Hidden == nil {
		features.Hidden = features.drawHidden(data, s)
	}
	return features
}

// drawHidden sends each unit's boundary in a random direction through a random
// place in the box around the points, so that it cuts them wherever they lie.
func (f *FeatureMap) drawHidden(data *Data, s Settings) Weights {
	low := f.expand(nil, make([]float64, len(data.Features)), s.Add)
	high := slices.Clone(low)
	var x []float64
	for row := range data.Rows() {
		x = f.expand(x[:0], data.Row(row), s.Add)
		if row == 0 {
			copy(low, x)
			copy(high, x)
		}
		for i := range x {
			low[i], high[i] = min(low[i], x[i]), max(high[i], x[i])
		}
	}
	hidden := NewWeights(s.Hidden, len(low))
	random := rand.New(rand.NewPCG(s.Seed, hiddenStream))
	for _, unit := range hidden {
		for i := 1; i < len(unit); i++ {
			extent := high[i] - low[i]
			if extent < 1/MaxMagnitude {
				extent = 1
			}
			unit[i] = 2 * random.NormFloat64() / extent
			through := low[i] + float64(random.Float64()*extent)
			unit[0] -= float64(unit[i] * through)
		}
	}
	return hidden
}

// expand appends x₀ = 1, the features and the extra inputs to x.
func (f *FeatureMap) expand(x, point []float64, add Extras) []float64 {
	first := len(x)
	x = append(x, 1)
	x = append(x, point...)
	for i, mean := range f.Mean {
		x[first+1+i] = denoise(point[i]-mean, math.Abs(point[i])) / f.Deviation[i]
	}
	for _, extra := range add.List() {
		i, j := extra.Factors()
		x = append(x, x[first+i]*x[first+j])
	}
	return x
}

// Expanded is what the first layer sees of a point, x₀ = 1 first.
func (l *Learner) Expanded(point []float64) []float64 {
	return l.FeatureMap.expand(nil, point, l.Settings.Add)
}

// appendInputs appends what the layer that learns sees of a point, x₀ = 1 first.
func (l *Learner) appendInputs(x, point []float64) []float64 {
	if l.FeatureMap.Hidden == nil {
		return l.FeatureMap.expand(x, point, l.Settings.Add)
	}
	return l.appendHiddenOutputs(x, l.HiddenNets(point))
}

// appendHiddenOutputs appends x₀ = 1, and then the sign of each hidden unit's net.
func (l *Learner) appendHiddenOutputs(x, nets []float64) []float64 {
	x = append(x, 1)
	for _, net := range nets {
		fires := net > 0 || (net == 0 && l.Settings.AtZero == Positive)
		x = append(x, Bipolar.Value(fires))
	}
	return x
}

// HiddenNets is each hidden unit's weighted sum for a point. Its output is that sum's sign.
func (l *Learner) HiddenNets(point []float64) []float64 {
	x := l.Expanded(point)
	nets := make([]float64, len(l.FeatureMap.Hidden))
	for unit, weights := range l.FeatureMap.Hidden {
		nets[unit] = denoise(dot(weights, x))
	}
	return nets
}

// LearningLayer is the same learning layer on its own, with its inputs as the features.
func (l *Learner) LearningLayer() *Learner {
	data := *l.Data
	data.Features = nil
	for i := 1; i < l.Width; i++ {
		data.Features = append(data.Features, "x"+strconv.Itoa(i))
	}
	data.X = nil
	for row := range data.Rows() {
		data.X = append(data.X, l.Inputs(row)[1:]...)
	}

	layer := *l
	layer.Data = &data
	layer.FeatureMap = FeatureMap{}
	layer.Settings.Add = 0
	layer.Settings.Hidden = 0
	return &layer
}
