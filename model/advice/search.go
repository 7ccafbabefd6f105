package advice

import (
	"context"
	"maps"
	"math"
	"strconv"

	"perceptron-lab/model"
	"perceptron-lab/model/auto"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

// trialWork bounds each trial run to a second or two, in products of a weight and an input.
const trialWork = 1e9

// search fills in advice by trying changes.
type search struct {
	*Advice
	ctx context.Context
	doc *lab.Document // with only the trial in question
}

// outcome is a run with some settings changed.
type outcome struct {
	change  lab.Values
	learner *model.Learner
	verdict *model.Verdict
}

// amongSettings changes everything that may be to blame. If that works, it gives the user's
// own settings back one at a time, and keeps only the changes without which the run fails again.
func (s search) amongSettings() {
	everything := s.suspects()
	best, works := s.try(everything, math.MaxInt)
	if !works {
		s.blameCollinearity(best)
		return
	}
	// The user's own setting is not to blame for being a little slower than the best.
	epochsAllowed := max(s.learner.Settings.EpochLimit(), 1000, 10*best.verdict.Epochs)
	if longer, works := s.try(lab.Values{}, epochsAllowed); works {
		s.blame(s.offer(longer))
		return
	}
	for _, name := range []string{"rate", "bias-rate", "normalized", "standardize", "order"} {
		if _, changed := best.change[name]; !changed {
			continue
		}
		if _, moved := best.change["standardize"]; moved && name == "bias-rate" && s.learner.Settings.BiasFrozen() {
			continue // standardising moves the origin, and so would hide the frozen bias
		}
		fewer := maps.Clone(best.change)
		delete(fewer, name)
		if without, works := s.try(fewer, epochsAllowed); works {
			best = without
		}
	}
	s.blame(s.offer(best))
}

// forFewerWrong is for a perceptron that can never be right everywhere, but whose settings may have made it far worse.
func (s search) forFewerWrong() {
	change := s.suspects()
	if s.learner.Rate > s.learner.DefaultRate()/100 {
		delete(change, "rate") // it only sets the scale, unless it is too small to outweigh the start
	}
	epochs := s.learner.Settings.EpochLimit()
	if len(change) == 0 || epochs > auto.EpochsWithin(s.learner, trialWork) {
		return
	}
	l := s.changed(change)
	if l == nil {
		return
	}
	// Its last line is partly luck, so only a clear gain counts.
	if after := s.finish(l); after != nil && 3*(after.Wrong+1) <= 2*s.verdict.Wrong {
		s.Change = change
		s.After = after
		s.blame(l)
	}
}

// suspects gives the program's own choice for each setting that may be to blame.
func (s search) suspects() lab.Values {
	own, change := s.learner.Settings, lab.Values{}
	if order := auto.Order(s.learner.Data, own); own.Order.Kind != order && own.Order.Kind != model.Shuffle {
		change["order"] = string(order)
	}
	if own.Normalized {
		change["normalized"] = "false"
	}
	// A frozen bias is part of the question for ADALINE, whose least error allows for it.
	if own.BiasRate.Given && (own.Rule.MistakeDriven || !own.BiasFrozen()) {
		change["bias-rate"] = lab.Auto
		own.BiasRate = model.Optional[float64]{}
	}
	if auto.PoorlyScaled(s.learner.Data, own) {
		change["standardize"] = "true"
	}
	change["rate"] = s.bestRate(change)
	return change
}

// bestRate is for the other changes. It is a number if the user typed one, as the order and the units depend on that.
func (s search) bestRate(change lab.Values) string {
	if !s.doc.Trials[0].Settings.Settings.Rate.Given {
		return lab.Auto
	}
	l := s.changed(change)
	if l == nil {
		return lab.Auto
	}
	if l.Settings.Rule.Loss == model.LeastSquares && auto.Tunable(l.Settings) {
		return explain.Plain(auto.Rate(l))
	}
	return explain.Plain(l.DefaultRate())
}

// changed is nil if the change cannot be made.
func (s search) changed(change lab.Values) *model.Learner {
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

// try runs with a change for at most so many epochs, whatever the limit in the settings.
func (s search) try(change lab.Values, epochs int) (result outcome, works bool) {
	l := s.changed(change)
	if l == nil {
		return result, false
	}
	trial := l.ForTrial(max(1, min(epochs, auto.EpochsWithin(l, trialWork))))
	result = outcome{change, l, s.finish(trial)}
	return result, result.verdict != nil && trial.Reached(result.verdict)
}

// finish is nil if the search is cancelled.
func (s search) finish(l *model.Learner) *model.Verdict {
	run := model.NewRun(l)
	if run.ExploreUntil(s.ctx, math.MaxInt) != nil {
		return nil
	}
	return run.Verdict()
}

// offer adds the epochs that a change needs, and runs it once more exactly as the user would.
// It gives the learner so mended, or nil if there is nothing to offer after all.
func (s search) offer(o outcome) *model.Learner {
	change := maps.Clone(o.change)
	if o.verdict.Epochs > o.learner.Settings.EpochLimit() {
		change["epochs"] = strconv.Itoa(roundUp(o.verdict.Epochs))
	}
	l := s.changed(change)
	if l == nil || len(change) == 0 {
		return nil
	}
	after := s.finish(l)
	if after == nil || !l.Reached(after) {
		return nil
	}
	s.Change = change
	s.After = after
	return l
}

func (s search) blame(mended *model.Learner) {
	if mended != nil {
		s.Causes = s.causesMendedBy(mended)
	}
}

// offerIfAllRight offers a change if it leaves no point wrong.
func (s search) offerIfAllRight(change lab.Values) bool {
	o, works := s.try(change, math.MaxInt)
	return works && o.verdict.Wrong == 0 && s.offer(o) != nil
}

// roundUp is the least of 1, 2, 5, 10, 20, … that is at least n.
func roundUp(n int) int {
	round := 1
	for round < n {
		round = int(model.RoundDown(2.5 * float64(round)))
	}
	return round
}
