package model

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"
)

// straightRun records every step in turn, with no checkpoints.
func straightRun(l *Learner, length int) []Step {
	trainer := l.newTrainer()
	steps := []Step{trainer.recordStart()}
	for range length {
		steps = append(steps, trainer.record())
	}
	return steps
}

func TestAnyOrderOfSeeksEqualsAStraightRun(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		data := pick(random, clouds(random, 4+random.IntN(20), 1), onGrid(random, 12, 2, 3, 0.5))
		s := anySettings(random, data)
		run := newRun(t, data, s)
		steps := straightRun(run.Learner, run.Finish().Steps)
		for range 40 {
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

func endlessRun(tb testing.TB, epochs int) *Run {
	s := Defaults()
	s.Epochs = Given(epochs)
	s.NoEarlyStop = true
	s.Order.Kind = Shuffle
	return newRun(tb, clouds(rand.New(rand.NewPCG(3, 3)), 100, 1), s)
}

func TestSeeksPastTheHalvingOfTheCheckpointsAreExactAndNear(t *testing.T) {
	run := endlessRun(t, 50)
	run.checkpoints.capacity = leastCheckpoints // so that it halves four times
	steps := straightRun(run.Learner, run.Finish().Steps)
	interval := run.checkpoints.interval
	if interval != 16*firstInterval {
		t.Fatalf("the checkpoints are %d steps apart", interval)
	}
	for n := len(steps) - 1; n >= 0; n -= 7 { // backwards, so that every seek starts from a checkpoint
		if got := run.Seek(n); !reflect.DeepEqual(got, steps[n]) {
			t.Fatalf("step %d:\n%+v, but in a straight run\n%+v", n, got, steps[n])
		}
		if from := run.checkpoints.before(n, math.MaxInt).steps; from != n/interval*interval {
			t.Fatalf("step %d is replayed from step %d", n, from)
		}
	}
}

func TestALongRunTakesBoundedMemoryAndKeepsItsPeaks(t *testing.T) {
	run := endlessRun(t, 3000)
	run.Curves = new(Curves)
	run.Finish()
	if len(run.checkpoints.states) > mostCheckpoints || len(run.Curves.Buckets) > mostBuckets {
		t.Errorf("%d checkpoints and %d buckets", len(run.checkpoints.states), len(run.Curves.Buckets))
	}
	curves := run.Curves.Upto(2000)
	if curves.Epochs != 2000 || len(curves.Buckets)*curves.Width != 2000 {
		t.Fatalf("%d buckets of %d for %d epochs", len(curves.Buckets), curves.Width, curves.Epochs)
	}
	for i, bucket := range curves.Buckets {
		var wrong, updates []float64
		for epoch := i*curves.Width + 1; epoch <= (i+1)*curves.Width; epoch++ {
			end := run.Seek(run.StepsIn(epoch))
			wrong = append(wrong, float64(run.Wrong(end.After)))
			updates = append(updates, float64(end.Tally.Updates))
		}
		want := Bucket{
			Wrong:   Span{Low: slices.Min(wrong), High: slices.Max(wrong)},
			Updates: Span{Low: slices.Min(updates), High: slices.Max(updates)},
		}
		if bucket != want {
			t.Fatalf("bucket %d is %+v, want %+v", i, bucket, want)
		}
	}
}

func TestTheTrailFollowsTheWeightsFromTheStart(t *testing.T) {
	run := endlessRun(t, 200)
	run.Finish()
	trail := run.Trail()
	if len(trail) <= mostTrailUpdates+1 || len(trail) > 2*mostTrailUpdates+1 || trail[0].Step != 0 {
		t.Fatalf("%d waypoints, from step %d", len(trail), trail[0].Step)
	}
	for i, point := range trail {
		step := run.Seek(point.Step)
		if !step.After.Equal(run.tidy(point.Weights)) || (i <= mostTrailUpdates && step.Updates != i) {
			t.Fatalf("waypoint %d is %+v, but that step is %+v", i, point, step)
		}
	}
}

func TestKeepGoingAllowsAsManyEpochsAgain(t *testing.T) {
	s := Defaults()
	s.Epochs = Given(5)
	s.Order.Kind = Shuffle
	run := newRun(t, gate(xor, 0, 1), s)
	run.Finish()
	run.KeepGoing(1)
	if v := run.Finish(); v.Status != Limit || v.Epochs != 10 {
		t.Errorf("%+v", v)
	}
}

func TestThePocketHoldsTheFewestWrong(t *testing.T) {
	s := Defaults()
	s.Epochs = Given(20)
	s.Pocket = true
	run := newRun(t, clouds(rand.New(rand.NewPCG(5, 5)), 40, 1), s)
	v := run.Finish()
	fewest := math.MaxInt
	for n := range v.Steps + 1 {
		fewest = min(fewest, run.Wrong(run.Seek(n).After))
	}
	if v.Pocket.Wrong != fewest || run.Wrong(v.Pocket.Weights) != fewest {
		t.Errorf("the pocket has %+v, but the fewest wrong were %d", v.Pocket, fewest)
	}
}

func BenchmarkSeek(b *testing.B) {
	random := rand.New(rand.NewPCG(6, 6))
	s := Defaults()
	s.Epochs = Given(100_000)
	s.NoEarlyStop = true
	run := newRun(b, clouds(random, 100, 1), s)
	steps := run.Finish().Steps
	var worst time.Duration
	for b.Loop() {
		began := time.Now()
		run.Seek(random.IntN(steps))
		worst = max(worst, time.Since(began))
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}
