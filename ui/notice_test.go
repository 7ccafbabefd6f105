package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"perceptron-lab/model/lab"
	"perceptron-lab/ui/widgets"
)

func TestAwkwardPointsGetASentence(t *testing.T) {
	b := newBench(t, "four-points")
	b.tap("Clear")
	b.says("no points")
	b.click(1, 1)
	b.says("nothing to separate")
	b.tap("Class −1")
	b.click(1, 1)
	b.says("same place")
}

func TestTheFirstOfferMendsABadEnding(t *testing.T) {
	for _, c := range []struct {
		example      string
		values       lab.Values
		cause, after string
	}{
		{"four-points", lab.Values{"rule": "adaline", "rate": "2"}, "η < 0.0769", "Settled"},
		{"iris-virginica", lab.Values{"rule": "adaline", "rate": "0.01"}, "The order is to blame", "Settled"},
		{"narrow", lab.Values{"epochs": "2"}, "more epochs", "Converged"},
		{"and", lab.Values{"weights": "zero", "bias-rate": "0"}, "frozen", "Converged"},
		{"outlier", lab.Values{"rule": "adaline"}, "not the count of wrong points", "no point wrong"},
	} {
		b := newBench(t, c.example)
		b.setAll(c.values)
		b.hit(fyne.KeyEnd)
		b.says(c.cause)
		test.Tap(b.offers()[0])
		b.hit(fyne.KeyEnd)
		b.says(c.after)
	}
}

func TestEachComparedLearnerHasItsVerdict(t *testing.T) {
	b := newBench(t, "compare-outlier")
	b.hit(fyne.KeyEnd)
	b.says("A: Converged")
	b.says("B: Settled")
}

func TestEachOfferedRepairSolvesXOR(t *testing.T) {
	for repair := range 3 {
		b := newBench(t, "xor")
		b.hit(fyne.KeyEnd)
		test.Tap(b.offers()[2+repair]) // after Why? and Keep going
		b.hit(fyne.KeyEnd)
		b.says("no point wrong")
	}
}

func TestAHopelessHiddenLayerIsSaidToBe(t *testing.T) {
	b := newBench(t, "xor")
	b.setAll(lab.Values{"hidden-weights": "-0.5, 1, 0; -0.5, 0, 1"})
	b.says("still cannot be separated")
}

func TestAnOfferThatAHalfTypedValueTakesAwayDoesNothing(t *testing.T) {
	b := newBench(t, "xor")
	b.hit(fyne.KeyEnd)
	rate := inSight[*widgets.Field](b.panels.toolbar.Content)[0]
	b.window.Canvas().Focus(rate)
	rate.SetText("0.5")
	b.tap("Why?")
	if got := b.state.Snapshot().Rate; got != 0.5 {
		t.Errorf("the rate is %v", got)
	}
}
