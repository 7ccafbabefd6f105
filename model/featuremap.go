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

// Extras is a set of inputs made from the first two features.
type Extras uint8

// The extra inputs.
const (
	Product Extras = 1 << iota
	FirstSquared
	SecondSquared
)

// List is its members, in the order in which they follow the features.
func (e Extras) List() (list []Extras) {
	for one := Product; one <= e; one <<= 1 {
		if e&one != 0 {
			list = append(list, one)
		}
	}
	return list
}

// Factors are the two features, from 1, whose product one extra input is.
func (e Extras) Factors() (i, j int) {
	switch e {
	case FirstSquared:
		return 1, 1
	case SecondSquared:
		return 2, 2
	}
	return 1, 2
}

func (s Settings) checkFeatureMap(data *Data) error {
	if s.Add&^FirstSquared != 0 && len(data.Features) < 2 {
		return errorf("that extra input needs two features, and there is one: x1^2 needs only one")
	}
	for _, unit := range s.HiddenWeights {
		if width := 1 + len(data.Features) + len(s.Add.List()); len(unit) != width {
			return errorf("a hidden unit needs %d weights here, the bias and then one per input, but %d were given", width, len(unit))
		}
	}
	if s.HiddenWeights != nil && len(s.HiddenWeights) != s.Hidden {
		return errorf("there are %d hidden units, but weights for %d", s.Hidden, len(s.HiddenWeights))
	}
	return nil
}

func newFeatureMap(data *Data, s Settings) FeatureMap {
	front := FeatureMap{Hidden: s.HiddenWeights}
	if s.Standardizes() {
		front.Mean, front.Deviation = data.Moments()
	}
	if s.Hidden > 0 && front.Hidden == nil {
		front.Hidden = front.drawHidden(data, s)
	}
	return front
}

// drawHidden sends each unit's boundary in a random direction through a random
// place in the box around the points, so that it cuts them wherever they lie.
func (f *FeatureMap) drawHidden(data *Data, s Settings) Weights {
	low := f.expand(nil, make([]float64, len(data.Features)), s.Add)
	high, x := slices.Clone(low), []float64(nil)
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
	hidden, random := NewWeights(s.Hidden, len(low)), rand.New(rand.NewPCG(s.Seed, hiddenStream))
	for _, unit := range hidden {
		for i := 1; i < len(unit); i++ {
			extent := high[i] - low[i]
			if extent < 1/MaxMagnitude {
				extent = 1
			}
			unit[i] = 2 * random.NormFloat64() / extent
			unit[0] -= float64(unit[i] * (low[i] + float64(random.Float64()*extent)))
		}
	}
	return hidden
}

// expand appends x₀ = 1, the features and the extra inputs to x.
func (f *FeatureMap) expand(x, point []float64, add Extras) []float64 {
	first := len(x)
	x = append(append(x, 1), point...)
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
	x = append(x, 1)
	for _, net := range l.HiddenNets(point) {
		x = append(x, Bipolar.Value(net > 0 || (net == 0 && l.Settings.AtZero == Positive)))
	}
	return x
}

// HiddenNets is each hidden unit's weighted sum for a point. Its output is that sum's sign.
func (l *Learner) HiddenNets(point []float64) []float64 {
	x, nets := l.Expanded(point), make([]float64, len(l.FeatureMap.Hidden))
	for unit, weights := range l.FeatureMap.Hidden {
		nets[unit] = denoise(dot(weights, x))
	}
	return nets
}

// LearningLayer is the same learning layer on its own, with its inputs as the features.
func (l *Learner) LearningLayer() *Learner {
	behind, data := *l, *l.Data
	behind.FeatureMap, behind.Data, data.Features, data.X = FeatureMap{}, &data, nil, nil
	behind.Settings.Add, behind.Settings.Hidden = 0, 0
	for i := 1; i < l.Width; i++ {
		data.Features = append(data.Features, "x"+strconv.Itoa(i))
	}
	for row := range data.Rows() {
		data.X = append(data.X, l.Inputs(row)[1:]...)
	}
	return &behind
}
