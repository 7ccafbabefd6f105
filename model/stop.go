package model

import "math"

// EpochEnd is what a rule's stopping test looks at. The test gives the status
// with which the run would end here, or Running.
type EpochEnd struct {
	*Learner
	Epoch int     // from 1
	Rows  int     // presented in it
	After Weights // as it leaves them
	Tally Tally

	limit         int     // of epochs, which KeepGoing raises
	previous      Weights // as the epoch before left them, for a test that keeps these up to date
	previousError float64 // their mean squared error, likewise
}

// StopAfterCleanEpoch is the perceptron's test: a whole epoch has passed with no mistake.
func StopAfterCleanEpoch(end *EpochEnd) Status {
	if end.Tally.Mistakes > 0 {
		return Running
	}
	if end.Settings.Order.Kind == Listed {
		return StopWhenAllRight(end) // such an order may leave rows out, and those must be right too
	}
	return Converged
}

// StopWhenAllRight is for a rule that goes on changing weights that are right: it tries them on every row.
func StopWhenAllRight(end *EpochEnd) Status {
	if end.OutputsRight(end.After) {
		return Converged
	}
	return Running
}

// StopAtErrorGoal is for a rule with a Loss: the mean squared error is under the settings' ε.
func StopAtErrorGoal(end *EpochEnd) Status {
	if end.errorUnder(end.After, end.Settings.Tolerance) {
		return Converged
	}
	return Running
}

// stopCriteria adds to the rule's own test those that hold for every rule: the weights blow up, or repeat.
// All the tests are relative, so that they hold at any scale of data.
type stopCriteria struct {
	end         EpochEnd
	startError  float64 // Σ(d − net)² of the start weights, if the rule can diverge
	lastMistake int     // the last epoch that had one
	cycles      cycleFinder
}

func newStopCriteria(l *Learner) stopCriteria {
	c := stopCriteria{
		end: EpochEnd{
			Learner:       l,
			limit:         l.Settings.EpochLimit(),
			previous:      l.Weights.Clone(),
			previousError: math.Inf(1),
		},
		cycles: cycleFinder{kept: l.Weights.Clone()},
	}
	if l.Settings.Rule.Feedback == FromNet {
		c.startError = l.netSquaredError(l.Weights, math.Inf(1))
	}
	return c
}

// status judges the epoch that a trainer has just finished.
func (c *stopCriteria) status(t *trainer, epoch int) Status {
	end := &c.end
	end.Epoch = epoch
	end.Rows = len(t.rowsOf(epoch - 1))
	end.After = t.weights
	end.Tally = t.tally
	if end.Tally.Mistakes > 0 {
		c.lastMistake = epoch
	}

	rule := t.Settings.Rule
	if rule.Feedback == FromNet && end.Tally.SSE > 1e6*(c.startError+float64(end.Rows)) {
		return Diverged
	}
	status := rule.Stop(end)
	if status == Running && c.cycles.repeats(end, c.lastMistake) {
		return Cycling
	}
	return status
}
