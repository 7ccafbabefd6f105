package model

import (
	"math"
	"slices"
)

// InitialState is where a network begins: its fixed front and its weights.
type InitialState struct {
	FeatureMap FeatureMap
	Weights    Weights
}

// InitialState is the one that the settings choose.
func (s Settings) InitialState(data *Data) InitialState {
	return InitialState{newFeatureMap(data, s), s.StartWeights(data)}
}

// Fits reports whether an origin has the shape of the settings' own, and numbers that training can start from.
func (o InitialState) Fits(own InitialState) bool {
	sameShape := func(a, b Weights) bool {
		return slices.EqualFunc(a, b, func(a, b []float64) bool {
			return len(a) == len(b) && !slices.ContainsFunc(a, func(v float64) bool { return math.Abs(v) > 1e40*overflow })
		})
	}
	return sameShape(o.Weights, own.Weights) && sameShape(o.FeatureMap.Hidden, own.FeatureMap.Hidden) &&
		sameShape(Weights{o.FeatureMap.Mean, o.FeatureMap.Deviation}, Weights{own.FeatureMap.Mean, own.FeatureMap.Deviation}) &&
		!slices.ContainsFunc(o.FeatureMap.Mean, func(v float64) bool { return math.Abs(v) > 2*MaxMagnitude }) &&
		!slices.ContainsFunc(o.FeatureMap.Deviation, func(v float64) bool { return v < leastDeviation })
}

// InOwnUnits gives the same nets from the features as they are. The network must have no extra inputs or hidden units.
func (o InitialState) InOwnUnits() InitialState {
	var own InitialState
	for _, unit := range o.Weights {
		own.Weights = append(own.Weights, o.FeatureMap.toOwnUnits(unit))
	}
	return own
}

// inUnitsOf keeps the boundary where it is when standardising has been turned on or off.
// Behind extra inputs or hidden units no weights would, so those keep their front.
func (o InitialState) inUnitsOf(s Settings, data *Data) InitialState {
	if s.Standardizes() == (o.FeatureMap.Mean != nil) || s.Add != 0 || s.Hidden > 0 {
		return o
	}
	moved := InitialState{FeatureMap: newFeatureMap(data, s)}
	for _, unit := range o.InOwnUnits().Weights {
		moved.Weights = append(moved.Weights, moved.FeatureMap.fromOwnUnits(unit))
	}
	return moved
}

// toOwnUnits rewrites a unit's weights on standardised features as weights on the features themselves.
func (f FeatureMap) toOwnUnits(w []float64) []float64 {
	own := slices.Clone(w)
	for i, mean := range f.Mean {
		own[i+1] /= f.Deviation[i]
		own[0] -= float64(own[i+1] * mean)
	}
	return own
}

// fromOwnUnits is the reverse of toOwnUnits.
func (f FeatureMap) fromOwnUnits(own []float64) []float64 {
	w := slices.Clone(own)
	for i, mean := range f.Mean {
		w[0] += float64(own[i+1] * mean)
		w[i+1] *= f.Deviation[i]
	}
	return w
}
