package auto

import (
	"math"
	"math/rand/v2"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/ruletest"
)

// tanhRule is the delta rule on a curve that goes flat sooner than the sigmoid's.
var tanhRule = &model.Rule{
	Name:        "test-tanh",
	Smooth:      &model.ActivationFunction{F: math.Tanh, Targets: model.Bipolar},
	Error:       func(_ *model.Settings, d, _, y float64) float64 { return (d - y) * (1 - y*y) },
	Loss:        model.OutputError,
	Stop:        model.StopAtErrorGoal,
	DefaultRate: model.FixedRate(0.1),
}

func smoothSettings(rule *model.Rule, seed uint64) model.Settings {
	s := settings(rule)
	s.Targets = rule.Smooth.Targets
	s.Seed = seed
	return s
}

func wantConvergence(t *testing.T, l *model.Learner) {
	t.Helper()
	if v := model.NewRun(l).Finish(); v.Status != model.Converged {
		t.Fatalf("%s: %+v, with means %v, on %v", l.Settings.Rule, v, l.FeatureMap.Mean, l.Data)
	}
}

func TestASmoothRuleConvergesOnClickedPointsNearlyAlwaysInTheirOwnUnits(t *testing.T) {
	for _, rule := range []*model.Rule{ruletest.Sigmoid, tanhRule} {
		random := rand.New(rand.NewPCG(11, 8))
		standardized := 0
		for range *sets {
			l := prepare(t, clicked(random, 3), smoothSettings(rule, random.Uint64()), nil)
			wantConvergence(t, l)
			if l.FeatureMap.Mean != nil {
				standardized++
			}
		}
		if standardized > *sets/20 {
			t.Errorf("%s: %d sets were standardised", rule, standardized)
		}
	}
}

func TestASmoothRuleConvergesOnSortedUnscaledTables(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 9))
	for range *sets {
		s := smoothSettings(pick(random, ruletest.Sigmoid, tanhRule), random.Uint64())
		wantConvergence(t, prepare(t, table(random, pick(random, 2, 2, 4), 2.5), s, nil))
	}
}

// A threshold unit is at ease with ±40, but nets of that size are far out on the flat ends of a curve.
func TestLargeCentredInputsAreStandardisedOnlyForASmoothRule(t *testing.T) {
	data := twoPoints(0, 40)
	for seed := range uint64(10) {
		wantConvergence(t, prepare(t, data, smoothSettings(tanhRule, seed), nil))
	}
	if l := prepare(t, data, settings(model.Perceptron), nil); l.FeatureMap.Mean != nil {
		t.Error("they were standardised for the perceptron")
	}
}

func TestASmoothRuleWithNoLossIsServedToo(t *testing.T) {
	rule := *tanhRule
	rule.Loss = model.NoLoss
	rule.Stop = model.StopWhenAllRight
	wantConvergence(t, prepare(t, twoPoints(2000, 5), smoothSettings(&rule, 1), nil))
}
