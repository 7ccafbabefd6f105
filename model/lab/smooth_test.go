package lab

import (
	"reflect"
	"slices"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/ruletest"
)

// addSmoothRules lists a rule with each kind of target, for the length of a test.
func addSmoothRules(t *testing.T) []*model.Rule {
	bipolar := *ruletest.Sigmoid
	bipolar.Name = "test-bipolar"
	bipolar.Smooth = &model.ActivationFunction{
		F:       func(net float64) float64 { return 2*ruletest.Sigmoid.Smooth.F(net) - 1 },
		Targets: model.Bipolar,
	}
	smooth := []*model.Rule{ruletest.Sigmoid, &bipolar}
	builtIn := model.Rules
	model.Rules = slices.Concat(builtIn, smooth)
	t.Cleanup(func() { model.Rules = builtIn })
	return smooth
}

func TestASmoothRuleHasItsOwnTargetsUnderEveryBook(t *testing.T) {
	and := mustOpen(t, "and")
	for _, rule := range addSmoothRules(t) {
		for _, book := range Books() {
			chooseRule, chooseBook := Values{"rule": rule.Name}, Values{"book": book.Name}
			for _, doc := range []*Document{
				mustSet(t, mustSet(t, and, chooseRule), chooseBook),
				mustSet(t, mustSet(t, and, chooseBook), chooseRule),
			} {
				if s := doc.Trials[0].Settings; s.Targets != rule.Smooth.Targets || s.Custom() {
					t.Errorf("%s under %s: %+v", rule, book.Name, s)
				}
			}
		}
	}
}

func TestLeavingASmoothRuleBringsBackTheBooksConventions(t *testing.T) {
	builtIn := model.Rules
	for _, smooth := range addSmoothRules(t) {
		for _, book := range Books() {
			for _, rule := range builtIn {
				direct := with(t, Defaults(), Values{"book": book.Name, "rule": rule.Name})
				back := with(t, direct, Values{"rule": smooth.Name}, Values{"rule": rule.Name})
				if !reflect.DeepEqual(back, direct) {
					t.Errorf("%s under %s, after %s: %+v", rule, book.Name, smooth, back)
				}
			}
		}
	}
}

func TestASmoothRuleCanBeChosenWhateverWasSetByHand(t *testing.T) {
	for _, rule := range addSmoothRules(t) {
		for _, byHand := range []Values{
			{"targets": "binary"},
			{"at-zero": "zero"},
			{"book": "hagan", "targets": "bipolar"},
		} {
			doc := mustSet(t, mustSet(t, mustOpen(t, "and"), byHand), Values{"rule": rule.Name})
			wantSettings(t, doc.Trials[0], Values{"targets": string(rule.Smooth.Targets)})
		}
	}
}

func TestASmoothRulesTargetsAreNeitherOfferedNorSuggested(t *testing.T) {
	addSmoothRules(t)
	doc := mustSet(t, mustRead(t, "0,0,-1\n1,1,1"), Values{"rule": ruletest.Sigmoid.Name})
	if FieldNamed("targets").Applies(doc.Trials[0].Settings) {
		t.Error("the form offers other targets")
	}
	if note := doc.TargetsNote(0); note != "The labels −1 and 1 are used as the targets 0 and 1." {
		t.Error(note)
	}
}

func TestASmoothRuleReplaysFromItsFileAndGoesAlongToOtherPoints(t *testing.T) {
	for _, rule := range addSmoothRules(t) {
		values := Values{"rule": rule.Name, "targets": string(rule.Smooth.Targets)}
		saved := FileOf(mustSet(t, mustOpen(t, "negnevitsky-and"), Values{"rule": rule.Name}))
		read := mustDecode(t, mustEncode(t, saved))
		if !reflect.DeepEqual(someSteps(t, read.Cursor), someSteps(t, saved.Cursor)) {
			t.Errorf("%s takes other steps", rule)
		}
		wantSettings(t, saved.WithLearnersOn(mustOpen(t, "or")).Trials[0], values)
	}
}
