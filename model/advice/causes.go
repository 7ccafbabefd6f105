package advice

import (
	"slices"

	"perceptron-lab/model"
)

// causesMendedBy names the settings that had to change.
func (s search) causesMendedBy(mended *model.Learner) (causes []Cause) {
	was, now := s.learner.Settings, mended.Settings
	if s.meantToChange("standardize") && was.Standardizes() != now.Standardizes() {
		causes = append(causes, Scale)
	}
	if s.meantToChange("order") && was.Order.Kind != now.Order.Kind {
		causes = append(causes, Order)
	}
	if was.Normalized != now.Normalized {
		causes = append(causes, Normalizing)
	}
	if was.BiasFrozen() != now.BiasFrozen() {
		causes = append(causes, FrozenBias)
	} else if was.BiasRate.Given != now.BiasRate.Given {
		causes = append(causes, BiasRate)
	}

	return s.withRateOrEpochs(causes, mended.Rate)
}

// meantToChange reports whether the change is meant to alter a setting. What a lab file says was chosen is all chosen anew at once.
func (s search) meantToChange(name string) bool {
	_, named := s.Change[name]
	return named || s.doc.Trials[0].Chosen != nil
}

func (s search) withRateOrEpochs(causes []Cause, rate float64) []Cause {
	_, rateChanged := s.Change["rate"]
	switch {
	case rateChanged && s.verdict.Status == model.Diverged:
		return append([]Cause{RateTooHigh}, causes...)
	case rateChanged && rate < s.learner.Rate:
		return append(causes, RateTooHigh)
	case rateChanged && rate > s.learner.Rate && !slices.Contains(causes, Scale): // poor units force a low rate
		return append(causes, RateTooLow)
	case causes == nil:
		return []Cause{TooFewEpochs}
	}
	return causes
}

// blameCollinearity is for an ADALINE that the best rate, order and units do not get far in a long run.
func (s search) blameCollinearity(best outcome) {
	if s.learner.Settings.Rule.Loss == model.LeastSquares && best.verdict != nil && best.verdict.Epochs >= 10_000 {
		s.Causes = []Cause{Collinear}
	}
}
