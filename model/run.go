package model

import (
	"context"
	"math"
	"sort"
)

// Run is a whole training run that can be read at any step, in any order. It
// stores no steps: a scout goes ahead leaving checkpoints, and a reader replays
// from the nearest. A Run belongs to one goroutine.
type Run struct {
	*Learner
	// Curves, if set before exploring, records every epoch at the cost of one more pass over it.
	Curves *Curves

	scout, reader *trainer
	finder        *trainer // of updates; apart from the reader, so that listing them in turn never goes back
	checkpoints   checkpoints
	judge         judge
	verdict       *Verdict
	extensions    int
	early         []Waypoint // the first updates, as far as Trail has wanted them
}

// NewRun stands at the start, with nothing explored.
func NewRun(l *Learner) *Run {
	r := &Run{Learner: l, scout: l.newTrainer(), judge: newJudge(l)}
	r.reader = &trainer{Learner: l, state: r.scout.clone()}
	r.finder = &trainer{Learner: l, state: r.scout.clone()}
	r.checkpoints = newCheckpoints(r.scout)
	if l.Data.Rows() == 0 {
		r.verdict = &Verdict{Status: Empty, Weights: l.Weights, Pocket: r.scout.pocket}
	}
	return r
}

// Verdict is how the run ends, or nil until it has been explored that far.
func (r *Run) Verdict() *Verdict { return r.verdict }

// Length is the number of steps in the run, or as many as have been explored.
func (r *Run) Length() int {
	if r.verdict != nil {
		return r.verdict.Steps
	}
	return r.scout.steps
}

// Updates is the number of updates in Length steps.
func (r *Run) Updates() int {
	if r.verdict != nil {
		return r.verdict.Updates
	}
	return r.scout.updates
}

// Explore trains on until the given step or the verdict, whichever comes first.
func (r *Run) Explore(step int) {
	for r.verdict == nil && r.scout.steps < step {
		epoch := r.EpochsIn(r.scout.steps) + 1
		epochEnd := r.StepsIn(epoch)
		r.scout.advance(min(step, epochEnd, r.checkpoints.next()), math.MaxInt)
		if r.scout.overflowed {
			r.finish(Diverged, r.scout.steps)
			return
		}
		if r.scout.steps == r.checkpoints.next() {
			r.checkpoints.add(r.scout.state)
		}
		if r.scout.steps == epochEnd {
			r.endEpoch(epoch)
		}
	}
}

// ExploreUntil is Explore that can be cancelled.
func (r *Run) ExploreUntil(ctx context.Context, step int) error {
	for r.verdict == nil && r.scout.steps < step && ctx.Err() == nil {
		r.Explore(min(step, r.scout.steps+4096))
	}
	return ctx.Err()
}

// Finish explores to the end.
func (r *Run) Finish() *Verdict {
	r.Explore(math.MaxInt)
	return r.verdict
}

// Has reports whether the run is at least so long, exploring as needed. A cycle
// is noticed up to three times later than it closes, so it looks that far ahead.
func (r *Run) Has(step int) bool {
	r.Explore(r.StepsIn(3 * (r.EpochsIn(step) + len(r.lists))))
	return step <= r.Length()
}

func (r *Run) endEpoch(epoch int) {
	if r.Curves != nil {
		r.Curves.add(r.scout, epoch)
	}
	status := r.judge.epoch(r.scout, epoch)
	if status == Cycling && r.judge.cycle.First == 0 {
		r.judge.cycle.First = r.firstRepeat(epoch, r.judge.cycle.Period)
		if !r.Settings.NoEarlyStop {
			r.finish(Cycling, r.StepsIn(r.judge.cycle.First))
			return
		}
	}
	stops := status != Limit && status != Cycling && !r.Settings.NoEarlyStop
	if stops || epoch >= r.judge.limit {
		r.finish(status, r.scout.steps)
	}
}

// firstRepeat finds the first epoch that ends as the one a period before it did.
func (r *Run) firstRepeat(found, period int) int {
	return period + sort.Search(found-period, func(epoch int) bool {
		r.moveReader(r.StepsIn(epoch))
		earlier := r.reader.weights.Clone()
		r.moveReader(r.StepsIn(epoch + period))
		return r.sameWeights(earlier, r.reader.weights)
	})
}

func (r *Run) finish(status Status, steps int) {
	r.moveReader(steps)
	r.verdict = r.judge.verdict(status, r.reader)
	r.KeepGoing(0)
}

// KeepGoing lifts so many verdicts of Cycling or Limit, now or as they come. Each time it allows as many epochs again.
func (r *Run) KeepGoing(times int) {
	if r.extensions += times; r.extensions > 0 && r.verdict != nil && r.verdict.CanGoOn() {
		r.extensions--
		r.judge.limit = r.EpochsIn(r.scout.steps) + r.Settings.EpochLimit()
		r.verdict = nil
	}
}

// Seek is the record of a step, or of the nearest one that the run has.
func (r *Run) Seek(step int) Step {
	r.Explore(step)
	step = min(step, r.Length())
	r.moveReader(max(step-1, 0))
	if step <= 0 {
		return r.reader.recordStart()
	}
	return r.reader.record()
}

// StepOfUpdate is the step that made the nth update, for n up to Updates. It is 0 for n ≤ 0.
func (r *Run) StepOfUpdate(n int) int {
	if n <= 0 {
		return 0
	}
	r.move(r.finder, r.Length(), n)
	return r.finder.steps
}

func (r *Run) moveReader(steps int) { r.move(r.reader, steps, math.MaxInt) }

// move replays up to so many steps or so many updates.
func (r *Run) move(w *trainer, steps, updates int) {
	nearest := r.checkpoints.before(steps, updates)
	if w.steps > steps || w.updates >= updates || w.steps < nearest.steps {
		w.state = nearest.clone()
	}
	w.advance(steps, updates)
}
