package advice

import (
	"strings"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

func TestAdviceSaysWhatIsWrongAndWhatToPress(t *testing.T) {
	overlapping := twoSquares(t, 1, 0.5, 1)
	apart := twoSquares(t, 1, 1.2, 1)
	// A threshold of 4 separates these, but the point at 200 pulls the least-squares boundary far past it.
	outlier := table(t, "x,class\n1,a\n2,a\n3,a\n5,b\n6,b\n7,b\n8,b\n1,a\n2,a\n200,b")
	for _, c := range []struct {
		doc           *lab.Document
		settings      string
		reason, offer string
	}{
		{doc: apart, settings: "rate=1e-9", reason: "rate is too low", offer: "Use η = 0.1"},
		{doc: apart, settings: "order=1,2,3", reason: "every row its turn", offer: "Mix the order"},
		{doc: apart, settings: "bias-rate=0 weights=zero", reason: "bias is frozen", offer: "Let the bias learn"},
		{doc: example(t, "and"), settings: "order=1,2", reason: "every row its turn", offer: "Rows in turn"},
		{doc: example(t, "li-hang"), settings: "epochs=3", reason: "more epochs", offer: "Allow 10 epochs"},
		{doc: twoSquares(t, 1, 1.2, 1e4), settings: "rate=1", reason: "poor scale", offer: "Standardise"},
		{doc: overlapping, settings: "rule=adaline rate=0.01", reason: "came last", offer: "Mix the order"},
		{doc: overlapping, settings: "rule=adaline rate=0.1 order=mixed", reason: "last few points", offer: "Use η"},
		{doc: overlapping, settings: "rule=adaline normalized=true", reason: "normalised", offer: "Do not normalise"},
		{doc: overlapping, settings: "rule=adaline bias-rate=5 order=mixed", reason: "bias rate", offer: "One rate"},
		{doc: overlapping, settings: "rule=adaline", reason: "cannot be separated, so no rate"},
		{doc: outlier, settings: "rule=adaline", reason: "not the count of wrong points", offer: "Try the perceptron"},
		{doc: example(t, "xor"), reason: "So there are none"},
		{doc: example(t, "xor"), settings: "hidden=1", reason: "Behind this hidden layer"},
		{doc: table(t, "x,class\n1,a\n2,b\n3,c"), reason: "No weights separate b from the rest"},
	} {
		advice := advise(t, c.doc, valuesOf(c.settings))
		reason := advice.Reason(explain.DefaultNotation())
		if !strings.Contains(reason, c.reason) || advice.HasRemedy() != (c.offer != "") {
			t.Errorf("%s: %q, with the change %v", c.settings, reason, advice.Change)
		}
		if offer := advice.Offer(explain.DefaultNotation()); !strings.HasPrefix(offer, c.offer) {
			t.Errorf("%s: the offer is %q, want %q", c.settings, offer, c.offer)
		}
	}
}

// Li Hang's example 2.1 ends in its sixth epoch.
func TestThePromiseGivesAnErrorOnlyWhereTheRuleHasOne(t *testing.T) {
	notation := explain.DefaultNotation()
	perceptron := advise(t, example(t, "li-hang"), valuesOf("epochs=3"))
	if got := perceptron.Promise(notation, "this"); got != "With this it ends in epoch 6 with 0 wrong." {
		t.Error(got)
	}
	adaline := advise(t, example(t, "and"), valuesOf("rule=adaline rate=5"))
	if got := adaline.Promise(notation, "this"); !strings.Contains(got, "and an error of 0.2") {
		t.Errorf("%s The least error on AND is 0.25.", got)
	}
}

func TestARuleThatPromisesNothingGetsAdviceOnlyIfItDiverges(t *testing.T) {
	for settings, wanted := range map[string]bool{
		"rule=hebb":              false,
		"rule=madaline units=1":  false,
		"rule=madaline rate=100": true,
	} {
		run := finish(t, example(t, "xor"), valuesOf(settings))
		if run.verdict.Status == model.Converged || Wanted(run.learner, run.verdict) != wanted {
			t.Errorf("%s: %+v", settings, run.verdict)
		}
	}
}

func TestEpochsAreRoundedUpToOneTwoOrFive(t *testing.T) {
	for epochs, want := range map[int]int{1: 1, 2: 2, 3: 5, 6: 10, 1000: 1000, 1001: 2000, 2001: 5000} {
		if got := roundUp(epochs); got != want {
			t.Errorf("%d became %d, want %d", epochs, got, want)
		}
	}
}
