package views

import (
	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/explain"
	"perceptron-lab/plotting"
)

// Scene is all that the views show at one step. Making a picture does not change it.
type Scene struct {
	Snapshots  []*explain.Snapshot    // one for each learner
	Trial      int                    // which of them is on show
	Name       func(trial int) string // tells two learners apart
	AreLetters bool                   // the points are squares of pixels
	Asked      int                    // the row, from 1, whose step is to be predicted; 0 for none
	Options

	// These are there if the view needs them.
	Curves []model.Curves   // one for each learner
	Trail  []model.Waypoint // of the learner on show
	Facts  *analysis.Facts  // likewise; nil while they are being worked out

	// The table's rows, which only a figure of the table reads.
	Granularity explain.Granularity
	Entry       func(row int) explain.Entry

	// Cache may be nil. Whoever draws frame after frame keeps one, and passes it each time.
	Cache *Cache
}

// Cache holds what need not be worked out again for the next frame. Its zero value is ready to use.
type Cache struct {
	learner       *model.Learner
	learningLayer *model.Learner // of that learner

	facts *analysis.Facts
	proof *plotting.Proof // from those facts
}

func (s *Scene) cache() *Cache {
	if s.Cache == nil {
		return new(Cache)
	}
	return s.Cache
}

// Snapshot is that of the learner on show.
func (s *Scene) Snapshot() *explain.Snapshot { return s.Snapshots[s.Trial] }
