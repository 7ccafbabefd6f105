package explain_test

import (
	"slices"
	"strings"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

func factsOf(t *testing.T, r exercise) *analysis.Facts {
	t.Helper()
	facts, err := analysis.Analyze(t.Context(), r.Learner)
	if err != nil {
		t.Fatal(err)
	}
	return facts
}

func TestXORIsProvedImpossibleByItsFourInequalities(t *testing.T) {
	r := run(t, "xor", "")
	wantParts(t, written(r.at(0).Why(factsOf(t, r))),
		"No line can separate these points",
		"w₀ + w₂ ≥ 0\n", "w₀ + w₁ ≥ 0\n", "w₀ < 0\n", "w₀ + w₁ + w₂ < 0\n",
		"[2] + [3]:  2·w₀ + w₁ + w₂ ≥ 0\n", "[1] + [4]:  2·w₀ + w₁ + w₂ < 0\n")

	r = run(t, "xor", "at-zero=negative bias=threshold")
	wantParts(t, written(r.at(0).Why(factsOf(t, r))), "−2·θ + w₁ + w₂ > 0\n", "−2·θ + w₁ + w₂ ≤ 0\n")
}

func TestALongSumInAProofIsCutAndHasNoLeadingPlus(t *testing.T) {
	data := &model.Data{Features: strings.Fields("a b c d e f g h i"), Classes: []string{"no", "yes"}}
	data.X = slices.Repeat([]float64{1}, 18) // one point, in both classes
	data.Class = []uint8{0, 1}
	r := runOf(t, lab.New(new(lab.Source), data))
	if got := r.at(0).Why(factsOf(t, r)).Lines[0].Value; got != "w₀ + w₁ + w₂ + w₃ + w₄ + w₅ + w₆ + w₇ + … ≥ 0" {
		t.Errorf("got %q", got)
	}
	wantParts(t, explain.Caution(data, model.Bipolar), "Points 1 and 2 are in the same place")
}

// For AND, R² = 3 and the best weights are (−3, 2, 2)/√17, so γ² = 1/17 and the bound is 51.
func TestTheTheoremOnAND(t *testing.T) {
	r := run(t, "and", "weights=zero")
	facts := factsOf(t, r)
	wantParts(t, written(r.at(0).Why(facts)), "R ≈ 1.7321\n", "γ ≈ 0.2425\n", "updates ≤ 51\n", "0.7071 wide")
	wantParts(t, r.at(0).Report(facts).Text(),
		"(−0.7276, 0.4851, 0.4851)", "(−1.5, 1, 1), whose mean squared error is 0.25", "any order for η < 0.666")

	r = run(t, "and", "bias-rate=0")
	wantParts(t, written(r.at(0).Why(factsOf(t, r))), "bounds the updates only for", "Here the bias is frozen")
}

func TestEachEndingSaysWhatHappened(t *testing.T) {
	for _, c := range []struct{ example, settings, headline, detail string }{
		{"and", "weights=zero rate=0.5", "Converged in epoch 6: no point wrong", "After 11 updates"},
		{"and", "weights=-3,2,2", "Converged in epoch 1: no point wrong", "nothing changed"},
		{"and-bipolar", "rule=hebb", "Converged in epoch 1: no point wrong", "The Hebb rule has added up"},
		{"and", "rule=hebb", "Stopped at the limit of 1 epoch: 1 of 4 points wrong", "does not look at its mistakes"},
		{"and", "weights=zero rate=0.5 epochs=5", "Stopped at the limit of 5 epochs: no point", "One more epoch"},
		{"xor", "weights=zero", "Cycling: 2 of 4 points wrong", "with a period of 1 epoch"},
		{"and", "rule=adaline", "Settled in epoch", "the least possible is 0.25"},
		{"xor", "rule=adaline", "Settled in epoch", "No line fits these points better than none"},
		{"and", "rule=adaline rate=5", "Diverged in epoch", "overshoots"},
		{"xor", "pocket=true", "Cycling", "The pocket holds the best weights seen, with 1 wrong"},
	} {
		ending := run(t, c.example, c.settings).ending()
		wantParts(t, ending.Headline, c.headline)
		wantParts(t, ending.Detail, c.detail)
	}
}

func TestAnErrorJustUnderItsGoalIsNotRoundedUpToIt(t *testing.T) {
	r := run(t, "and", "rule=adaline")
	ending := r.notation.Ending(r.Learner, &model.Verdict{Status: model.Converged, MSE: 0.00999962}, "")
	wantParts(t, ending.Detail, "0.0099996, is under ε = 0.01")
}
