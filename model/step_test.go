package model

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAStepGoesOnFromWhatItsObserverGivesBack(t *testing.T) {
	s := Defaults()
	s.Rate = Given(0.5)
	s.Start = Given(Start{Typed: Weights{{1, 1, 1}}})
	run := newRun(t, table([]float64{2, 3, 0}), s) // net = 6, y = 1, e = −2, Δw = (−1, −2, −3)
	for _, c := range []struct {
		quantity Quantity
		written  float64
		want     []float64
	}{
		{Net, 6, []float64{0, -1, -2}},
		{Net, -6, []float64{1, 1, 1}},
		{Output, -1, []float64{1, 1, 1}},
		{Error, 2, []float64{2, 3, 4}},
		{Change, 7, []float64{8, 8, 8}},
		{Weight, 9, []float64{9, 9, 9}},
	} {
		step := run.Recompute(run.Seek(1), run.Seek(0), func(q Quantity, _, _ int, value float64) float64 {
			if q == c.quantity {
				return c.written
			}
			return value
		})
		if !slices.Equal(step.After[0], c.want) {
			t.Errorf("%+v: got %v", c, step.After)
		}
	}
}

func TestStartWeightsAreExactBesideAHugeStep(t *testing.T) {
	s := Defaults()
	s.Rate = Given(1e20)
	s.Start = Given(Start{Typed: Weights{{-0.5, 0.3, 0.1}}})
	step := newRun(t, gate(xor, 0, 1), s).Seek(1)
	if a := step.Activations[0]; a.Net != -0.5 || a.Output != -1 || a.Tie || !step.After.Equal(s.Start.Value.Typed) {
		t.Errorf("%+v", step)
	}
}

func TestAPointAtTheOriginMakesNoUpdateWithAFrozenBias(t *testing.T) {
	s := Defaults()
	s.BiasRate = Given(0.0)
	s.Start = Given(Start{Typed: Weights{{1, 0, 0}}})
	if step := newRun(t, table([]float64{0, 0, 0}), s).Seek(1); step.Right || step.Updated {
		t.Errorf("%+v", step)
	}
}

func TestDefaultAdalineNeverDiverges(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for range 600 {
		s := Defaults()
		s.Rule = Adaline
		s.Mode = pick(random, Online, BatchSum, BatchMean)
		s.Seed = random.Uint64()
		s.Epochs = Given(200)
		s.Factor = pick(random, 1.0, 2)
		s.Order.Kind = pick(random, Cyclic, Mixed, Shuffle)
		scale := math.Pow10(random.IntN(41) - 20)
		if v := newRun(t, clouds(random, 1+random.IntN(30), scale), s).Finish(); v.Status == Diverged {
			t.Fatalf("%+v diverged at scale %g", s, scale)
		}
	}
}
