package views

import (
	"perceptron-lab/model"
	"perceptron-lab/plotting"
)

// WeightsShown is the chosen unit and axes of weight space, or the nearest that the learner has.
func (s *Scene) WeightsShown() (unit int, axes [2]int) {
	l := s.Snapshot().Learner
	axes = s.WeightAxes
	if max(axes[0], axes[1]) >= l.Width {
		axes = [2]int{l.Width - 2, l.Width - 1}
	}
	return min(s.Unit, l.Units-1), axes
}

// WeightSpace is the path of one unit's weights.
func (s *Scene) WeightSpace() plotting.WeightSpace {
	unit, axes := s.WeightsShown()
	return plotting.WeightSpace{Snapshot: s.Snapshot(), Trail: s.Trail, Facts: s.Facts, Unit: unit, Axes: axes}
}

// WeightsAt is the network's weights, with those of the unit on show moved to a place in weight space and rounded.
func (s *Scene) WeightsAt(x, y float64) model.Weights {
	m := s.Snapshot()
	space := s.WeightSpace()
	weights := m.Step.After.Clone()
	for i, weight := range space.WeightsAt(x, y) {
		weights[space.Unit][i] = m.Round(weight)
	}
	return weights
}
