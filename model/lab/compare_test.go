package lab

import "testing"

func TestTheSecondLearnerDiffersOnlyAsAsked(t *testing.T) {
	doc := mustSet(t, mustOpen(t, "and"), Values{"seed": "9", "rate": "0.5"})
	compared := mustCompare(t, doc, Values{"mode": "batch-sum"})
	wantSettings(t, compared.Trials[0], Values{"seed": "9", "rate": "0.5", "mode": "online"})
	wantSettings(t, compared.Trials[1], Values{"seed": "9", "rate": "0.5", "mode": "batch-sum"})

	for trial, mode := range []string{"online", "batch-sum"} {
		kept := compared.Only(trial).Trials
		if len(kept) != 1 {
			t.Fatalf("%d learners were kept", len(kept))
		}
		wantSettings(t, kept[0], Values{"mode": mode})
	}
}

func TestTheRivalIsThePerceptronOrElseAdaline(t *testing.T) {
	for rule, want := range map[string]string{"perceptron": "adaline", "adaline": "perceptron", "hebb": "perceptron"} {
		doc := mustSet(t, mustOpen(t, "and"), Values{"rule": rule})
		wantSettings(t, mustCompare(t, doc, doc.Rival()).Trials[1], Values{"rule": want})
	}
}

func TestComparedLearnersShareTheirStartAndNothingElse(t *testing.T) {
	compared := mustCompare(t, mustOpen(t, "and"), Values{"rule": "adaline"})
	for trial := range 2 {
		changed, err := compared.Set(trial, Values{"seed": "4", "weights": "1,2,3", "rate": "0.2"})
		if err != nil {
			t.Fatal(err)
		}
		wantSettings(t, changed.Trials[1-trial], Values{"seed": "4", "weights": "1, 2, 3", "rate": "auto"})
	}
}

func TestStartWeightsAreNotSharedWithALearnerOfAnotherShape(t *testing.T) {
	compared := mustCompare(t, mustOpen(t, "xor"), Values{"add": "x1*x2"})
	changed := mustSet(t, compared, Values{"seed": "4", "weights": "1,2,3"})
	wantSettings(t, changed.Trials[1], Values{"seed": "4", "weights": "auto"})
}

func TestComparedLearnersAreNamedByHowTheyDiffer(t *testing.T) {
	doc := mustOpen(t, "and")
	if got := doc.Name(0); got != "Perceptron" {
		t.Errorf("a learner alone is %q", got)
	}
	for _, c := range []struct {
		change Values
		a, b   string
	}{
		{change: nil, a: "A: Perceptron", b: "B: Perceptron"},
		{change: Values{"rule": "adaline", "rate": "1"}, a: "A: Perceptron", b: "B: ADALINE"},
		{change: Values{"rate": "1", "seed": "2"}, a: "A: Perceptron, as usual", b: "B: Perceptron, Rate 1"},
		{change: Values{"mode": "batch-mean"}, a: "A: Perceptron, online", b: "B: Perceptron, batch mean"},
		{change: Values{"mode": "batch-sum"}, a: "A: Perceptron, online", b: "B: Perceptron, batch sum"},
		{change: Values{"targets": "binary"}, a: "A: Perceptron, −1 and +1", b: "B: Perceptron, 0 and 1"},
		{change: Values{"no-early-stop": "true"}, a: "A: Perceptron, as usual", b: "B: Perceptron, Run every epoch"},
	} {
		compared := mustCompare(t, doc, c.change)
		if a, b := compared.Name(0), compared.Name(1); a != c.a || b != c.b {
			t.Errorf("with %v they are %q and %q", c.change, a, b)
		}
	}
}
