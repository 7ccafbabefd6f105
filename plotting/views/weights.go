package views

import (
	"slices"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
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

// WeightsAt is the network's weights, with those of the unit on show moved to a place in weight space and rounded.
func (s *Scene) WeightsAt(x, y float64) model.Weights {
	slice := s.weightSlice()
	weights := s.Snapshot().Step.After.Clone()
	for i, weight := range slice.weightsAt(x, y) {
		weights[slice.unit][i] = s.Snapshot().Round(weight)
	}
	return weights
}

// WeightSpace is the path of one unit's weights.
func (s *Scene) WeightSpace() plotting.WeightSpace {
	snapshot := s.Snapshot()
	slice := s.weightSlice()
	space := plotting.WeightSpace{
		Bounds:    slice.bounds(s.Trail),
		SliceNote: slice.note(),
		Now:       slice.project(snapshot.Step.After[slice.unit]),
		Waypoints: len(s.Trail),
	}
	for axis, i := range slice.shown.Axes {
		space.AxisNames[axis] = snapshot.UnitWeight(snapshot.Learner, slice.unit, i)
	}
	for _, waypoint := range s.Trail {
		if waypoint.Step <= snapshot.Step.Number {
			space.Path = append(space.Path, slice.project(waypoint.Weights[slice.unit]))
		}
	}
	if slice.optimum != nil {
		space.Surface = slice.surface()
	} else if snapshot.Settings.Rule.Feedback != model.FromNet { // such a rule asks more of net than its sign
		space.Constraints = slice.constraints()
	}
	return space
}

// weightSlice is a plane through the space of one unit's weights.
type weightSlice struct {
	snapshot *explain.Snapshot
	unit     int
	shown    model.Slice // in the numbers that the notation shows, where θ is −w₀
	optimum  []float64   // the bottom of the error surface, if that surface is what to show
}

// weightSlice holds the other weights at the optimum, so that the contours stand still, or else where they are now.
func (s *Scene) weightSlice() weightSlice {
	snapshot := s.Snapshot()
	unit, axes := s.WeightsShown()
	slice := weightSlice{snapshot: snapshot, unit: unit}
	through := snapshot.Step.After[unit]
	if s.Facts != nil && s.Facts.Optimum != nil && snapshot.Settings.Rule.Loss == model.LeastSquares {
		slice.optimum = s.Facts.Optimum[unit]
		through = slice.optimum
	}
	slice.shown = model.Slice{Axes: axes, Through: snapshot.Shown(through)}
	return slice
}

func (w weightSlice) weightsAt(x, y float64) []float64 { return w.snapshot.Shown(w.shown.At(x, y)) }

func (w weightSlice) project(weights []float64) plotting.Point {
	x, y := w.shown.Project(w.snapshot.Shown(weights))
	return plotting.Point{x, y}
}

func (w weightSlice) meanSquaredError(weights []float64) float64 {
	return w.snapshot.Surface().At(w.unit, weights)
}

// bounds hold the origin and the whole path, but of a path that blows up only its beginning.
func (w weightSlice) bounds(trail []model.Waypoint) (box plotting.Box) {
	var worstError float64
	if w.optimum != nil {
		box = box.Including(w.project(w.optimum))
		worstError = 30 * (w.meanSquaredError(w.snapshot.Weights[w.unit]) + 1)
	}
	for _, waypoint := range trail {
		weights := waypoint.Weights[w.unit]
		if w.optimum == nil || w.meanSquaredError(weights) <= worstError {
			box = box.Including(w.project(weights))
		}
	}
	return box
}

// note gives the first few of the weights that are held.
func (w weightSlice) note() string {
	const mostNamed = 3
	snapshot := w.snapshot
	var held []string
	for i, weight := range w.shown.Through {
		if !slices.Contains(w.shown.Axes[:], i) && len(held) < mostNamed {
			held = append(held, snapshot.UnitWeight(snapshot.Learner, w.unit, i)+" = "+snapshot.Number(weight))
		}
	}
	if held == nil {
		return ""
	}
	list := strings.Join(held, ", ")
	if snapshot.Width > len(w.shown.Axes)+mostNamed {
		list += " …"
	}
	return i18n.T("Slice at %s", list)
}

func (w weightSlice) surface() *plotting.ErrorSurface {
	least := w.meanSquaredError(w.optimum)
	return &plotting.ErrorSurface{
		Lowest:    w.project(w.optimum),
		Quadratic: func(x, y float64) float64 { return w.meanSquaredError(w.weightsAt(x, y)) - least },
	}
}

func (w weightSlice) constraints() *plotting.Constraints {
	snapshot := w.snapshot
	return &plotting.Constraints{
		WeightsAt: w.weightsAt,
		Row: func(row int) (inputs []float64, side float64) {
			shouldFire := snapshot.Learner.Target(w.unit, row) > 0
			return snapshot.Inputs(row), model.Bipolar.Value(shouldFire)
		},
		Margin:  snapshot.Settings.DeadZone,
		Class:   snapshot.Data.Class,
		Current: snapshot.Step.Row,
	}
}
