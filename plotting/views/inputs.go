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
	snapshot := s.Snapshot()
	withoutBias := func(v []float64) r3.Vec { return r3.Vec{X: v[1], Y: v[2], Z: v[3]} }
	space := plotting.Space3D{
		Point:   func(row int) r3.Vec { return withoutBias(snapshot.Inputs(row)) },
		Class:   snapshot.Data.Class,
		Classes: len(snapshot.Data.Classes),
		Current: snapshot.Step.Row,
		Wrong:   snapshot.WrongNow,
		Turn:    s.Turn,
		Tilt:    s.Tilt,
		Title:   i18n.T("With three inputs, the boundary is a flat plane"),
		Note:    i18n.T("drag to turn"),
	}
	for _, w := range snapshot.Step.After {
		boundary := plotting.FlatPlane{Normal: withoutBias(w), Offset: w[0] - snapshot.Settings.Threshold()}
		space.Boundaries = append(space.Boundaries, boundary)
	}
	for axis := range space.AxisNames {
		space.AxisNames[axis] = snapshot.InputSymbol(snapshot.Learner, axis+1)
	}
	if s.Figure {
		space.Title, _ = snapshot.Caption(snapshot.Learner, snapshot.Step.After)
		space.Note = ""
		space.Footer = snapshot.Progress()
	}
	return space
}

func (s *Scene) letters() plotting.Letters {
	snapshot := s.Snapshot()
	letters := plotting.Letters{
		Points:     pointsOf(snapshot.Data),
		Side:       dataset.LetterSide,
		ClassNames: classNames(snapshot),
		Current:    snapshot.Step.Row,
		Wrong:      snapshot.WrongNow,
		Own:        s.Letter,
	}
	for i, weights := range snapshot.Step.After {
		unit := plotting.LetterUnit{
			Name: explain.UnitName(snapshot.Learner, i),
			Bias: snapshot.Weight(0) + " = " + snapshot.Number(snapshot.Shown(weights)[0]),
		}
		if !hasHiddenLayer(snapshot.Learner) {
			unit.Weights = weights[1:]
		}
		letters.Units = append(letters.Units, unit)
	}
	if s.Letter != nil {
		letters.OwnClass = snapshot.ClassName(snapshot.Predict(snapshot.Step.After, s.Letter))
	}
	if s.Figure {
		letters.Footer = snapshot.Progress()
	} else {
		letters.Hint = i18n.T("click a pixel to change it")
	}
	return letters
}
