package model

import (
	"math"
	"math/rand/v2"
	"testing"
)

// Two places with the same number of rows: x = 1 is all positive, and x = 2 negative but for every tenth row.
// Least squares fits each place's mean, 1 and −0.8, which leaves an error of 0.36 on half of the rows.
func sortedRows(rows int) *Data {
	all := make([][]float64, rows)
	for i := range all {
		all[i] = []float64{1, 1}
		if i >= rows/2 {
			all[i] = []float64{2, float64(oneIf(i%10 == 0))}
		}
	}
	return table(all...)
}

func TestAVerdictIsOfTheWeightsThatItShows(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	seen := map[Status]bool{}
	for range 200 {
		data := sortedRows(pick(random, 20, 400))
		s := Defaults()
		s.Rule = Adaline
		s.Rate = Given(pick(random, 0.2, 0.02, 0.002))
		s.Epochs = Given(pick(random, 3, 300))
		s.Order.Kind = pick(random, Cyclic, Mixed, Shuffle)
		s.Tolerance = pick(random, 0.01, 0.3)
		s.NoEarlyStop = random.IntN(4) == 0
		run := newRun(t, data, s)
		run.Curves = new(Curves)
		v := run.Finish()
		seen[v.Status] = true

		first, second := v.Weights[0][0]+v.Weights[0][1], v.Weights[0][0]+2*v.Weights[0][1]
		want := 0.18 + ((first-1)*(first-1)+(second+0.8)*(second+0.8))/2
		plotted := run.Curves.Buckets[len(run.Curves.Buckets)-1].MSE.Low
		near := want <= 1.05*0.18+0.01
		untrue := map[Status]bool{Converged: want >= s.Tolerance, Settled: !near, Stalled: near}[v.Status]
		if untrue || math.Abs(v.MSE-want)+math.Abs(plotted-want)+math.Abs(v.LeastMSE-0.18) > 1e-9 {
			t.Fatalf("%+v: %+v, plotted at %v, but its error is %v", s, v, plotted, want)
		}
	}
	if !seen[Converged] || !seen[Settled] || !seen[Stalled] || !seen[Limit] {
		t.Errorf("the runs ended only as %v", seen)
	}
}

func TestACycleIsNamedAtItsFirstRepeat(t *testing.T) {
	hundredths := func(w float64) int { return int(math.Round(w * 100)) }
	for seed := range uint64(100) {
		s := Defaults()
		s.Seed = seed
		run := newRun(t, gate(xor, 0, 1), s)
		v := run.Finish()
		if v.Status != Cycling || v.Wrong == 0 {
			t.Fatalf("seed %d: %+v", seed, v)
		}
		seen := map[[3]int]int{}
		for epoch := 0; ; epoch++ {
			w := run.Seek(4 * epoch).After[0]
			key := [3]int{hundredths(w[0]), hundredths(w[1]), hundredths(w[2])}
			if earlier, ok := seen[key]; ok {
				if want := (Cycle{First: epoch, Period: epoch - earlier}); v.Cycle != want {
					t.Fatalf("seed %d: %+v, want %+v", seed, v.Cycle, want)
				}
				break
			}
			seen[key] = epoch
		}
		if repeating := run.Repeating(); !repeating[len(repeating)-1].Equal(v.Weights) {
			t.Fatalf("seed %d: the cycle %v does not end at %v", seed, repeating, v.Weights)
		}
	}
}

func TestACleanEpochIsNotEnoughIfItLeavesAWrongRowOut(t *testing.T) {
	s := Defaults()
	s.Start = Given(Start{Typed: Weights{{-1, 0, 0}}}) // right on all of AND but its last row
	s.Order = Order{Kind: Listed, Lists: [][]int32{{0, 1, 2}}}
	if v := newRun(t, gate(and, 0, 1), s).Finish(); v.Status == Converged || v.Wrong != 1 {
		t.Errorf("%+v", v)
	}
}

// The least-squares weights of AND, with targets of ±1, are (−1.5, 1, 1). Those of XOR are all zero.
func TestWhatLeastSquaresMakesOfTheGates(t *testing.T) {
	for _, c := range []struct {
		truth, wrong int
		least        float64
		uncorrelated bool
	}{{and, 0, 0.25, false}, {xor, 2, 1, true}} {
		l := newRun(t, gate(c.truth, 0, 1), Defaults())
		least, wrong := l.LeastError(), l.WrongByLeastSquares()
		if math.Abs(least-c.least) > 1e-12 || wrong != c.wrong || l.Uncorrelated() != c.uncorrelated {
			t.Errorf("%+v: an error of %v, with %d wrong", c, least, wrong)
		}
	}
}
