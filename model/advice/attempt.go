package advice

import (
	"maps"
	"math"
	"strconv"

	"perceptron-lab/model"
	"perceptron-lab/model/auto"
	"perceptron-lab/model/lab"
)

// attemptWork bounds each attempt to a second or two, in products of a weight and an input.
const attemptWork = 1e9

// noEpochLimit lets an attempt go on as long as attemptWork allows.
const noEpochLimit = math.MaxInt

// attempt is a run with some settings changed.
type attempt struct {
	change  lab.Values
	learner *model.Learner // nil if the change cannot be made
	verdict *model.Verdict // nil then, or if the search was cancelled
	works   bool
}

// try runs with a change for at most so many epochs, whatever the limit in the settings.
func (s search) try(change lab.Values, epochs int) attempt {
	l := s.learnerWith(change)
	if l == nil {
		return attempt{}
	}
	epochs = max(1, min(epochs, auto.EpochsWithin(l, attemptWork)))
	verdict := s.finish(l.ForTrial(epochs))
	return attempt{change: change, learner: l, verdict: verdict, works: verdict != nil && l.Reached(verdict)}
}

// confirm adds the epochs that a working change needs, and runs it once more exactly as the user would.
func (s search) confirm(tried attempt) attempt {
	change := maps.Clone(tried.change)
	if tried.verdict.Epochs > tried.learner.Settings.EpochLimit() {
		change[lab.EpochsSetting] = strconv.Itoa(roundUp(tried.verdict.Epochs))
	}
	if len(change) == 0 {
		return attempt{} // there is nothing to offer
	}
	return s.runAsUserWould(change)
}

func (s search) runAsUserWould(change lab.Values) attempt {
	l := s.learnerWith(change)
	if l == nil {
		return attempt{}
	}
	verdict := s.finish(l)
	return attempt{change: change, learner: l, verdict: verdict, works: verdict != nil && l.Reached(verdict)}
}

// learnerWith is nil if the change cannot be made.
func (s search) learnerWith(change lab.Values) *model.Learner {
	doc, err := s.doc.Set(0, change)
	if err != nil {
		return nil
	}
	l, err := doc.Learner(0)
	if err != nil {
		return nil
	}
	return l
}

// finish is nil if the search is cancelled.
func (s search) finish(l *model.Learner) *model.Verdict {
	run := model.NewRun(l)
	if err := run.ExploreUntil(s.ctx, math.MaxInt); err != nil {
		return nil
	}
	return run.Verdict()
}

// roundUp is the least of 1, 2, 5, 10, 20, … that is at least n.
func roundUp(n int) int {
	round := 1
	for round < n {
		round = int(model.RoundDown(2.5 * float64(round))) // the next in that series
	}
	return round
}
