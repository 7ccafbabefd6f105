package lesson

import (
	"errors"
	"strings"
	"testing"

	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

// thirdPoint presents (1, 1), of class −1, to the weights (−0.5, 0.3, 0.4).
// So net = 0.2, y = +1 and e = −2, and at the rate 0.1 the new weights are (−0.7, 0.1, 0.2).
func thirdPoint(t *testing.T, bias string) *explain.Snapshot {
	t.Helper()
	return snapshotAt(t, exercise(t, "four-points", lab.Values{"weights": "-0.5,0.3,0.4", "bias": bias}), 3)
}

func TestAPredictionIsMarkedPartByPart(t *testing.T) {
	allRight := [3]bool{true, true, true}
	for typed, want := range map[Prediction][3]bool{
		{"0,2", "+1", "(−0.7, 0.1, 0.2)"}: allRight,
		{"0.2", "1", "-0.3 0.5 0.6"}:      {true, true, false},
		{"0", "-1", "-0.7,0.1,0.2"}:       {false, false, true},
	} {
		marks, err := typed.Mark(thirdPoint(t, "w0"))
		if err != nil || marks.Right != want || (marks.Hint == "") != (want == allRight) {
			t.Errorf("%v: %v, %v", typed, marks, err)
		}
	}
}

func TestAPredictionsHeadlineJudgesTheAnswer(t *testing.T) {
	// Point 2 is right: net = −0.5 + 0.3·4 + 0.4·3 = 1.9.
	step := snapshotAt(t, exercise(t, "four-points", lab.Values{"weights": "-0.5,0.3,0.4"}), 2)
	for typed, want := range map[Prediction]struct{ headline, hint string }{
		{"1.9", "1", "-0.5 0.3 0.4"}: {headline: "Your answer is right"},
		{"1.9", "1", "-0.4 0.7 0.7"}: {headline: "Not right yet: check the new weights", hint: "only from mistakes"},
		{"2.4", "1", "-0.5 0.3 0.4"}: {headline: "Not right yet: check net", hint: "bias was left out"},
	} {
		marks, err := typed.Mark(step)
		if err != nil || marks.Working(step).Headline != want.headline || !strings.Contains(marks.Hint, want.hint) {
			t.Errorf("%v: %+v, %v", typed, marks, err)
		}
	}
}

func TestAtATinyRateTheOldWeightsDoNotPassForTheNew(t *testing.T) {
	step := snapshotAt(t, exercise(t, "li-hang", lab.Values{"rate": "0.001"}), 1)
	marks, err := Prediction{"0", "0", ".001 .003 .003"}.Mark(step)
	if err != nil || marks.Right != [3]bool{true, true, true} {
		t.Errorf("the new weights: %+v, %v", marks, err)
	}
	_, err = Prediction{"0", "0", "0 0 0"}.Mark(step)
	if err == nil || !strings.Contains(err.Error(), "3 decimals") {
		t.Errorf("the old weights: %v", err)
	}
}

func TestAPredictionThatCannotBeReadIsHandedBack(t *testing.T) {
	step := thirdPoint(t, "w0")
	for _, c := range []struct {
		typed   Prediction
		part    int
		mention string
	}{
		{typed: Prediction{"", "1", "-0.7 0.1 0.2"}, part: 0, mention: "net takes 1"},
		{typed: Prediction{"0.2", "yes", "-0.7 0.1 0.2"}, part: 1, mention: `"yes"`},
		{typed: Prediction{"0.2", "1", "-0.7 0.1"}, part: 2, mention: "3 numbers"},
	} {
		_, err := c.typed.Mark(step)
		var unreadable *UnreadableError
		if !errors.As(err, &unreadable) || unreadable.Part != c.part || !strings.Contains(err.Error(), c.mention) {
			t.Errorf("%q: %v", c.typed, err)
		}
	}
}

func TestAThresholdIsPredictedWithItsOwnSign(t *testing.T) {
	step := thirdPoint(t, "threshold")
	for weights, hint := range map[string]string{"0.7 0.1 0.2": "", "-0.7 0.1 0.2": "sign of θ"} {
		marks, err := Prediction{"0.2", "1", weights}.Mark(step)
		if err != nil || marks.Right[2] != (hint == "") || !strings.Contains(marks.Hint, hint) {
			t.Errorf("%s: %+v, %v", weights, marks, err)
		}
	}
}

func TestAPredictionMayGoOnFromTheWeightsAsShown(t *testing.T) {
	// The first point is (3, 3). The weights are shown as (0.1, 0.1, 0.1), for a net of 0.7; it is really 0.98.
	doc := exercise(t, "li-hang", lab.Values{"weights": "0.14,0.14,0.14", "decimals": "1"})
	for net, want := range map[string]bool{"0.98": true, "0.7": true, "0.8": false} {
		marks, err := Prediction{net, "1", "0.14 0.14 0.14"}.Mark(snapshotAt(t, doc, 1))
		if err != nil || marks.Right != [3]bool{want, true, true} {
			t.Errorf("net %s: %+v, %v", net, marks, err)
		}
	}
}

func TestABatchPredictionChangesTheWeightsOnlyAtTheEpochsEnd(t *testing.T) {
	// From zero every net is 0, so the epoch's change is 0.1·Σ d·x = 0.1·(1, 6, 5).
	doc := exercise(t, "li-hang", lab.Values{"rule": "adaline", "mode": "batch-sum", "rate": "0.1"})
	for step, weights := range map[int]string{2: "0 0 0", 3: "0.1 0.6 0.5"} {
		for _, typed := range []string{"0 0 0", "0.1 0.6 0.5"} {
			marks, err := Prediction{"0", "0", typed}.Mark(snapshotAt(t, doc, step))
			if err != nil || marks.Right != [3]bool{true, true, typed == weights} {
				t.Errorf("%s at step %d: %+v, %v", typed, step, marks, err)
			}
		}
	}
}

func TestEveryUnitOfAPredictionIsMarked(t *testing.T) {
	// Both nets are −1 at the third point, (1, 1). The vote is then right, so no weight changes.
	doc := exercise(t, "four-points", lab.Values{"rule": "madaline", "weights": "-3,1,1; -1,-1,1", "order": "3"})
	for typed, want := range map[Prediction][3]bool{
		{"-1 -1", "-1 -1", "-3 1 1; -1 -1 1"}: {true, true, true},
		{"-1 -2", "-1 -1", "-3 1 1; -1 -1 1"}: {false, true, true},
		{"-1 -1", "-1 -1", "-3 1 1; -1 -1 2"}: {true, true, false},
	} {
		marks, err := typed.Mark(snapshotAt(t, doc, 1))
		if err != nil || marks.Right != want {
			t.Errorf("%q: %+v, %v", typed, marks, err)
		}
	}
}
