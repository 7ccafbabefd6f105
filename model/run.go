package model

import (
	"context"
	"math"
	"sort"
)

// Run is a whole training run that can be read at any step, in any order.
//
// It stores no steps. One trainer explores ahead and leaves checkpoints; to show a
// step, another trains again from the nearest checkpoint. A Run belongs to one goroutine.
type Run struct {
	*Learner
	// Curves, if set before exploring, records every epoch at the cost of one more pass over it.
	Curves *Curves

	explorer     *trainer
	stepReader   *trainer
	updateReader *trainer // apart from stepReader, so that listing the updates in turn never goes back
	checkpoints  checkpoints
	stop         stopCriteria
	verdict      *Verdict
	extensions   int        // how many more verdicts KeepGoing is to set aside
	firstUpdates []Waypoint // as far as Trail has wanted them
}

// NewRun stands at the start, with nothing explored.
func NewRun(l *Learner) *Run {
	start := l.newTrainer()
	r := &Run{
		Learner:      l,
		explorer:     start,
		stepReader:   start.copy(),
		updateReader: start.copy(),
		checkpoints:  newCheckpoints(start),
		stop:         newStopCriteria(l),
	}
	if l.Data.Rows() == 0 {
		r.verdict = &Verdict{Status: Empty, Weights: l.Weights, Pocket: start.pocket}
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
	return r.explorer.steps
}

// Updates is the number of updates in Length steps.
func (r *Run) Updates() int {
	if r.verdict != nil {
		return r.verdict.Updates
	}
	return r.explorer.updates
}

// Explore trains on until the given step or the verdict, whichever comes first.
func (r *Run) Explore(step int) {
	t := r.explorer
	for r.verdict == nil && t.steps < step {
		epoch := r.EpochsIn(t.steps) + 1
		epochEnd := r.StepsIn(epoch)
		t.advance(min(step, epochEnd, r.checkpoints.next()), math.MaxInt)
		if t.overflowed {
			r.finish(Diverged, t.steps)
			return
		}
		if t.steps == r.checkpoints.next() {
			r.checkpoints.add(t.state)
		}
		if t.steps == epochEnd {
			r.endEpoch(epoch)
		}
	}
}

// ExploreUntil is Explore that can be cancelled.
func (r *Run) ExploreUntil(ctx context.Context, step int) error {
	const stepsAtATime = 4096
	for r.verdict == nil && r.explorer.steps < step && ctx.Err() == nil {
		r.Explore(min(step, r.explorer.steps+stepsAtATime))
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
		r.Curves.add(r.explorer)
	}
	status := r.stop.status(r.explorer, epoch)
	stopsEarly := !r.Settings.NoEarlyStop

	// A cycle ends the run only when it is first found, so that KeepGoing can go round it again.
	if cycle := &r.stop.cycles.found; status == Cycling && cycle.First == 0 {
		cycle.First = r.firstRepeat(epoch, cycle.Period)
		if stopsEarly {
			r.finish(Cycling, r.StepsIn(cycle.First))
			return
		}
	}
	atLimit := epoch >= r.stop.end.limit
	switch {
	case atLimit && status == Running:
		r.finish(Limit, r.explorer.steps)
	case atLimit || (stopsEarly && status != Running && status != Cycling):
		r.finish(status, r.explorer.steps)
	}
}

// firstRepeat finds the first epoch that ends as the one a period before it did.
func (r *Run) firstRepeat(found, period int) int {
	return period + sort.Search(found-period, func(epoch int) bool {
		r.replayTo(r.StepsIn(epoch))
		earlier := r.stepReader.weights.Clone()
		r.replayTo(r.StepsIn(epoch + period))
		return r.sameWeights(earlier, r.stepReader.weights)
	})
}

func (r *Run) finish(status Status, steps int) {
	r.replayTo(steps)
	r.verdict = r.stop.verdict(status, r.stepReader)
	r.extendIfAsked()
}

// KeepGoing sets aside so many verdicts of Cycling or Limit, now or as they come.
// Each time it allows as many epochs again.
func (r *Run) KeepGoing(times int) {
	r.extensions += times
	r.extendIfAsked()
}

func (r *Run) extendIfAsked() {
	if r.extensions == 0 || r.verdict == nil || !r.verdict.CanGoOn() {
		return
	}
	r.extensions--
	r.stop.end.limit = r.EpochsIn(r.explorer.steps) + r.Settings.EpochLimit()
	r.verdict = nil
}

// Seek is the record of a step, or of the nearest one that the run has.
func (r *Run) Seek(step int) Step {
	r.Explore(step)
	step = min(step, r.Length())
	r.replayTo(max(step-1, 0))
	if step <= 0 {
		return r.stepReader.recordStart()
	}
	return r.stepReader.record()
}

// StepOfUpdate is the step that made the nth update, for n up to Updates. It is 0 for n ≤ 0.
func (r *Run) StepOfUpdate(n int) int {
	if n <= 0 {
		return 0
	}
	r.replay(r.updateReader, r.Length(), n)
	return r.updateReader.steps
}

func (r *Run) replayTo(steps int) { r.replay(r.stepReader, steps, math.MaxInt) }

// replay brings a trainer to so many steps or so many updates, whichever comes first.
func (r *Run) replay(t *trainer, steps, updates int) {
	nearest := r.checkpoints.before(steps, updates)
	tooFar := t.steps > steps || t.updates >= updates
	if tooFar || t.steps < nearest.steps {
		t.state = nearest.clone()
	}
	t.advance(steps, updates)
}
