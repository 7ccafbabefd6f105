package advice

import (
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/lab"
)

// causesMendedBy names the settings that had to change.
func (s search) causesMendedBy(mended *model.Learner) (causes []Cause) {
	before, after := s.learner.Settings, mended.Settings
	if s.meantToChange(lab.StandardizeSetting) && before.Standardizes() != after.Standardizes() {
		causes = append(causes, Scale)
	}
	if s.meantToChange(lab.OrderSetting) && before.Order.Kind != after.Order.Kind {
		causes = append(causes, Order)
	}
	if before.Normalized != after.Normalized {
		causes = append(causes, Normalizing)
	}
	if before.BiasFrozen() != after.BiasFrozen() {
		causes = append(causes, FrozenBias)
	} else if before.BiasRate.Given != after.BiasRate.Given {
		causes = append(causes, BiasRate)
	}
	if s.Change.Has(lab.RateSetting) {
		causes = s.withRateCause(causes, mended.Rate)
	}
	if causes == nil {
		return []Cause{TooFewEpochs}
	}
	return causes
}

// meantToChange reports whether the change is meant to alter a setting. In a run from a lab
// file any change may be, as it has the program choose all the automatic settings anew.
func (s search) meantToChange(name string) bool {
	return s.Change.Has(name) || s.doc.Trials[0].Chosen != nil
}

func (s search) withRateCause(causes []Cause, mendedRate float64) []Cause {
	switch {
	case s.verdict.Status == model.Diverged:
		return slices.Insert(causes, 0, RateTooHigh) // it is then the main cause
	case mendedRate < s.learner.Rate:
		return append(causes, RateTooHigh)
	case mendedRate > s.learner.Rate && !slices.Contains(causes, Scale): // poor units force a low rate
		return append(causes, RateTooLow)
	}
	return causes
}

// blameCollinearity is for an ADALINE that even the best rate, order and units do not get far in a long run.
func (s search) blameCollinearity(best attempt) {
	const longRun = 10_000 // epochs
	if s.learner.Settings.Rule.Loss == model.LeastSquares && best.verdict != nil && best.verdict.Epochs >= longRun {
		s.Causes = []Cause{Collinear}
	}
}
