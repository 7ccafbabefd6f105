package advice

import (
	"context"
	"maps"

	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/auto"
	"perceptron-lab/model/lab"
)

// search fills in advice by trying changes.
type search struct {
	*Advice
	ctx context.Context
	doc *lab.Document // with only the trial in question
}

// explainFailureToSeparate blames the classes if they cannot be separated, and else the settings.
func (s search) explainFailureToSeparate() {
	answer := s.decideSeparability()
	if answer == analysis.Inseparable || (answer == analysis.Undecided && s.cycleProvesInseparable()) {
		s.blameSettingsForExtraMistakes()
		s.Causes = append(s.Causes, Classes)
		return
	}
	s.blameSettings()
	if s.Causes == nil && answer == analysis.Separable && s.learner.Settings.Rule.MistakeDriven {
		s.Causes = []Cause{NarrowMargin} // by the convergence theorem, it would get there in the end
	}
}

// decideSeparability also notes which output cannot be separated, if there is one.
func (s search) decideSeparability() analysis.Separability {
	answer, output := analysis.Decide(s.ctx, s.learner)
	s.inseparableOutput = output
	return answer
}

// cycleProvesInseparable uses the convergence theorem: on separable classes the perceptron cannot repeat itself.
func (s search) cycleProvesInseparable() bool {
	l := s.learner
	if analysis.QuickToDecide(l) {
		return false // a proof was looked for, and the classes come too close to tell
	}
	learnsEverything := !l.Settings.BiasFrozen() && l.Settings.Order.Kind != model.Listed
	theoremApplies := l.Settings.Rule.MistakeDriven && l.Units == 1 && learnsEverything
	return theoremApplies && s.verdict.Status == model.Cycling
}

// explainLeastSquares is for the points that ADALINE gets wrong at its best.
func (s search) explainLeastSquares() {
	s.leastSquaresWrong = s.learner.WrongByLeastSquares()
	if s.decideSeparability() == analysis.Inseparable {
		s.Causes = []Cause{Classes}
		return
	}
	if s.learner.Settings.BiasFrozen() {
		s.offerIfAllRight(lab.Values{lab.BiasRateSetting: lab.Auto})
	}
	if s.HasRemedy() {
		s.Causes = []Cause{FrozenBias}
		return
	}
	s.Causes = []Cause{SquaredError}
	s.offerIfAllRight(lab.Values{lab.RuleSetting: model.Perceptron.Name})
}

// offerIfAllRight offers a change if it leaves no point wrong.
func (s search) offerIfAllRight(change lab.Values) {
	if tried := s.try(change, noEpochLimit); tried.works && tried.verdict.Wrong == 0 {
		s.offer(s.confirm(tried))
	}
}

// blameSettings changes every setting that may be to blame. If that works, it looks for a smaller change that does too.
func (s search) blameSettings() {
	best := s.try(s.changeOfEverySuspect(), noEpochLimit)
	if !best.works {
		s.blameCollinearity(best)
		return
	}
	// The user's own setting is not to blame for being a little slower than the best.
	epochsAllowed := max(s.learner.Settings.EpochLimit(), 1000, 10*best.verdict.Epochs)
	smallest := s.try(lab.Values{}, epochsAllowed)
	if !smallest.works {
		smallest = s.minimize(best, epochsAllowed)
	}
	s.offerAndBlame(s.confirm(smallest))
}

// minimize gives the user's own settings back one at a time, and keeps only the changes without which the run fails.
func (s search) minimize(best attempt, epochsAllowed int) attempt {
	for _, name := range suspects {
		if !best.change.Has(name) {
			continue
		}
		if name == lab.BiasRateSetting && s.learner.Settings.BiasFrozen() && best.change.Has(lab.StandardizeSetting) {
			continue // standardising moves the origin, and so would hide the frozen bias
		}
		smaller := maps.Clone(best.change)
		delete(smaller, name)
		if tried := s.try(smaller, epochsAllowed); tried.works {
			best = tried
		}
	}
	return best
}

// blameSettingsForExtraMistakes is for a run that can never be right everywhere,
// but whose settings may have made it far worse.
func (s search) blameSettingsForExtraMistakes() {
	change := s.changeOfEverySuspect()
	if s.learner.Settings.Rule.MistakeDriven && s.learner.Rate > s.learner.DefaultRate()/100 {
		// The perceptron's rate only sets the scale, unless it is too small to outweigh the start.
		delete(change, lab.RateSetting)
	}
	tooSlow := s.learner.Settings.EpochLimit() > auto.EpochsWithin(s.learner, attemptWork)
	if len(change) == 0 || tooSlow {
		return
	}
	tried := s.runAsUserWould(change)
	// The last line of such a run is partly luck, so only a gain of a third counts.
	tried.works = tried.verdict != nil && 3*(tried.verdict.Wrong+1) <= 2*s.verdict.Wrong
	s.offerAndBlame(tried)
}

// offer makes an attempt's change the remedy, if it works.
func (s search) offer(tried attempt) {
	if tried.works {
		s.Change = tried.change
		s.After = tried.verdict
	}
}

// offerAndBlame also takes the settings that it changes for the causes.
func (s search) offerAndBlame(tried attempt) {
	s.offer(tried)
	if tried.works {
		s.Causes = s.causesMendedBy(tried.learner)
	}
}
