package views

import (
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
	traits := plotting.Traits{Quadratic: c.learner.HasQuadraticScores()}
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
	if c.Traits().Decision == plotting.ByLargest {
		return largest(scores, c.learner.Abstains())
	}
	return c.learner.ClassOfScores(c.weights, scores)
}

// largest is the index of the largest score: of equals the first, or no class if the network abstains.
// Unlike the model it allows nothing for rounding, which far zoomed in would be wider than a pixel.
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
