package model

import (
	"math"
	"slices"
)

// Tally is what has happened so far in one epoch.
type Tally struct {
	Updates  int
	Mistakes int     // wrong outputs, each judged when its row was presented
	SSE      float64 // Σ(d − net)², or Σ(d − y)² for a smooth unit, each taken before its row's update
}

// state is everything that the rest of a run depends on.
type state struct {
	steps, updates int
	weights        Weights
	pending        Weights // in batch, the sum of this epoch's changes; else nil
	tally          Tally
	pocket         Pocket
}

func (now state) clone() state {
	now.weights = now.weights.Clone()
	now.pending = now.pending.Clone()
	return now
}

// destination is what a step adds its changes to: the weights, or in batch the epoch's sum.
func (now *state) destination() Weights {
	if now.pending != nil {
		return now.pending
	}
	return now.weights
}

// trainer presents the rows, epoch after epoch. It is the same for every rule.
type trainer struct {
	*Learner
	state
	overflowed bool // the next step's numbers are too large to go on with

	scratch       Step // for the working of steps that nobody looks at
	shuffled      []int32
	shuffledEpoch int
	maxTolerance  float64 // for the fast path: at least that of any unit's net for any row
}

// progress is what one step, or several in a row, came to.
type progress struct {
	steps   int
	changes int // the steps among them whose Δw was not zero
}

func (l *Learner) newTrainer() *trainer {
	t := &trainer{Learner: l}
	t.weights = l.Weights.Clone()
	if l.Settings.Mode != Online {
		t.pending = NewWeights(l.Units, l.Width)
	}
	if l.Settings.Pocket {
		t.pocket = Pocket{Weights: l.Weights, Wrong: l.Wrong(l.Weights)}
	}
	t.scratch.allocate(l)
	return t
}

// copy is another trainer in the same state.
func (t *trainer) copy() *trainer {
	other := &trainer{Learner: t.Learner, state: t.clone()}
	other.scratch.allocate(t.Learner)
	return other
}

// advance trains until it has taken so many steps, or made so many updates, in all.
func (t *trainer) advance(steps, updates int) {
	for t.steps < steps && t.updates < updates && !t.overflowed {
		rows, done := t.enterEpoch()
		var made progress
		if t.Settings.Rule.FastPath { // many steps at once, with the same result as plainStep
			end := done + min(len(rows)-done, steps-t.steps)
			made = t.fastSteps(rows[done:end], t.changesAllowed(updates))
		} else {
			t.scratch.Row = int(rows[done])
			made = t.plainStep(&t.scratch)
		}
		t.finishSteps(made, done, len(rows))
	}
}

// enterEpoch gives the rows of the epoch that the next step is in, and how many of them are done.
// If none is, it clears what the last epoch left.
func (t *trainer) enterEpoch() (rows []int32, done int) {
	epoch := t.EpochsIn(t.steps)
	done = t.steps - t.StepsIn(epoch)
	if done == 0 {
		t.tally = Tally{}
		for _, sums := range t.pending {
			clear(sums)
		}
	}
	return t.rowsOf(epoch), done
}

// rowsOf lists the rows of an epoch, counted from 0.
func (t *trainer) rowsOf(epoch int) []int32 {
	rows := t.lists[epoch%len(t.lists)]
	if t.Settings.Order.Kind != Shuffle {
		return rows
	}
	if t.shuffled == nil || t.shuffledEpoch != epoch {
		t.shuffled = append(t.shuffled[:0], rows...)
		t.shuffledEpoch = epoch
		shuffle(t.shuffled, t.Settings.Seed, epoch)
	}
	return t.shuffled
}

// changesAllowed is how many changes may be made before the trainer has to look at the weights.
func (t *trainer) changesAllowed(updates int) int {
	switch {
	case t.Settings.Mode != Online:
		return math.MaxInt // they do not reach the weights until the epoch ends
	case t.PocketsEveryUpdate():
		return 1
	default:
		return updates - t.updates
	}
}

// plainStep presents the row that the record names, and adds the result to the epoch's tally.
func (t *trainer) plainStep(record *Step) progress {
	t.network.step(t.Learner, &t.state, record, nil)

	for unit := range record.Activations {
		a := &record.Activations[unit]
		if a.sum.overflowed && record.Trained.Has(unit) {
			t.overflowed = true
			return progress{}
		}
		miss := record.Targets[unit] - t.estimate(a)
		t.tally.SSE += float64(miss * miss)
	}
	t.tally.Mistakes += t.wrongOutputs(record.Activations, record.Row)

	hasError := slices.ContainsFunc(record.Errors, func(e float64) bool { return e != 0 })
	if hasError && t.canLearnFrom(record.Row) {
		return progress{steps: 1, changes: 1}
	}
	return progress{steps: 1}
}

// estimate is what the tally's squared error compares with the target: y for a smooth unit, and else net.
func (l *Learner) estimate(a *Activation) float64 {
	switch {
	case l.Settings.Rule.Smooth != nil:
		return a.Output
	case l.Settings.Rule.Votes:
		return a.Net // as on paper
	default:
		return a.sum.value // as computed, so that the fast path's sum has the same last digits
	}
}

// finishSteps counts the steps just taken, which followed so many done in an epoch of this length.
func (t *trainer) finishSteps(made progress, done, epochLength int) {
	epochOver := done+made.steps == epochLength

	// Online, every change is an update. In batch, an epoch's changes make one update together.
	updates := made.changes
	if t.pending != nil {
		updates = 0
		if epochOver {
			changed := t.applyBatch(&t.state, epochLength)
			if changed {
				updates = 1
			}
		}
	}
	t.steps += made.steps
	t.updates += updates
	t.tally.Updates += updates
	if t.Settings.Pocket {
		t.fillPocket(updates > 0, epochOver)
	}
}

// AfterEpoch is where the first epoch would leave the given weights.
func (l *Learner) AfterEpoch(from Weights) Weights {
	started := *l
	started.Weights = from
	started.Settings.Pocket = false
	t := started.newTrainer()
	t.advance(l.StepsIn(1), math.MaxInt)
	return t.weights
}
