package views

import (
	"gonum.org/v1/gonum/spatial/r3"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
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
	case l.Width == 4 && !hasHiddenLayer(l):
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
	switch {
	case s.AreLetters:
		return s.letters()
	case hasHiddenLayer(s.Snapshot().Learner):
		return s.hiddenSpace()
	}
	return s.threeDimensions()
}

// hiddenSpace is the plane of two hidden units' outputs, in which the layer behind them draws a straight line.
func (s *Scene) hiddenSpace() *plotting.Plane {
	behind := *s.Snapshot()
	cache := s.cache()
	if cache.learner != behind.Learner {
		cache.learner = behind.Learner
		cache.learningLayer = behind.LearningLayer()
	}
	behind.Learner = cache.learningLayer
	behind.Input = "h"
	limits := plotting.Limits{Width: 3.4, Height: 3.4, Equal: true} // the outputs are ±1
	return planeOf(&behind, model.NewSlice(behind.Data, [2]int{0, 1}), limits, s.Figure)
}

func (s *Scene) threeDimensions() plotting.Space3D {
	m := s.Snapshot()
	withoutBias := func(v []float64) r3.Vec { return r3.Vec{X: v[1], Y: v[2], Z: v[3]} }
	space := plotting.Space3D{
		Point:   func(row int) r3.Vec { return withoutBias(m.Inputs(row)) },
		Class:   m.Data.Class,
		Classes: len(m.Data.Classes),
		Current: m.Step.Row,
		Wrong:   m.WrongNow,
		Turn:    s.Turn,
		Tilt:    s.Tilt,
		Title:   i18n.T("With three inputs, the boundary is a flat plane"),
		Note:    i18n.T("drag to turn"),
	}
	for _, w := range m.Step.After {
		boundary := plotting.FlatPlane{Normal: withoutBias(w), Offset: w[0] - m.Settings.Threshold()}
		space.Boundaries = append(space.Boundaries, boundary)
	}
	for axis := range space.AxisNames {
		space.AxisNames[axis] = m.InputSymbol(m.Learner, axis+1)
	}
	if s.Figure {
		space.Title, _ = m.Caption(m.Learner, m.Step.After)
		space.Note = ""
		space.Footer = m.Progress()
	}
	return space
}

func (s *Scene) letters() plotting.Letters {
	m := s.Snapshot()
	letters := plotting.Letters{
		Points:     pointsOf(m.Data),
		Side:       dataset.LetterSide,
		ClassNames: classNames(m),
		Current:    m.Step.Row,
		Wrong:      m.WrongNow,
		Own:        s.Letter,
	}
	for i, weights := range m.Step.After {
		unit := plotting.LetterUnit{
			Name: explain.UnitName(m.Learner, i),
			Bias: m.Weight(0) + " = " + m.Number(m.Shown(weights)[0]),
		}
		if !hasHiddenLayer(m.Learner) {
			unit.Weights = weights[1:]
		}
		letters.Units = append(letters.Units, unit)
	}
	if s.Letter != nil {
		letters.OwnClass = m.ClassName(m.Predict(m.Step.After, s.Letter))
	}
	if s.Figure {
		letters.Footer = m.Progress()
	} else {
		letters.Hint = i18n.T("click a pixel to change it")
	}
	return letters
}
