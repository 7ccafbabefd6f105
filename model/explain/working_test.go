package explain_test

import (
	"math"
	"strings"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/ruletest"
)

func TestTheWorkingOfOneStep(t *testing.T) {
	want := `Point 3 was on the wrong side
x = (1, 1), target d = −1
net = w₀ + w₁x₁ + w₂x₂ = −0.5 + 0.3·1 + 0.4·1 = 0.2
0.2 > 0, so y = +1
e = d − y = −1 − 1 = −2
Δw = η·e·x = 0.1·(−2)·(1, 1, 1) = (−0.2, −0.2, −0.2)
w = (−0.5, 0.3, 0.4) + (−0.2, −0.2, −0.2) = (−0.7, 0.1, 0.2)
`
	if got := written(run(t, "four-points", "weights=-0.5,0.3,0.4").at(3).Working()); got != want {
		t.Errorf("got\n%s", got)
	}
}

// In float64 this net is −2.8e-17.
func TestATieIsExplained(t *testing.T) {
	got := written(run(t, "and", "weights=0.3,-0.1,-0.2 order=4").at(1).Working())
	wantParts(t, got, "0.3 − 0.1·1 − 0.2·1 = 0\nnet = 0, so y = +1", "Books differ on a tie")
}

func TestEachRuleWritesItsOwnError(t *testing.T) {
	for settings, want := range map[string]string{
		"rule=adaline":              "e = d − net = −1 − 0.5 = −1.5\n",
		"rule=hebb":                 "e = d = −1\n",
		"form=label":                "y ≠ d, so e = d = −1\n",
		"form=label targets=binary": "y ≠ d, so e = 2d − 1 = −1\n",
	} {
		wantParts(t, written(run(t, "and", settings+" weights=0.5,0,0").at(1).Working()), want)
	}
}

// The sigmoid of −ln 3 is ¼.
func TestASmoothUnitShowsItsFunctionAndItsOutputAsNumbers(t *testing.T) {
	r := sigmoidOn(t, "and", model.Start{Typed: model.Weights{{-math.Log(3), 0, 0}}})
	wantParts(t, written(r.at(0).Working()), "y = 1/(1 + exp(−net))\n", "e = (d − y)·y·(1 − y)\n")
	wantParts(t, written(r.at(1).Working()),
		"y = 1/(1 + exp(−net)) = 1/(1 + exp(−(−1.0986))) ≈ 0.25\n",
		"e = (d − y)·y·(1 − y) = (0 − 0.25)·0.25·(1 − 0.25) ≈ −0.0469\n")
	wantParts(t, r.at(0).Probe([]float64{0, 0}), "y = 0.25")
	wantParts(t, r.ending().Detail, "is under ε = 0.01")
	wantParts(t, tableText(t, r, explain.Epochs, explain.Markdown), "Σ(d−y)²", "MSE at end")

	r.notation.Decimals = explain.Decimals(model.Given(10))
	if checked := checkArithmetic(t, r.at(2)); checked != 9 {
		t.Errorf("%d numbers were checked: net, y, e, three changes and three weights are nine", checked)
	}
}

// Of three units that all say no, the second is nearest to saying yes.
func TestAVoteSaysWhichUnitLearnsAndWhy(t *testing.T) {
	r := run(t, "and", "rule=madaline units=3 rate=0.5 weights=-2,0,0;-1,0,0;-3,0,0 order=4")
	wantParts(t, written(r.at(1).Working()),
		"y = (−1, −1, −1)", "OR needs 1 positive and has 0, so −1", "least disturbed: unit 2",
		"e = d − net = 1 − (−1) = 2", "w = (−1, 0, 0) + (1, 1, 1) = (0, 1, 1)")
}

func TestAQuestionGivesNoAnswerAway(t *testing.T) {
	got := written(run(t, "four-points", "weights=-0.5,0.3,0.4 bias=threshold").at(3).Question())
	wantParts(t, got, "Step 3 presents point 3", "η = 0.1", "net = w₁x₁ + w₂x₂ − θ", "(θ, w₁, w₂) = (0.5, 0.3, 0.4)")
	if strings.Contains(got, "0.2") { // the net, and every change
		t.Errorf("got\n%s", got)
	}
}

