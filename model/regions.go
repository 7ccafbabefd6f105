package model

import (
	"math"
	"math/bits"
	"slices"
)

// NoClass is the answer where the outputs spell no class, or the network abstains on a tie.
const NoClass = -1

// Slice is a plane through the space of features: two of them vary, and the
// others keep their values in Through. With one feature, Axes[1] is −1.
type Slice struct {
	Axes    [2]int
	Through []float64
}

// NewSlice goes through the middle of the data.
func NewSlice(data *Data, axes [2]int) Slice {
	through := make([]float64, len(data.Features))
	if len(through) > 2 {
		through, _ = data.Moments()
	}
	return Slice{axes, through}
}

// At is the point of the slice with the given two coordinates.
func (s Slice) At(x, y float64) []float64 {
	point := append([]float64(nil), s.Through...)
	point[s.Axes[0]] = x
	if s.Axes[1] >= 0 {
		point[s.Axes[1]] = y
	}
	return point
}

// Project is a point's two coordinates.
func (s Slice) Project(point []float64) (x, y float64) {
	if s.Axes[1] >= 0 {
		y = point[s.Axes[1]]
	}
	return point[s.Axes[0]], y
}

// UnitMask holds one bit per unit of the first layer: set where it fires.
type UnitMask uint64

// Has reports whether a unit fires.
func (s UnitMask) Has(unit int) bool { return s>>unit&1 == 1 }

func (s UnitMask) count() int { return bits.OnesCount64(uint64(s)) }

func firingOf(answers []Activation) (firing UnitMask) {
	for unit, answer := range answers {
		if answer.Output > 0 {
			firing |= 1 << unit
		}
	}
	return firing
}

// Scores is how far each unit of the first layer is from flipping at a point: positive where it fires.
// The network's answer changes only where one of these is zero or, if they are rival outputs, where two are equal.
func (l *Learner) Scores(w Weights, point []float64) []float64 {
	if l.FeatureMap.Hidden != nil {
		return l.HiddenNets(point)
	}
	x, nets := l.Expanded(point), make([]float64, len(w))
	for unit := range w {
		net, _ := dot(w[unit], x)
		nets[unit] = net - l.Settings.Threshold()
	}
	return nets
}

// Region is the class given to the points that lie on these sides of the borders, unless those are rival outputs.
func (l *Learner) Region(w Weights, sides UnitMask) int {
	if l.FeatureMap.Hidden == nil {
		return l.classOf(sides)
	}
	x := []float64{1}
	for unit := range l.FeatureMap.Hidden {
		x = append(x, Bipolar.Value(sides.Has(unit)))
	}
	return l.ClassOf(l.answersTo(w, x))
}

// Predict is the class given to any point, or NoClass.
func (l *Learner) Predict(w Weights, point []float64) int { return l.ClassOf(l.Activations(w, point)) }

// ClassOf is the class that the units' answers stand for.
func (l *Learner) ClassOf(answers []Activation) int {
	if l.Data.OnePerClass() {
		return l.largestNet(answers)
	}
	if l.Abstains() && slices.ContainsFunc(answers, func(a Activation) bool { return a.Tie }) {
		return NoClass
	}
	return l.classOf(firingOf(answers))
}

// largestNet is the class whose unit has the largest net: of equals the first, or none if the network abstains.
func (l *Learner) largestNet(answers []Activation) int {
	best, tied := 0, false
	for unit := 1; unit < len(answers); unit++ {
		net, bestNet := answers[unit].Net, answers[best].Net
		lead := denoise(net-bestNet, math.Abs(net)+math.Abs(bestNet))
		if lead > 0 {
			best, tied = unit, false
		} else if lead == 0 {
			tied = true
		}
	}
	if tied && l.Abstains() {
		return NoClass
	}
	return best
}

// Abstains reports whether a tie leaves the network without a class. In a vote, an output of 0 only fails to fire.
func (l *Learner) Abstains() bool { return l.Settings.AtZero == Zero && l.Settings.Rule != Madaline }

func (l *Learner) classOf(firing UnitMask) int {
	if l.Settings.Rule != Madaline {
		return l.Data.classOf(firing)
	} else if l.Settings.Vote.carries(firing, l.Units) {
		return 1
	}
	return 0
}

// classOf finds the class that these outputs stand for.
func (d *Data) classOf(firing UnitMask) int {
	for class := range d.Classes {
		var code UnitMask
		for output := range d.Outputs() {
			if d.Fires(class, output) {
				code |= 1 << output
			}
		}
		if code == firing {
			return class
		}
	}
	return NoClass
}
