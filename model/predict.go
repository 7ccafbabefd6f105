package model

import (
	"math"
	"slices"
)

// NoClass is the answer where the outputs spell no class, or the network abstains on a tie.
const NoClass = -1

// Readout is how the units' activations become a class.
type Readout int

// The readouts.
const (
	BySigns   Readout = iota // one unit tells two classes apart, or each unit gives one target column
	ByLargest                // each class has a unit, and the largest net wins
	ByVote                   // the units vote between two classes
)

// Readout is the one that the rule and the data call for.
func (l *Learner) Readout() Readout {
	switch {
	case l.Settings.Rule.Votes:
		return ByVote
	case l.Data.OnePerClass():
		return ByLargest
	default:
		return BySigns
	}
}

// Predict is the class given to any point, in the data's own units, or NoClass.
func (l *Learner) Predict(w Weights, point []float64) int { return l.ClassOf(l.Activations(w, point)) }

// Activations is what each unit makes of any point, in the data's own units.
func (l *Learner) Activations(w Weights, point []float64) []Activation {
	return l.activationsFor(w, l.appendInputs(nil, point))
}

func (l *Learner) activationsFor(w Weights, x []float64) []Activation {
	activations := make([]Activation, l.Units)
	l.network.forward(l, w, x, l.roundingScaleAt(w, x), activations)
	return activations
}

// ClassOf is the class that the units' activations stand for.
func (l *Learner) ClassOf(activations []Activation) int {
	if l.Readout() == ByLargest {
		return l.largestNet(activations)
	}
	if l.Abstains() && slices.ContainsFunc(activations, func(a Activation) bool { return a.Tie }) {
		return NoClass
	}
	return l.classOfFiring(firingUnits(activations))
}

// Abstains reports whether a tie leaves the network without a class. In a vote, an output of 0 only fails to fire.
func (l *Learner) Abstains() bool { return l.Settings.AtZero == Zero && l.Readout() != ByVote }

// largestNet is the class whose unit has the largest net: of equals the first, or none if the network abstains.
func (l *Learner) largestNet(activations []Activation) int {
	best := 0
	tied := false
	for unit := 1; unit < len(activations); unit++ {
		net, bestNet := activations[unit].Net, activations[best].Net
		lead := denoise(net-bestNet, math.Abs(net)+math.Abs(bestNet))
		if lead > 0 {
			best = unit
			tied = false
		} else if lead == 0 {
			tied = true
		}
	}
	if tied && l.Abstains() {
		return NoClass
	}
	return best
}

func (l *Learner) classOfFiring(firing UnitMask) int {
	switch {
	case l.Readout() != ByVote:
		return l.Data.classWithCode(firing)
	case l.Settings.Vote.passes(firing, l.Units):
		return 1
	default:
		return 0
	}
}

// Scores is how far each unit of the first layer is from flipping at a point: positive where it fires.
// The class changes only where a score is zero or, if the largest wins, where two are equal.
func (l *Learner) Scores(w Weights, point []float64) []float64 {
	if l.FeatureMap.Hidden != nil {
		return l.HiddenNets(point)
	}
	scores := make([]float64, l.Units)
	for unit, a := range l.activationsFor(w, l.Expanded(point)) {
		scores[unit] = a.sum.value - l.Settings.Threshold()
	}
	return scores
}

// ClassOfScores is the class given to a point that has these Scores. Only their signs and the dead
// zone count, so it does not apply where the largest score wins.
func (l *Learner) ClassOfScores(w Weights, scores []float64) int {
	if l.FeatureMap.Hidden != nil {
		return l.ClassOf(l.activationsFor(w, l.appendHiddenOutputs(nil, scores)))
	}
	activations := make([]Activation, len(scores))
	for unit, score := range scores {
		activations[unit].Decision, activations[unit].Tie = l.Settings.decideByScore(score, 0)
	}
	return l.ClassOf(activations)
}

// HasQuadraticScores reports whether the Scores are sure to be polynomials of degree 2 at most in the
// features. Their boundaries are then lines or conics, which a picture can draw without sampling.
func (l *Learner) HasQuadraticScores() bool { return l.network == singleLayer{} }
