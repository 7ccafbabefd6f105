// Package auto chooses what the user has left open, to suit the data: the order of the rows, the
// features' units of measurement, ADALINE's rate and the epoch limit. docs/teaching.md gives the rules in words.
package auto

import (
	"context"

	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
)

// Learner prepares a run as model.NewLearner does, with every open setting chosen.
func Learner(data *model.Data, s model.Settings, warmStart *model.InitialState) (*model.Learner, error) {
	if !s.Rule.MistakeDriven && s.Rule.Loss == model.NoLoss && !isSmooth(s) {
		return model.NewLearner(data, s, warmStart) // nothing promises that any choice would help such a rule
	}
	if isHandExercise(s) {
		return inGivenUnits(data, s, warmStart)
	}
	if !s.Order.Given() {
		s.Order.Kind = Order(data, s)
	}
	if s.Standardize.Given || s.Add != 0 || s.Hidden > 0 {
		return inGivenUnits(data, s, warmStart)
	}
	return inBestUnits(data, s, warmStart)
}

func isSmooth(s model.Settings) bool { return s.Rule.Smooth != nil }

// isHandExercise reports whether the settings are those of an exercise, which must agree with work done by hand.
func isHandExercise(s model.Settings) bool {
	start := s.Starting()
	return s.ByBook || s.Rate.Given || s.BiasRate.Given || start.Zero || start.Typed != nil
}

// Order is the one that suits the data. People click or list one class and then the
// other, and with the rows in turn the line would chase whichever class came last.
func Order(data *model.Data, s model.Settings) model.OrderKind {
	if data.Rows() > model.FewRows && s.Mode == model.Online {
		return model.Mixed
	}
	return model.Cyclic
}

// inGivenUnits leaves the units alone. If they are poor no rate
// will do, and the rule's default rate and limit bring the verdict soonest.
func inGivenUnits(data *model.Data, s model.Settings, warmStart *model.InitialState) (*model.Learner, error) {
	if s.Rate.Given || PoorlyScaled(data, s) {
		return model.NewLearner(data, s, warmStart)
	}
	return withRateAndLimit(data, s, warmStart)
}

// inBestUnits standardises only where the features' own units would stand in the way.
func inBestUnits(data *model.Data, s model.Settings, warmStart *model.InitialState) (*model.Learner, error) {
	poor := PoorlyScaled(data, s)
	// A smooth unit can get stuck even in good units, if its start puts some points on a flat part of its curve.
	needsTrial := (poor || isSmooth(s)) && looksClicked(data)
	if !poor && !needsTrial {
		return withRateAndLimit(data, s, warmStart)
	}
	if needsTrial {
		l, err := withRateAndLimit(data, s, warmStart)
		if err != nil || finishesSoon(l) {
			return l, err
		}
	}
	if warmStart != nil {
		// The means and deviations of the points before an edit may not suit those after it.
		warmStart = new(warmStart.InOwnUnits())
	}
	s.Standardize = model.Given(true)
	return withRateAndLimit(data, s, warmStart)
}

// finishesSoon tries whether a learner gets as far as it can in a moment's training.
func finishesSoon(l *model.Learner) bool {
	const steps = 10_000_000
	if l.Settings.Rule.Loss != model.LeastSquares && separability(l) == analysis.Inseparable {
		return true // other units would do no better
	}
	epochs := min(steps/(l.Data.Rows()*stepCost(l)), mostEpochs)
	v := model.NewRun(l.ForTrial(epochs)).Finish()
	if isSmooth(l.Settings) && v.Wrong == 0 {
		return true // it is not stuck, however small an error it has been asked for
	}
	return v.Status == model.Converged || v.Status == model.Settled
}

// withRateAndLimit chooses the rate, which must have been left open, and the epoch limit.
func withRateAndLimit(data *model.Data, s model.Settings, warmStart *model.InitialState) (*model.Learner, error) {
	l, err := model.NewLearner(data, s, warmStart)
	if err != nil || data.Rows() == 0 {
		return l, err
	}
	if s.Rule.Loss == model.LeastSquares {
		if !Tunable(s) {
			return l, nil
		}
		l = l.WithRate(Rate(l))
	}
	if s.Epochs.Given || s.NoEarlyStop {
		return l, nil
	}
	return l.WithEpochs(epochLimit(l)), nil
}

func separability(l *model.Learner) analysis.Separability {
	answer, _ := analysis.Decide(context.Background(), l)
	return answer
}
