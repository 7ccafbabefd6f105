package lab

import (
	"testing"

	"perceptron-lab/model/dataset"
)

func TestAnExampleLosesItsTitleWithItsPoints(t *testing.T) {
	example := mustOpen(t, "AND")
	table := mustRead(t, "0,0,a\n1,1,b")
	for doc, want := range map[*Document]string{
		example:                                  example.Source.Example.Title,
		mustSet(t, example, Values{"rate": "1"}): example.Source.Example.Title,
		editedInMidRun(example):                  "Your points",
		editedInMidRun(table):                    "table",
	} {
		if got := doc.Title(); got != want {
			t.Errorf("the title is %q, want %q", got, want)
		}
	}
}

func TestAnUnknownExampleIsRefused(t *testing.T) {
	_, err := OpenExample("nand")
	wantError(t, err, `no example named "nand"`)
}

func TestOnlyTheNotationLeavesTheRunsTheSame(t *testing.T) {
	doc := mustOpen(t, "and")
	if !doc.SameRuns(mustSet(t, doc, Values{"bias": "threshold", "decimals": "2"})) {
		t.Error("the notation changed the run")
	}
	if doc.SameRuns(mustSet(t, doc, Values{"rate": "0.2"})) {
		t.Error("the rate did not change the run")
	}
}

func TestACursorsRunsGoOnAsOftenAsItSays(t *testing.T) {
	doc := mustSet(t, mustOpen(t, "xor"), Values{"epochs": "5", "order": "shuffle"})
	for extensions, want := range []int{5, 10, 15} {
		runs, err := Cursor{Document: doc, Extensions: extensions}.Runs()
		if err != nil {
			t.Fatal(err)
		}
		if got := runs[0].Finish().Epochs; got != want {
			t.Errorf("told %d times to keep going, it ran %d epochs", extensions, got)
		}
	}
}

func TestLabelsThatBecomeOtherNumbersGetANote(t *testing.T) {
	zeroOne := mustRead(t, "0,0,0\n1,1,1")
	binary := Values{"targets": "binary"}
	for _, c := range []struct {
		doc  *Document
		want string
	}{
		{
			doc: zeroOne,
			want: "The labels 0 and 1 are used as the targets −1 and +1. " +
				"The targets can be set to match (--targets binary).",
		},
		{
			doc: mustSet(t, mustRead(t, "0,0,-1\n1,1,1"), binary),
			want: "The labels −1 and 1 are used as the targets 0 and 1. " +
				"The targets can be set to match (--targets bipolar).",
		},
		{doc: mustRead(t, "0,0,1\n1,1,2"), want: "The labels 1 and 2 are used as the targets −1 and +1."},
		{doc: mustSet(t, zeroOne, binary)},
		{doc: mustRead(t, "0,0,cat\n1,1,dog")},
		{doc: mustSet(t, mustOpen(t, "and"), binary)},
		{doc: mustSet(t, New(&Source{}, dataset.Blank()), binary)},
	} {
		if got := c.doc.TargetsNote(0); got != c.want {
			t.Errorf("for the classes %v the note is %q, want %q", c.doc.Data.Classes, got, c.want)
		}
	}
}
