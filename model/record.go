package model

// Step is the record of one presentation of a row. Whatever shows a step reads
// it from here. Step 0 is the start, and has only its weights and pocket.
type Step struct {
	Number, Epoch        int // from 1
	Row                  int // from 0; −1 at the start
	InEpoch, EpochLength int // this is step InEpoch, from 1, of the EpochLength in its epoch

	X      []float64 // the learning layer's inputs, x₀ first
	Hidden []float64 // the fixed hidden units' sums

	// These have one entry for each unit.
	Targets     []float64
	Activations []Activation
	Errors      []float64
	Change      Weights // this row's Δw

	Trained UnitMask // the units that the rule was applied to: all, unless it has LayerErrors
	Class   int      // that the network gave
	Right   bool     // that is the row's own class

	Before, After Weights

	// These are nil, except in batch.
	SumBefore Weights // the epoch's Δw added up, without this row's
	Sum       Weights // and with it
	Applied   Weights // on an epoch's last step, what was added to the weights

	Updated bool
	Updates int // in the whole run so far
	Tally   Tally
	Pocket  Pocket
}

// EndsEpoch reports whether this is an epoch's last step.
func (s *Step) EndsEpoch() bool { return s.Number > 0 && s.InEpoch == s.EpochLength }

// allocate makes room for what a network's step writes.
func (s *Step) allocate(l *Learner) {
	s.Targets = make([]float64, l.Units)
	s.Activations = make([]Activation, l.Units)
	s.Errors = make([]float64, l.Units)
	s.Change = NewWeights(l.Units, l.Width)
}

func (t *trainer) recordStart() Step {
	start := t.tidy(t.weights)
	return Step{Row: -1, Before: start, After: start, Pocket: t.pocket}
}

// record takes the next step and writes down all of it.
func (t *trainer) record() Step {
	rows, done := t.enterEpoch()
	row := int(rows[done])
	s := Step{
		Number:      t.steps + 1,
		Epoch:       t.EpochsIn(t.steps) + 1,
		Row:         row,
		InEpoch:     done + 1,
		EpochLength: len(rows),
		X:           t.Inputs(row),
		Before:      t.tidy(t.weights),
		SumBefore:   t.tidy(t.pending),
	}
	if t.FeatureMap.Hidden != nil {
		s.Hidden = t.HiddenNets(t.Data.Row(row))
	}

	s.allocate(t.Learner)
	updatesBefore := t.updates
	made := t.plainStep(&s)
	t.finishSteps(made, done, len(rows))

	s.Class = t.ClassOf(s.Activations)
	s.Right = s.Class == int(t.Data.Class[row])
	s.After = t.tidy(t.weights)
	s.Sum = t.tidy(t.pending)
	if t.pending != nil && s.EndsEpoch() {
		s.Applied = t.batchChanges(t.pending, len(rows))
	}
	s.Updated = t.updates > updatesBefore
	s.Updates = t.updates
	s.Tally = t.tally
	s.Pocket = t.pocket
	return s
}
