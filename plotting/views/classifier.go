package views

import (
	"math"

	"perceptron-lab/model"
	"perceptron-lab/plotting"
)

// classifier is a learner with some weights, seen in a slice of its features.
type classifier struct {
	learner *model.Learner
	weights model.Weights
	slice   model.Slice
}

// Scores implements plotting.Classifier.
func (c *classifier) Scores(x, y float64) []float64 {
	return c.learner.Scores(c.weights, c.slice.At(x, y))
}

// Traits implements plotting.Classifier.
func (c *classifier) Traits() plotting.Traits {
	degree := c.learner.ScoreDegree()
	traits := plotting.Traits{Quadratic: degree == 1 || degree == 2}
	if hasHiddenLayer(c.learner) { // the scores are the hidden units', which have no dead zone
		traits.Decision = plotting.BySigns
		return traits
	}
	switch c.learner.Readout() {
	case model.ByLargest:
		traits.Decision = plotting.ByLargest
	case model.ByVote:
		traits.Decision = plotting.BySigns
		traits.DeadZone = c.learner.Settings.DeadZone
	case model.BySigns:
		traits.Decision = plotting.ByEverySign
		traits.DeadZone = c.learner.Settings.DeadZone
	}
	return traits
}

// Class implements plotting.Classifier.
func (c *classifier) Class(scores []float64) int {
	l := c.learner
	traits := c.Traits()
	if traits.Decision == plotting.ByLargest {
		return largest(scores, l.Abstains())
	}
	var firing model.UnitMask
	for unit, score := range scores {
		fires := score > 0
		if isTie := math.Abs(score) <= traits.DeadZone; isTie {
			if l.Abstains() && !hasHiddenLayer(l) {
				return plotting.NoClass
			}
			fires = l.Settings.AtZero == model.Positive
		}
		if fires {
			firing |= 1 << unit
		}
	}
	return l.Region(c.weights, firing)
}

// largest is the index of the largest score: of equals the first, or no class if the network abstains.
func largest(scores []float64, abstains bool) int {
	best := 0
	tied := false
	for i := 1; i < len(scores); i++ {
		if scores[i] > scores[best] {
			best = i
			tied = false
		} else if scores[i] == scores[best] {
			tied = true
		}
	}
	if tied && abstains {
		return plotting.NoClass
	}
	return best
}

func hasHiddenLayer(l *model.Learner) bool { return l.FeatureMap.Hidden != nil }
