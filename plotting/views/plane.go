package views

import (
	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting"
)

// Plane is the points, and what the learners make of them.
func (s *Scene) Plane() *plotting.Plane {
	plane := planeOf(s.Snapshot(), s.Slice, s.Limits, s.Figure)
	if s.Asked > 0 { // the halo goes to the point in question
		plane.Current = s.Asked - 1
		plane.Before = nil
	}
	if len(s.Snapshots) > 1 {
		s.addRivals(plane)
	}
	return plane
}

func (s *Scene) addRivals(plane *plotting.Plane) {
	for trial, snapshot := range s.Snapshots {
		after := &classifier{learner: snapshot.Learner, weights: snapshot.Step.After, slice: s.Slice}
		plane.Rivals = append(plane.Rivals, plotting.Rival{Name: s.Name(trial), Classifier: after})
	}
	if s.Figure {
		a, b := s.Snapshots[0], s.Snapshots[1]
		step := max(a.Step.Number, b.Step.Number)
		plane.Footer = i18n.T("Step %d · points wrong: %d for A, %d for B", step, len(a.WrongNow), len(b.WrongNow))
	}
}

// planeOf is the plane of one learner. A figure names the classes and the step, as it has no window to do so.
func planeOf(snapshot *explain.Snapshot, slice model.Slice, limits plotting.Limits, figure bool) *plotting.Plane {
	with := func(weights model.Weights) plotting.Classifier {
		return &classifier{learner: snapshot.Learner, weights: weights, slice: slice}
	}
	plane := &plotting.Plane{
		Points:      pointsOf(snapshot.Data),
		Axes:        slice.Axes,
		Limits:      limits,
		Current:     snapshot.Step.Row,
		Wrong:       snapshot.WrongNow,
		Classifier:  with(snapshot.Step.After),
		UnitNames:   unitNames(snapshot.Learner),
		HiddenUnits: hasHiddenLayer(snapshot.Learner),
		WeightArrow: snapshot.Planar() && snapshot.FeatureMap.Mean == nil,
	}
	if snapshot.Step.Updated {
		plane.Before = with(snapshot.Step.Before)
	}
	if snapshot.Settings.Pocket {
		plane.Pocket = with(snapshot.Step.Pocket.Weights)
	}
	for _, weights := range snapshot.Repeating {
		plane.Repeating = append(plane.Repeating, with(weights))
	}

	plane.Title, plane.Note = snapshot.Caption(snapshot.Learner, snapshot.Step.After)
	for axis, feature := range slice.Axes {
		if feature >= 0 {
			plane.AxisNames[axis] = snapshot.Feature(snapshot.Data, feature)
		}
	}
	if snapshot.Data.Labels != nil || (snapshot.Data.OnePerClass() && snapshot.Abstains()) {
		plane.NoClassName = snapshot.ClassName(model.NoClass)
	}
	if figure {
		plane.ClassNames = classNames(snapshot)
		plane.Footer = snapshot.Progress()
	}
	return plane
}

// unitNames is nil unless several units that learn each have a line in the plane.
func unitNames(l *model.Learner) (names []string) {
	if l.Units == 1 || hasHiddenLayer(l) {
		return nil
	}
	for unit := range l.Units {
		names = append(names, explain.UnitName(l, unit))
	}
	return names
}
