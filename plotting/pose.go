package plotting

import (
	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// Pose is what the user has chosen about the pictures beside the plane.
type Pose struct {
	Turn, Tilt float64   // of three dimensions
	Letter     []float64 // to test, or nil
	Unit       int       // whose weights are shown
	WeightAxes [2]int
	Figure     bool // there is no window around them, so they name the step and not the gestures

	of, behind *model.Learner // behind is of's learning layer alone
}

// UsualPose is the one before any choice.
func UsualPose() Pose { return Pose{WeightAxes: [2]int{1, 2}} }

// OtherView names the picture of its inputs that a learner has beside the plane, if it has one.
func OtherView(l *model.Learner, areLetters bool) string {
	switch {
	case areLetters:
		return i18n.T("Letters")
	case l.Settings.Hidden == 2:
		return i18n.T("Hidden space")
	case l.Width == 4 && l.FeatureMap.Hidden == nil:
		return i18n.T("In three dimensions")
	}
	return ""
}

// Inputs is that picture.
func (p *Pose) Inputs(m *explain.Snapshot, areLetters bool) Picture {
	if areLetters {
		return Letters{m, p.Letter, p.Figure}
	} else if m.FeatureMap.Hidden == nil {
		return Lifted{m, p.Turn, p.Tilt, p.Figure}
	}
	// In the plane of two hidden units' outputs, the layer behind them draws a straight line.
	if p.of != m.Learner {
		p.of, p.behind = m.Learner, m.LearningLayer()
	}
	seen := *m
	seen.Learner, seen.Input = p.behind, "h"
	return &Plane{Snapshot: &seen, Slice: model.NewSlice(p.behind.Data, [2]int{0, 1}), Limits: Limits{Width: 3.4, Height: 3.4, Equal: true}, Figure: p.Figure}
}

// WeightSpace is the chosen unit and axes, or the nearest that the learner has.
func (p *Pose) WeightSpace(m *explain.Snapshot, trail []model.Waypoint, facts *analysis.Facts) WeightSpace {
	if p.Unit = min(p.Unit, m.Units-1); max(p.WeightAxes[0], p.WeightAxes[1]) >= m.Width {
		p.WeightAxes = [2]int{m.Width - 2, m.Width - 1}
	}
	return WeightSpace{m, trail, facts, p.Unit, p.WeightAxes}
}
