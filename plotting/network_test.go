package plotting

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/plot/vg"
)

func layerOf(symbol string, nodes int) Layer {
	return Layer{Nodes: nodes, Label: func(i int) string { return fmt.Sprintf("%s%d", symbol, i) }}
}

func loneUnit() Network {
	return Network{
		Inputs:      layerOf("x", 3),
		Units:       []Unit{{Weights: []float64{1, -2, 0}, Net: "net = −0.4321", Output: "y = 0.3936"}},
		WeightLabel: func(i int) string { return fmt.Sprintf("w%d", i) },
		Feedback:    &Feedback{Text: "e = d − y", ShortText: "e", Caption: "taken from y"},
	}
}

func TestAWeightsSignShowsInColourAndDashes(t *testing.T) {
	d := record(loneUnit(), testPage)
	for input, want := range []shape{{ink: Light.Class(1)}, {ink: Light.Class(0), dashed: true}, {ink: Light.Rule}} {
		from := middleOf(t, d, fmt.Sprintf("x%d", input))
		matches := func(s shape) bool { return length(s.path[0].Pos.Sub(from)) < 0.01 && s.dashed == want.dashed }
		if !slices.ContainsFunc(withInk(d.strokes, want.ink), matches) {
			t.Errorf("weight %d is not %+v", input, want)
		}
	}
}

func TestTheErrorIsTappedOnItsSideOfTheActivation(t *testing.T) {
	network := loneUnit()
	for tap, under := range map[Tap]string{TapNet: network.Units[0].Net, TapOutput: network.Units[0].Output} {
		network.Feedback.Tap = tap
		d := record(network, testPage)
		dot := withInk(d.fills, Light.Alarm)[0].centre()
		if text, _ := d.text(under); dot.X < text.box.Min.X || dot.X > text.box.Max.X {
			t.Errorf("the tap at %v is not under %q", dot, under)
		}
	}
}

func TestTheBoxHoldsTheGraphOfTheActivation(t *testing.T) {
	network := loneUnit()
	network.Activation = math.Tanh
	graphs := slices.DeleteFunc(record(network, testPage).strokes, func(s shape) bool { return len(s.path) < 20 })
	if len(graphs) != 1 {
		t.Fatalf("%d curves", len(graphs))
	}
	corners := graphs[0].corners()
	middle := corners[len(corners)/2]
	half := corners[len(corners)-1].Sub(middle)
	for _, corner := range corners {
		offset := corner.Sub(middle)
		want := math.Tanh(4*float64(offset.X/half.X)) / math.Tanh(4)
		if half.Y <= 0 || max(half.X, half.Y) >= nodeRadius || !near(float64(offset.Y/half.Y), want, 1e-9) {
			t.Errorf("%v is not on tanh, in a graph that reaches %v", offset, half)
		}
	}
}

func TestALongErrorFormulaIsNeverCutOffOrInTheArrowsWay(t *testing.T) {
	network := loneUnit()
	network.Feedback.Text = "e = (d − y)·y·(1 − y)/(1 + net²) = −0.09395"
	network.Feedback.ShortText = "e = −0.09395"
	for _, features := range []*Layer{nil, new(layerOf("f", 3))} {
		network.Features = features
		for width := vg.Length(360); width <= 800; width += 40 {
			page := vg.Rectangle{Max: pt(width, 260)}
			d := record(network, page)
			text, isWhole := d.text(network.Feedback.Text)
			if !isWhole {
				text, _ = d.text(network.Feedback.ShortText)
			}
			isClear := text.box.Min.X > middleOf(t, d, "Σ").X+15
			if clashes := d.clashes(page); clashes != nil || !isClear || (width >= 560 && !isWhole) {
				t.Errorf("at width %v: %+v, and %v", width, text, clashes)
			}
		}
	}
}

func TestALargeNetworkShowsItsFirstAndLastNodes(t *testing.T) {
	network := Network{Inputs: layerOf("x", 1000), Vote: &Vote{Name: "OR", Result: "+1"}}
	for i := range 40 {
		network.Units = append(network.Units, Unit{Weights: make([]float64, 1000), Net: fmt.Sprint("net", i)})
	}
	d := record(network, testPage)
	for _, text := range []string{"x0", "x999", "net0", "net39", "…", "OR", "+1"} {
		if !d.says(text) {
			t.Errorf("%q is missing", text)
		}
	}
	if clashes := d.clashes(testPage); clashes != nil {
		t.Error(clashes)
	}
}
