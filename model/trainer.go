package model

import "math"

// Tally is what has happened so far in one epoch.
type Tally struct {
	Updates  int
	Mistakes int     // wrong outputs, each judged when its row was presented
	SSE      float64 // Σ(d − net)², each taken before its row's update
}

// state is everything that the rest of a run depends on.
type state struct {
	steps, updates int
	weights        Weights
	pending        Weights // in batch, the sum of this epoch's changes
	tally          Tally
	pocket         Pocket
}

func (s state) clone() state {
	s.weights, s.pending = s.weights.Clone(), s.pending.Clone()
	return s
}

// trainer is the one driver of every rule: it presents rows and applies changes.
type trainer struct {
	*Learner
	state
	overflowed bool
	doubt      float64 // at least the blur of any unit's net for any row

	shuffled      []int32
	shuffledEpoch int
	answers       []Activation // scratch
}

func (l *Learner) newTrainer() *trainer {
	w := &trainer{Learner: l, state: state{weights: l.Weights.Clone()}}
	if l.Settings.Mode != Online {
		w.pending = NewWeights(l.Units, l.Width)
	}
	if l.Settings.Pocket {
		w.pocket = Pocket{Weights: l.Weights, Wrong: l.Wrong(l.Weights)}
	}
	return w
}

// AfterEpoch is where the first epoch would leave the given weights.
func (l *Learner) AfterEpoch(from Weights) Weights {
	started := *l
	started.Weights = from
	started.Settings.Pocket = false
	w := started.newTrainer()
	w.advance(l.StepsIn(1), math.MaxInt)
	return w.weights
}

// rowsOf lists the rows of an epoch, counted from 0.
func (w *trainer) rowsOf(epoch int) []int32 {
	rows := w.lists[epoch%len(w.lists)]
	if w.Settings.Order.Kind != Shuffle {
		return rows
	}
	if w.shuffled == nil || w.shuffledEpoch != epoch {
		w.shuffled, w.shuffledEpoch = append(w.shuffled[:0], rows...), epoch
		shuffle(w.shuffled, w.Settings.Seed, epoch)
	}
	return w.shuffled
}

// advance goes on until it has taken so many steps or made so many updates in all.
func (w *trainer) advance(steps, updates int) {
	for w.renewDoubt(); w.steps < steps && w.updates < updates && !w.overflowed; {
		epoch := w.EpochsIn(w.steps)
		rows, done := w.rowsOf(epoch), w.steps-w.StepsIn(epoch)
		if done == 0 {
			w.beginEpoch()
		}
		rows = rows[done:]
		quota := updates - w.updates
		if w.Settings.Mode != Online {
			quota = math.MaxInt
		} else if w.PocketsEveryUpdate() || w.updates == 0 { // the first update ends the start's exactness
			quota = 1
		}
		taken, changes := w.present(rows[:min(len(rows), steps-w.steps)], quota)
		w.steps += taken
		if w.Settings.Mode != Online {
			changes = 0
			if taken == len(rows) && w.applyBatch(done+taken) {
				changes = 1
			}
		}
		w.updates += changes
		w.tally.Updates += changes
		if w.Settings.Pocket {
			w.fillPocket(changes > 0, taken == len(rows))
		}
	}
}

func (w *trainer) beginEpoch() {
	w.tally = Tally{}
	w.renewDoubt()
	for _, unit := range w.pending {
		clear(unit)
	}
}

// present shows the network some of the rows, and at most quota that change it.
func (w *trainer) present(rows []int32, quota int) (taken, changes int) {
	if w.Settings.Rule == Madaline {
		return w.presentToVote(rows[:1])
	} else if w.Units == 1 {
		return w.teach(0, rows, quota)
	}
	return w.teachEach(^UnitMask(0), rows[:1])
}

// presentToVote teaches only the units to blame. A mistake is the vote's, and the squared error that of all the units.
func (w *trainer) presentToVote(row []int32) (taken, changes int) {
	d, tally := w.Target(0, int(row[0])), w.tally
	w.answers = w.rowAnswers(w.answers[:0], w.weights, int(row[0]), w.wornBy())
	blamed := w.Settings.blame(w.answers, d > 0)
	taken, changes = w.teachEach(blamed, row)
	for _, answer := range w.answers {
		tally.SSE += float64((d - answer.Net) * (d - answer.Net))
	}
	if tally.Mistakes += min(blamed.count(), 1); taken > 0 {
		w.tally = tally
	}
	return taken, changes
}

// wornBy is wear, known without a look at the weights.
func (w *trainer) wornBy() float64 { return float64(min(w.updates, 1)) }

// teachEach presents one row to some units. That is one update however many of them it changes.
func (w *trainer) teachEach(units UnitMask, row []int32) (taken, changes int) {
	for unit := range w.Units {
		if !units.Has(unit) {
			continue
		}
		taken, changed := w.teach(unit, row, 1)
		if taken == 0 {
			return 0, 0
		}
		changes = max(changes, changed)
	}
	return 1, changes
}

// applyBatch adds the epoch's change to the weights, and reports whether there was any.
func (w *trainer) applyBatch(rows int) (changed bool) {
	for unit, weights := range w.weights {
		for i := range weights {
			change := w.batchChange(w.pending, unit, i, rows)
			weights[i] += change
			changed = changed || change != 0
		}
	}
	return changed
}

func (l *Learner) batchChange(pending Weights, unit, i, rows int) float64 {
	sum := denoise(pending[unit][i], l.maxWeightStep[i])
	if l.Settings.Mode == BatchMean {
		return sum / float64(rows)
	}
	return sum
}
