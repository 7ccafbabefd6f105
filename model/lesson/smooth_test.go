package lesson

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
	"perceptron-lab/model/ruletest"
)

// listSigmoid adds the sigmoid to the rules for the length of a test, and gives the values that choose it.
func listSigmoid(t *testing.T) lab.Values {
	builtIn := model.Rules
	model.Rules = append(slices.Clone(builtIn), ruletest.Sigmoid)
	t.Cleanup(func() { model.Rules = builtIn })
	return lab.Values{"rule": ruletest.Sigmoid.Name}
}

// sigmoidExercise begins with the point (3, 3), whose target is 1. So net = 0.4, y = 0.598688 and
// e = (1 − y)·y·(1 − y) = 0.0964196, and at the rate 1 the new weights are (−0.403580, 0.389259, 0.489259).
func sigmoidExercise(t *testing.T) *lab.Document {
	t.Helper()
	values := listSigmoid(t)
	values["weights"] = "-0.5,0.1,0.2"
	values["epochs"] = "3"
	return exercise(t, "four-points", values)
}

func TestASmoothPredictionMayBeRounded(t *testing.T) {
	step := snapshotAt(t, sigmoidExercise(t), 1)
	for _, typed := range []Prediction{
		{"0.4", "0.598688", "-0.403580 0.389259 0.489259"},
		{"0.4", "0.60", "-0.40 0.39 0.49"},
		{"0.4", "0.6", "-0.404 0.388 0.488"},   // from y = 0.6, which gives e = 0.096
		{"0.4", "0.599", "-0.404 0.388 0.488"}, // from e = 0.09632, rounded to 0.096
	} {
		marks, err := typed.Mark(step)
		if err != nil || marks.Right != [3]bool{true, true, true} {
			t.Errorf("%q: %+v, %v", typed, marks, err)
		}
	}
}

func TestASmoothSlipGetsAHintThatIsTrueOfTheRule(t *testing.T) {
	const formulas = "y = 1/(1 + exp(−net)); e = (d − y)·y·(1 − y)"
	step := snapshotAt(t, sigmoidExercise(t), 1)
	for typed, hint := range map[Prediction]string{
		{"0.4", "1", "-0.5 0.1 0.2"}:                  formulas, // the output of a threshold
		{"0.4", "0.4", "-0.36 0.53 0.63"}:             formulas, // net for the output
		{"0.4", "0.60", "-0.10 1.30 1.40"}:            formulas, // e = d − y
		{"0.4", "0.5987", "-0.09870 1.30390 1.40390"}: formulas, // the same, from y as written
		{"0.9", "0.71", "-0.44 0.28 0.38"}:            "bias was left out of the sum",
		{"0.4", "0.60", "-0.60 -0.19 -0.09"}:          "sign of the error",
		{"0.4", "0.57", "-0.40 0.39 0.49"}:            "none of the usual slips",
	} {
		marks, err := typed.Mark(step)
		if err != nil || !strings.Contains(marks.Hint, hint) {
			t.Errorf("%q: %+v, %v", typed, marks, err)
		}
	}
}

// sigmoidByHand is the table of a student who rounds every number, and goes on from what they wrote.
func sigmoidByHand(data *model.Data, decimals int) string {
	w := []float64{-0.5, 0.1, 0.2}
	table := "net,y,e,w0,w1,w2\n"
	for step := range 3 * data.Rows() {
		row := step % data.Rows()
		x := []float64{1, data.Row(row)[0], data.Row(row)[1]}
		net := rounded(w[0]+w[1]*x[1]+w[2]*x[2], decimals)
		y := rounded(1/(1+math.Exp(-net)), decimals)
		e := rounded((float64(data.Class[row])-y)*y*(1-y), decimals)
		for i := range w {
			w[i] = rounded(w[i]+e*x[i], decimals)
		}
		table += fmt.Sprintf("%v,%v,%v,%v,%v,%v\n", net, y, e, w[0], w[1], w[2])
	}
	return table
}

func TestASmoothTableMayCarryItsRoundingForward(t *testing.T) {
	doc := sigmoidExercise(t)
	for decimals := 2; decimals <= 5; decimals++ {
		wantVerdict(t, doc, sigmoidByHand(doc.Data, decimals), Right)
	}
	r := check(t, doc, strings.Replace(sigmoidByHand(doc.Data, 3), "0.599", "0.589", 1))
	if r.Verdict != Wrong || r.Step != 1 || r.Column != "y" {
		t.Error(r.Working().Text())
	}
}

func TestASmoothRuleHasWorksheetsUnderEveryBook(t *testing.T) {
	values := listSigmoid(t)
	for _, book := range lab.Books() {
		values["book"] = book.Name
		exercises := mustMakeExercises(t, settingsWith(t, values), 6)
		wantMentions(t, sheetOf(t, explain.Markdown, false, exercises...), "exp(", "Work 2 epochs. Round to")
		for _, doc := range exercises {
			wantOnlyTheKeyToPass(t, doc)
		}
	}
}

func TestASmoothRuleWithNoLossIsAlsoWorkedForTwoEpochs(t *testing.T) {
	rule := *ruletest.Sigmoid
	rule.Loss = model.NoLoss
	rule.Stop = model.StopAfterCleanEpoch
	settings := settingsWith(t, listSigmoid(t))
	settings.Rule = &rule
	for _, doc := range mustMakeExercises(t, settings, 6) {
		if end := runOf(t, doc).Finish(); end.Epochs != 2 {
			t.Errorf("%+v", end)
		}
	}
}
