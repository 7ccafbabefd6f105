package model

import "math"

// Quantity is one of the numbers that a student writes down in a step.
type Quantity int

// The quantities, in the order in which they are worked out.
const (
	Net Quantity = iota
	Output
	Error
	Change
	Weight
)

// StepObserver is given each number of a step as it is worked out, for a unit and, of
// a change or a weight, its index. The step goes on with the number it gives back.
type StepObserver func(q Quantity, unit, i int, value float64) float64

// Recompute works a recorded step again as a person might: on from an earlier step
// that was theirs too, with each number passed through their pencil.
func (l *Learner) Recompute(s, earlier Step, write StepObserver) Step {
	s.Before, s.After, s.Change = earlier.After, earlier.After.Clone(), NewWeights(l.Units, l.Width)
	if s.Sum = earlier.Sum.Clone(); s.InEpoch == 1 {
		s.Sum = NewWeights(l.Units, l.Width)
	}
	s.Activations, s.Errors = l.rowAnswers(nil, s.Before, s.Row, l.wear(s.Before)), make([]float64, l.Units)
	for unit := range s.Activations {
		answer := &s.Activations[unit]
		if written := write(Net, unit, 0, answer.Net); written != answer.Net {
			answer.Net = written
			answer.Output, answer.Tie = l.Settings.threshold(written, blur(math.Abs(written), 0))
		}
		answer.Output = write(Output, unit, 0, answer.Output)
	}
	if l.Settings.Rule == Madaline {
		s.Trained = l.Settings.blame(s.Activations, s.Targets[0] > 0)
	}
	for unit, answer := range s.Activations {
		if s.Trained.Has(unit) {
			s.Errors[unit] = l.formula.e(s.Targets[unit], answer.Output, answer.Net)
		}
		s.Errors[unit] = write(Error, unit, 0, s.Errors[unit])
		l.change(s.Change[unit], s.Errors[unit], s.Row)
		for i, change := range s.Change[unit] {
			s.Change[unit][i] = write(Change, unit, i, change)
			s.Sum[unit][i] += s.Change[unit][i]
			s.After[unit][i] = write(Weight, unit, i, s.Before[unit][i]+l.applied(&s, unit, i))
		}
	}
	return s
}

func (l *Learner) applied(s *Step, unit, i int) float64 {
	switch {
	case l.Settings.Mode == Online:
		return s.Change[unit][i]
	case s.EndsEpoch():
		return l.batchChange(s.Sum, unit, i, s.EpochLength)
	}
	return 0
}
