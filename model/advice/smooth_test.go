package advice

import (
	"slices"
	"strings"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
	"perceptron-lab/model/ruletest"
)

func withSigmoid(doc *lab.Document) *lab.Document {
	doc.Trials[0].Settings.Rule = ruletest.Sigmoid
	doc.Trials[0].Settings.Targets = model.Binary
	return doc
}

func TestASmoothRuleGetsTheAdviceThatIsTrueOfIt(t *testing.T) {
	separable := func(unit float64) *lab.Document { return withSigmoid(twoSquares(t, 1, 1.5, unit)) }
	for _, c := range []struct {
		doc      *lab.Document
		settings string
		cause    Cause
	}{
		{doc: separable(1), settings: "epochs=1", cause: TooFewEpochs},
		{doc: separable(1), settings: "rate=1e-6", cause: RateTooLow},
		{doc: separable(1), settings: "rate=1e4", cause: RateTooHigh},
		{doc: separable(100), settings: "rate=1", cause: Scale},
		{doc: withSigmoid(example(t, "and")), settings: "bias-rate=0 weights=zero", cause: FrozenBias},
		{doc: withSigmoid(example(t, "xor")), cause: Classes},
		{doc: withSigmoid(example(t, "xor")), settings: "weights=zero mode=batch-sum", cause: Classes}, // it cycles
		{doc: withSigmoid(twoSquares(t, 1, 0.5, 1)), cause: Classes},
	} {
		a := advise(t, c.doc, valuesOf(c.settings))
		if a == nil || !slices.Equal(a.Causes, []Cause{c.cause}) || a.HasRemedy() != (c.cause != Classes) {
			t.Errorf("%s: %+v, want the cause %q", c.settings, a, c.cause)
		}
		reason := strings.ToLower(a.Reason(explain.DefaultNotation()))
		for _, otherRule := range []string{"perceptron", "adaline", "least squares"} {
			if strings.Contains(reason, otherRule) {
				t.Errorf("%s: %s", c.settings, reason)
			}
		}
	}
	if a := advise(t, separable(1), nil); a != nil {
		t.Errorf("a good run got %+v", a)
	}
}

// With ε = 0 the sigmoid never converges, however wide the margin.
func TestASmoothRuleThatNothingMendsIsGivenNoCause(t *testing.T) {
	a := advise(t, withSigmoid(twoSquares(t, 1, 3, 1)), valuesOf("tolerance=0 epochs=5"))
	if a.Causes != nil || a.HasRemedy() {
		t.Errorf("%+v", a)
	}
}

func TestTheClassesDoNotTakeAllTheBlameForASmoothRulesRate(t *testing.T) {
	run := finish(t, withSigmoid(example(t, "iris-virginica")), valuesOf("rate=50 order=mixed"))
	a := run.advice(t.Context())
	if !slices.Equal(a.Causes, []Cause{RateTooHigh, Classes}) || 2*a.After.Wrong > run.verdict.Wrong {
		t.Errorf("%+v", a)
	}
}
