package views

import (
	"cmp"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting"
)

// inputsTitle names the picture of its inputs that a learner has beside the plane. It is empty if there is none.
func (s *Scene) inputsTitle() string {
	l := s.Snapshot().Learner
	switch {
	case s.AreLetters:
		return i18n.T("Letters")
	case l.Settings.Hidden == 2:
		return i18n.T("Hidden space")
	case l.Width == 4 && l.FeatureMap.Hidden == nil:
		return i18n.T("In three dimensions")
	}
	return ""
}

func (s *Scene) checkInputs() error {
	if s.inputsTitle() == "" {
		return i18n.Errorf("only letters, two hidden units or three inputs have a picture of their inputs")
	}
	return nil
}

func (s *Scene) inputs() plotting.Picture {
	m := s.Snapshot()
	switch {
	case s.AreLetters:
		return plotting.Letters{Snapshot: m, Own: s.Letter, Figure: s.Figure}
	case m.FeatureMap.Hidden == nil:
		return plotting.Lifted{Snapshot: m, Turn: s.Turn, Tilt: s.Tilt, Figure: s.Figure}
	}
	// In the plane of two hidden units' outputs, the layer behind them draws a straight line.
	cache := cmp.Or(s.Cache, new(Cache))
	if cache.learner != m.Learner {
		cache.learner = m.Learner
		cache.learningLayer = m.LearningLayer()
	}
	seen := *m
	seen.Learner = cache.learningLayer
	seen.Input = "h"
	limits := plotting.Limits{Width: 3.4, Height: 3.4, Equal: true}
	return &plotting.Plane{Snapshot: &seen, Slice: model.NewSlice(seen.Data, [2]int{0, 1}), Limits: limits, Figure: s.Figure}
}
