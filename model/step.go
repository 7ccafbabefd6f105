package model

import "math"

// Step is the record of one presentation of a row. Whatever shows a step reads
// it from here. Step 0 is the start, and has only its weights and pocket.
type Step struct {
	Number, Epoch        int // from 1
	Row                  int // from 0; −1 at the start
	InEpoch, EpochLength int // this is step Place of the Length in its epoch

	X           []float64 // the learning layer's inputs, x₀ first
	Targets     []float64 // these three have one entry per unit
	Activations []Activation
	Errors      []float64
	Trained     UnitMask  // the units that the rule was applied to: all, or those that MADALINE blames
	Class       int       // that the network gave
	Hidden      []float64 // the hidden units' sums

	Before, After Weights
	Change        Weights // this row's Δw
	SumBefore     Weights // in batch, the epoch's Δw added up, without this row's
	Sum           Weights // and with it
	Applied       Weights // in batch, on an epoch's last step, what was added to the weights

	Right   bool // the network gave the row's own class
	Updated bool
	Updates int // in the whole run so far
	Tally   Tally
	Pocket  Pocket
}

// EndsEpoch reports whether this is an epoch's last step.
func (s *Step) EndsEpoch() bool { return s.Number > 0 && s.InEpoch == s.EpochLength }

func (w *trainer) recordStart() Step {
	start := w.tidy(w.weights)
	return Step{Row: -1, Before: start, After: start, Pocket: w.pocket}
}

// record takes one step and writes down all of it.
func (w *trainer) record() Step {
	epoch := w.EpochsIn(w.steps)
	rows, place := w.rowsOf(epoch), w.steps-w.StepsIn(epoch)
	if place == 0 {
		w.beginEpoch()
	}
	s := Step{
		Number: w.steps + 1, Epoch: epoch + 1, Row: int(rows[place]), InEpoch: place + 1, EpochLength: len(rows),
		Before: w.tidy(w.weights), SumBefore: w.tidy(w.pending),
	}
	w.recordAnswers(&s)

	updates := w.updates
	w.advance(w.steps+1, math.MaxInt)
	s.Updated = w.updates > updates
	s.Right = s.Class == int(w.Data.Class[s.Row])
	s.After, s.Sum = w.tidy(w.weights), w.tidy(w.pending)
	s.Updates, s.Tally, s.Pocket = w.updates, w.tally, w.pocket
	if w.pending != nil && s.EndsEpoch() {
		s.Applied = NewWeights(w.Units, w.Width)
		for unit, applied := range s.Applied {
			for i := range applied {
				applied[i] = w.batchChange(w.pending, unit, i, s.EpochLength)
			}
		}
	}
	return s
}

func (w *trainer) recordAnswers(s *Step) {
	s.X, s.Change = w.Inputs(s.Row), NewWeights(w.Units, w.Width)
	s.Activations, s.Trained = w.rowAnswers(nil, w.weights, s.Row, w.wornBy()), ^UnitMask(0)
	if s.Class = w.ClassOf(s.Activations); w.Settings.Rule == Madaline {
		s.Trained = w.Settings.blame(s.Activations, w.Target(0, s.Row) > 0)
	}
	if w.FeatureMap.Hidden != nil {
		s.Hidden = w.HiddenNets(w.Data.Row(s.Row))
	}
	for unit := range w.weights {
		d, e := w.Target(unit, s.Row), 0.0
		if s.Trained.Has(unit) {
			y, net, _ := w.lookClosely(unit, s.Row)
			e = w.formula.e(d, y, net)
		}
		w.change(s.Change[unit], e, s.Row)
		s.Targets, s.Errors = append(s.Targets, d), append(s.Errors, e)
	}
}
