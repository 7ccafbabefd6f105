package lesson

import (
	"fmt"
	"strings"
	"testing"

	"perceptron-lab/model/lab"
)

// Li Hang's example 2.1 takes 18 steps. These are its updates, with b, w₁ and w₂ after each.
var liHangUpdates = map[int]string{
	1: "1,3,3", 3: "0,2,2", 6: "-1,1,1", 9: "-2,0,0", 10: "-1,3,3", 12: "-2,2,2", 15: "-3,1,1",
}

// stepRows has a row for each step up to the last, blank where nothing changes.
func stepRows(last int) string {
	table := "step,b,w1,w2\n"
	for step := 1; step <= last; step++ {
		weights, updates := liHangUpdates[step]
		if !updates {
			weights = ",,"
		}
		table += fmt.Sprintf("%d,%s\n", step, weights)
	}
	return table
}

func TestATableIsRightOnlyIfItIsWhole(t *testing.T) {
	const byUpdate = "b,w1,w2\n1,3,3\n0,2,2\n-1,1,1\n"
	whole := stepRows(18)
	for _, c := range []struct {
		table    string
		verdict  Verdict
		headline string
	}{
		{whole, Right, "rows are right"},
		{stepRows(24), Right, "rows are right"}, // the rows to spare are blank
		{strings.ReplaceAll(whole, "2,,,\n3", "3"), Right, "rows are right"},
		{byUpdate + "-2,0,0\n-1,3,3\n-2,2,2\n-3,1,1", Right, "All 7 rows"},
		{byUpdate, Incomplete, "Right so far: 3 of 7 updates"},
		{stepRows(3), Incomplete, "Right so far: 3 of 18 steps"},
		{stepRows(17), Incomplete, "Right so far: 17 of 18 steps"},
		{"step,e\n18,0", Incomplete, "weights are missing at step 1"},
		{"step,b,w1,w2\n18,-3,1,1", Incomplete, "weights are missing at step 1"},
		{"step,b,w1,w2\n1,,,\n2,,,", Incomplete, "no step has been filled in"},
		{"step,one,two\n1,5,5", Incomplete, "known heading"},
		{"b,w1,w2\n-3,1,1", Incomplete, "weights are missing at step 1"},
		{"epoch,b,w1,w2\n1,0,2,2\n2,-1,1,1", Incomplete, "weights are missing at step 1"},
		{"epoch,point,b,w1,w2\n6,3,-3,1,1", Incomplete, "weights are missing at step 1"},
		{strings.Replace(whole, "6,-1,1,1", "6,,,", 1), Incomplete, "weights are missing at step 6"},
		{strings.Replace(whole, "6,-1,1,1", "6,-1,,1", 1), Incomplete, "w₁ is missing at step 6"},
		{strings.NewReplacer("w2", "mine", "1,3,3", "1,3,9").Replace(whole), Incomplete, "w₂ is missing at step 1"},
		{whole + "19,-3,1,1", Wrong, "Step 19 is past the end"},
		{"step,e\n99999999999,0", Wrong, "past the end"},
	} {
		r := check(t, exercise(t, "li-hang", nil), c.table)
		headline := r.Working().Headline
		if r.Verdict != c.verdict || r.Correct != (c.verdict == Right) || !strings.Contains(headline, c.headline) {
			t.Errorf("%q is %s: %s", c.table, r.Verdict, r.Working().Text())
		}
	}
}

func TestWeightsMustShowTheirChanges(t *testing.T) {
	doc := exercise(t, "li-hang", lab.Values{"rate": "0.001"})
	exact := "b,w1,w2\n.001,.003,.003\n0,.002,.002\n-.001,.001,.001\n" +
		"-.002,0,0\n-.001,.003,.003\n-.002,.002,.002\n-.003,.001,.001"
	for table, want := range map[string]Verdict{
		exact: Right,
		"b,w1,w2\n" + strings.Repeat("0,0,0\n", 18):     Incomplete,
		"b,w1,w2\n" + strings.Repeat("0.000,0,0\n", 18): Wrong,
	} {
		wantVerdict(t, doc, table, want)
	}
}

func TestWeightsMayBeGivenAsTheNextRowsOldOnes(t *testing.T) {
	// Hebb's AND, as Fausett works it.
	table := "old b,old w1,old w2,e\n0,0,0,1\n1,1,1,-1\n0,0,2,-1\n-1,1,1,-1\n"
	for last, want := range map[string]Verdict{"": Incomplete, "-2,2,2,": Right, "-2,2,9,": Wrong} {
		wantVerdict(t, exercise(t, "fausett-hebb", nil), table+last, want)
	}
}

func TestARunWithNoUpdateMustBeWorkedThrough(t *testing.T) {
	doc := exercise(t, "and", lab.Values{"weights": "-1.5,1,1"})
	for table, want := range map[string]Verdict{"step,e\n4,0": Incomplete, "net\n-1.5\n-0.5\n-0.5\n0.5": Right} {
		wantVerdict(t, doc, table, want)
	}
}

func TestARunWhoseUpdatesAllComeFirst(t *testing.T) {
	// Only (0, 0) is wrong, so the run's one update, in the first of 8 steps, takes 0.5·2 from w₀.
	doc := exercise(t, "or", lab.Values{"weights": "0.5,3,3", "rate": "0.5"})
	for table, want := range map[string]Verdict{
		"w0,w1,w2\n-0.5,3,3":                       Right,
		"w0,w1,w2\n0.5,3,3\n-0.5,3,3":              Right,
		"step,net,w0,w1,w2\n1,0.5,-0.5,3,3":        Right,
		"step,net,w0,w1,w2\n1,0.5,-0.5,3,3\n2,,,,": Incomplete,
		"w0 before,w0 after\n0.5,-0.5":             Right,
		"w0(t),net(t),w0(t+1)\n0.5,0.5,-0.5":       Right,
		"w0(t),net(t),w0(t+1)\n-0.5,0.5,-0.5":      Wrong,
	} {
		wantVerdict(t, doc, table, want)
	}
}
