package advice

import (
	"perceptron-lab/model"
	"perceptron-lab/model/auto"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

// suspects are the settings that may be to blame, in the order in which the search tries to clear them.
var suspects = []string{
	lab.RateSetting, lab.BiasRateSetting, lab.NormalizedSetting, lab.StandardizeSetting, lab.OrderSetting,
}

// changeOfEverySuspect gives the program's own choice for each setting that may be to blame.
func (s search) changeOfEverySuspect() lab.Values {
	own := s.learner.Settings
	change := lab.Values{}
	if order := auto.Order(s.learner.Data, own); own.Order.Kind != order && own.Order.Kind != model.Shuffle {
		change[lab.OrderSetting] = string(order)
	}
	if own.Normalized {
		change[lab.NormalizedSetting] = "false"
	}
	// For ADALINE a frozen bias is part of the question, as its least error allows for that.
	if own.BiasRate.Given && (needsSeparableClasses(own.Rule) || !own.BiasFrozen()) {
		change[lab.BiasRateSetting] = lab.Auto
		own.BiasRate = model.Optional[float64]{} // the scale is judged with the bias learning
	}
	if auto.PoorlyScaled(s.learner.Data, own) {
		change[lab.StandardizeSetting] = "true"
	}
	change[lab.RateSetting] = s.rateFor(change)
	return change
}

// rateFor is the rate that suits the other changes. It is a number if the user typed
// one, as leaving the rate to the program would have it choose the order and the units too.
func (s search) rateFor(change lab.Values) string {
	if s.doc.Trials[0].Settings.Text(lab.RateSetting) == lab.Auto {
		return lab.Auto
	}
	l := s.learnerWith(change)
	switch {
	case l == nil:
		return lab.Auto
	case l.Settings.Rule.Loss == model.LeastSquares && auto.Tunable(l.Settings):
		return explain.Plain(auto.Rate(l))
	}
	return explain.Plain(l.DefaultRate())
}