func TestPointResultsTickTheRightPoints(t *testing.T) {
	s := run(t, "and", "weights=-0.5,1,1").at(0) // these weights are OR's
	var marks string
	for _, line := range s.PointResults().Lines {
		marks += line.Value + ";"
	}
	if marks != "✓;✗ wrong;✗ wrong;✓;" || s.Progress() != "Start · 2 of 4 points wrong now" {
		t.Errorf("%s and %s", marks, s.Progress())
	}
}

func TestTheCaptionOfThePlane(t *testing.T) {
	for _, c := range []struct{ example, settings, title, note string }{
		{"and", "weights=-3,2,4", "x₂ = −0.5·x₁ + 0.75", "k = −w₁/w₂ = −0.5    b = −w₀/w₂ = 0.75"},
		{"and", "weights=0,-1,1 bias=b", "x₂ = x₁", "k = −w₁/w₂ = 1    c = −b/w₂ = 0"},
		{"and", "weights=-3,2,0 bias=threshold", "x₁ = 1.5", "vertical, as w₂ = 0:  x₁ = θ/w₁ = 1.5"},
		{"and", "weights=0,0,1 rule=adaline targets=binary", "x₂ = 0.5", "k = −w₁/w₂ = 0    b = (0.5 − w₀)/w₂ = 0.5"},
		{"and", "weights=1,0,0", "No line: w₁ = w₂ = 0", "every point gets the same output"},
		{"xor", "add=x1*x2 weights=-1,2,2,-4", "−1 + 2·x₁ + 2·x₂ − 4·x₁x₂ = 0", ""},
		{"xor", "rule=madaline", "2 ADALINEs, OR vote", "x′: standardised"},
		{"xor", "hidden=4", "4 fixed hidden units", ""},
	} {
		r := run(t, c.example, c.settings)
		if title, note := r.notation.Caption(r.Learner, r.Weights); title != c.title || note != c.note {
			t.Errorf("%s: %q and %q", c.settings, title, note)
		}
	}
}

func TestNumbersLookAsAPersonWritesThem(t *testing.T) {
	tenth := 0.1
	for v, want := range map[float64]string{
		tenth + 0.2:          "0.3",
		math.Copysign(0, -1): "0",
		-0.00001234:          "−0.0000123",
		2.5e30:               "2.5×10³⁰",
		0.12345:              "0.1235",
	} {
		if got := (explain.Decimals{}).Number(v); got != want {
			t.Errorf("%v is written %s, want %s", v, got, want)
		}
	}
}

func TestTheFormulasSayAllThatChangesTheUpdate(t *testing.T) {
	for settings, want := range map[string]string{
		"bias-rate=0":                  "Δw = η·e·x;  w₀ stays as it is",
		"bias-rate=0.5":                "Δw = η·e·x;  Δw₀ = η₀·e",
		"bias=threshold factor=2":      "Δw = 2·η·e·x;  Δθ = −2·η·e",
		"mode=batch-mean":              "Δw = η·e·x;  averaged over the epoch",
		"rule=adaline normalized=true": "Δw = η·e·x/‖x‖²",
	} {
		wantParts(t, written(run(t, "and", settings).at(0).Working()), want+"\n")
	}
}

func sigmoidOn(t *testing.T, example string, start model.Start) exercise {
	doc := openExample(t, example)
	s := &doc.Trials[0].Settings
	s.Rule = ruletest.Sigmoid
	s.Targets = model.Binary
	s.Start = model.Given(start)
	return runOf(t, doc)
}

func TestSeveralSmoothUnitsNameTheirFunctionAndHaveNoRuleForTies(t *testing.T) {
	got := written(sigmoidOn(t, "three-clouds", model.Start{Zero: true}).at(1).Working())
	wantParts(t, got, "y = 1/(1 + exp(−net)) = (0.5, 0.5, 0.5)\n")
	if strings.Contains(got, "Books differ") {
		t.Errorf("got\n%s", got)
	}
}
