package explain

import (
	"iter"

	"perceptron-lab/model"
)

// Granularity is what one row of a trace stands for.
type Granularity string

// The granularities.
const (
	Steps   Granularity = "steps"
	Updates Granularity = "updates"
	Epochs  Granularity = "epochs"
	None    Granularity = "none"
)

// Entry is one row of a trace.
type Entry struct {
	model.Step

	// Only for an epoch, and of the weights at its end:
	Wrong int     // the points wrong
	MSE   float64 // the mean squared error, if the rule has a loss
}

// Count is the number of rows, not counting the start, in as much of the run as is explored.
func (g Granularity) Count(run *model.Run) int {
	switch g {
	case Steps:
		return run.Length()
	case Updates:
		return run.Updates()
	case Epochs:
		return run.EpochsIn(run.Length())
	}
	return 0
}

// RowOf is the last row at or before a step. The start is row 0.
func (g Granularity) RowOf(l *model.Learner, step *model.Step) int {
	switch g {
	case Updates:
		return step.Updates
	case Epochs:
		return l.EpochsIn(step.Number)
	}
	return step.Number
}

// Entry reads a row, from 0 to Count.
func (g Granularity) Entry(run *model.Run, row int) Entry {
	switch g {
	case Updates:
		return Entry{Step: run.Seek(run.StepOfUpdate(row))}
	case Epochs:
		entry := Entry{Step: run.Seek(run.StepsIn(row))}
		entry.Wrong = run.Wrong(entry.After)
		if run.Settings.Rule.Loss != model.NoLoss {
			entry.MSE = run.MeanSquaredError(entry.After)
		}
		return entry
	}
	return Entry{Step: run.Seek(row)}
}

// Trace gives the rows in turn, training only as far ahead as it must, so that a long one streams.
func (g Granularity) Trace(run *model.Run) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		for row := 1; g != None; row++ {
			for g.Count(run) < row && run.Verdict() == nil {
				run.Explore(run.Length() + 4096)
			}
			if g.Count(run) < row {
				return
			}
			entry := g.Entry(run, row)
			if !run.Has(entry.Number) { // a cycle has turned out to close before this row
				return
			}
			if !yield(entry) {
				return
			}
		}
	}
}
