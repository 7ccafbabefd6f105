package model

import (
	"slices"
)

// InitialState is where a network begins: its fixed feature map and its weights.
type InitialState struct {
	FeatureMap FeatureMap
	Weights    Weights
}

// InitialState is the one that the settings choose.
func (s Settings) InitialState(data *Data) InitialState {
	return InitialState{FeatureMap: newFeatureMap(data, s), Weights: s.StartWeights(data)}
}

// Fits reports whether a state from a file has the shape of the settings' own,
// and numbers that training can start from.
func (start InitialState) Fits(own InitialState) bool {
	const mostWeight = 1e40 * overflow // one step past overflow, at the largest rate
	features, ownFeatures := start.FeatureMap, own.FeatureMap
	weightsFit := func(a, b []float64) bool { return listFits(a, b, -mostWeight, mostWeight) }
	return slices.EqualFunc(start.Weights, own.Weights, weightsFit) &&
		slices.EqualFunc(features.Hidden, ownFeatures.Hidden, weightsFit) &&
		listFits(features.Mean, ownFeatures.Mean, -2*MaxMagnitude, 2*MaxMagnitude) &&
		listFits(features.Deviation, ownFeatures.Deviation, leastDeviation, mostWeight)
}

// listFits reports whether a list is as long as another, with all its values in a range.
func listFits(list, other []float64, low, high float64) bool {
	outside := func(v float64) bool { return v < low || v > high }
	return len(list) == len(other) && !slices.ContainsFunc(list, outside)
}

// InOwnUnits gives the same nets from the features as they are.
// The network must have no extra inputs or hidden units.
func (start InitialState) InOwnUnits() InitialState {
	var own InitialState
	for _, unit := range start.Weights {
		own.Weights = append(own.Weights, start.FeatureMap.toOwnUnits(unit))
	}
	return own
}

// inUnitsOf keeps the boundary where it is when standardising has been turned on or off.
// Behind extra inputs or hidden units no weights would, so those keep their feature map.
func (start InitialState) inUnitsOf(s Settings, data *Data) InitialState {
	if s.Standardizes() == (start.FeatureMap.Mean != nil) || s.Add != 0 || s.Hidden > 0 {
		return start
	}
	moved := InitialState{FeatureMap: newFeatureMap(data, s)}
	for _, unit := range start.InOwnUnits().Weights {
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
