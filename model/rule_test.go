package model

import (
	"math"
	"math/rand/v2"
	"reflect"
	"regexp"
	"testing"
)

// The tests in this file go through the list of rules, so they also check a new one.

func TestEveryRuleFillsInWhatItMust(t *testing.T) {
	for _, rule := range Rules {
		for _, field := range []string{"Name", "Title", "Error", "Formula", "Stop", "DefaultRate"} {
			if reflect.ValueOf(*rule).FieldByName(field).IsZero() {
				t.Errorf("the rule %q has no %s", rule.Name, field)
			}
		}
		if !regexp.MustCompile(`^[a-z0-9-]+$`).MatchString(rule.Name) || RuleNamed(rule.Name) != rule {
			t.Errorf("the name %q must be its own, and have only lower-case letters, digits and hyphens", rule.Name)
		}
		if (rule.Loss == OutputError) != (rule.Smooth != nil && rule.Loss != NoLoss) {
			t.Errorf("%s: OutputError is the loss of a smooth unit, and LeastSquares that of a threshold unit", rule)
		}
		if rule.FastPath && (rule.Smooth != nil || rule.LayerErrors != nil) {
			t.Errorf("%s: the fast path is only for threshold units that learn alone", rule)
		}
	}
}

func TestEverySmoothActivationRisesBetweenItsTargets(t *testing.T) {
	for _, rule := range Rules {
		f := rule.Smooth
		if f == nil {
			continue
		}
		if f.F == nil || f.Formula == "" || f.Targets == "" {
			t.Fatalf("%s: its Smooth needs F, Formula and Targets", rule)
		}
		low, high := f.Targets.Value(false), f.Targets.Value(true)
		if f.F(0) != (low+high)/2 || !(f.F(-1) < f.F(0) && f.F(0) < f.F(1)) {
			t.Errorf("%s: F must rise, and be half way between the targets %v and %v at net = 0", rule, low, high)
		}
		if ends := f.F(-overflow) + f.F(overflow); math.IsNaN(ends) {
			t.Errorf("%s: F must give a number for a net as large as ±%v", rule, overflow)
		}
	}
}

func TestEveryRuleLearnsANDWithItsDefaults(t *testing.T) {
	for _, rule := range Rules {
		s := Defaults()
		s.Rule = rule
		if rule.Smooth != nil {
			s.Targets = rule.Smooth.Targets
		}
		if v := newRun(t, gate(and, -1, 1), s).Finish(); v.Wrong > 0 || v.Status == Diverged {
			t.Errorf("on AND, with inputs of ±1, %s ends as %q after %d epochs, with %d of the 4 points wrong: "+
				"check the sign of its Error, and the size of its DefaultRate", rule, v.Status, v.Epochs, v.Wrong)
		}
	}
}

func TestRecomputingAStepUnchangedGivesTheSameStep(t *testing.T) {
	random := rand.New(rand.NewPCG(12, 12))
	unchanged := func(_ Quantity, _, _ int, value float64) float64 { return value }
	for range 300 {
		data := onGrid(random, 5, 2, pick(random, 2, 3), 0.5)
		s := anySettings(random, data)
		s.Rate = Given(0.125) // exact in binary, so the weights on show are those that training has
		s.BiasRate = Optional[float64]{}
		run := newRun(t, data, s)
		for n := 1; n <= 11 && run.Has(n); n++ {
			want := run.Seek(n)
			got := run.Recompute(want, run.Seek(n-1), unchanged)
			if !run.sameWeights(got.After, want.After) || !run.sameWeights(got.Change, want.Change) {
				t.Fatalf("%+v:\n%+v, but it was\n%+v", s, got, want)
			}
		}
	}
}
