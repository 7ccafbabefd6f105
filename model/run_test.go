package model

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"
)

func TestAnyOrderOfSeeksEqualsAStraightRun(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 150 {
		s := exercise(random)
		s.Rate, s.Epochs, s.Pocket = Given(0.001), Given(30), random.IntN(2) == 0
		data := clouds(random, 4+random.IntN(20), 1)
		run := newRun(t, data, s)
		straight := run.newTrainer()
		steps := []Step{straight.recordStart()}
		for len(steps) <= run.StepsIn(30) {
			steps = append(steps, straight.record())
		}
		for range 60 {
			n := random.IntN(len(steps))
			if got := run.Seek(n); !reflect.DeepEqual(got, steps[n]) {
				t.Fatalf("%+v, step %d:\n%+v, but in a straight run\n%+v", s, n, got, steps[n])
			}
			if steps[n].Updated && run.StepOfUpdate(steps[n].Updates) != n {
				t.Fatalf("%+v: update %d is not at step %d", s, steps[n].Updates, n)
			}
		}
	}
}

func TestALongRunKeepsFewCheckpointsAndReplaysExactly(t *testing.T) {
	s := Defaults()
	s.Epochs, s.NoEarlyStop, s.Order.Kind = Given(10_000), true, Shuffle
	run := newRun(t, clouds(rand.New(rand.NewPCG(3, 3)), 100, 1), s)
	run.Curves = new(Curves)
	run.Finish()
	if len(run.checkpoints.states) > mostCheckpoints || len(run.Curves.Buckets) > mostBuckets {
		t.Errorf("%d checkpoints and %d buckets", len(run.checkpoints.states), len(run.Curves.Buckets))
	}
	straight := run.newTrainer()
	straight.advance(777_776, math.MaxInt)
	if got, want := run.Seek(777_777), straight.record(); !reflect.DeepEqual(got, want) {
		t.Errorf("%+v, but in a straight run %+v", got, want)
	}
}

func TestDefaultAdalineNeverDiverges(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for range 600 {
		s, scale := Defaults(), math.Pow10(random.IntN(41)-20)
		s.Rule, s.Mode, s.Seed, s.Epochs = Adaline, pick(random, Online, BatchSum, BatchMean), random.Uint64(), Given(200)
		s.Factor, s.Order.Kind = pick(random, 1.0, 2), pick(random, Cyclic, Mixed, Shuffle)
		if v := newRun(t, clouds(random, 1+random.IntN(30), scale), s).Finish(); v.Status == Diverged {
			t.Fatalf("%+v diverged at scale %g", s, scale)
		}
	}
}

func TestACycleIsNamedAtItsFirstRepeat(t *testing.T) {
	for seed := range uint64(100) {
		s := Defaults()
		s.Seed = seed
		run := newRun(t, gate(xor, 0, 1), s)
		v := run.Finish()
		if v.Status != Cycling || v.Wrong == 0 {
			t.Fatalf("seed %d: %+v", seed, v)
		}
		seen := map[string]int{}
		for epoch := 0; ; epoch++ {
			w := run.Seek(4 * epoch).After[0]
			key := fmt.Sprint(math.Round(w[0]*100)+0, math.Round(w[1]*100)+0, math.Round(w[2]*100)+0)
			if earlier, ok := seen[key]; ok {
				if want := (Cycle{epoch, epoch - earlier}); v.Cycle != want {
					t.Fatalf("seed %d: %+v, want %+v", seed, v.Cycle, want)
				}
				break
			}
			seen[key] = epoch
		}
	}
}

func TestKeepGoingLiftsTheLimit(t *testing.T) {
	s := Defaults()
	s.Epochs, s.Order.Kind = Given(5), Shuffle
	run := newRun(t, gate(xor, 0, 1), s)
	run.Finish()
	run.KeepGoing(1)
	if v := run.Finish(); v.Status != Limit || v.Epochs != 10 {
		t.Errorf("%+v", v)
	}
}

func TestThePocketHoldsTheFewestWrong(t *testing.T) {
	s := Defaults()
	s.Epochs, s.Pocket = Given(20), true
	run := newRun(t, clouds(rand.New(rand.NewPCG(5, 5)), 40, 1), s)
	v, fewest := run.Finish(), math.MaxInt
	for n := range v.Steps + 1 {
		fewest = min(fewest, run.Wrong(run.Seek(n).After))
	}
	if v.Pocket.Wrong != fewest || run.Wrong(v.Pocket.Weights) != fewest {
		t.Errorf("the pocket has %+v, but the fewest wrong were %d", v.Pocket, fewest)
	}
}

func BenchmarkSeek(b *testing.B) {
	s, random := Defaults(), rand.New(rand.NewPCG(6, 6))
	s.Epochs, s.NoEarlyStop = Given(100_000), true
	run := newRun(b, clouds(random, 100, 1), s)
	steps, worst := run.Finish().Steps, time.Duration(0)
	for b.Loop() {
		began := time.Now()
		run.Seek(random.IntN(steps))
		worst = max(worst, time.Since(began))
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}

func BenchmarkStep(b *testing.B) {
	for _, rule := range []*Rule{Perceptron, Adaline} {
		for _, rows := range []int{100, 100_000} {
			b.Run(fmt.Sprintf("%s/rows=%d", rule, rows), func(b *testing.B) {
				s := Defaults()
				s.Rule, s.Rate, s.Epochs, s.NoEarlyStop = rule, Given(0.01), Given(math.MaxInt32), true
				data := clouds(rand.New(rand.NewPCG(7, 7)), rows, 1)
				for row, class := range data.Class { // three deviations apart, as in docs/peers/step.py
					data.X[2*row] += 2 * float64(class)
				}
				run := newRun(b, data, s)
				b.ResetTimer()
				run.Explore(b.N)
			})
		}
	}
}

func TestStartWeightsAreExactBesideAHugeStep(t *testing.T) {
	s := Defaults()
	s.Rate, s.Start = Given(1e20), Given(Start{Typed: Weights{{-0.5, 0.3, 0.1}}})
	step := newRun(t, gate(xor, 0, 1), s).Seek(1)
	if want := (Activation{Net: -0.5, Output: -1}); step.Activations[0] != want || !step.After.Equal(s.Start.Value.Typed) {
		t.Errorf("%+v", step)
	}
}
