package model

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestMixedSpreadsEachClassThroughTheEpoch(t *testing.T) {
	for _, c := range []struct {
		classes []uint8
		want    []int32
	}{
		{[]uint8{1, 1, 1, 0, 0, 0}, []int32{0, 3, 1, 4, 2, 5}},
		{[]uint8{0, 0, 0, 0, 0, 0, 2, 2}, []int32{0, 1, 6, 2, 3, 4, 7, 5}},
		{[]uint8{1, 1}, []int32{0, 1}},
	} {
		if got := mixedRows(&Data{Class: c.classes, Classes: []string{"a", "b", "c"}}); !slices.Equal(got, c.want) {
			t.Errorf("%v: %v", c.classes, got)
		}
	}
}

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
	random, seen := rand.New(rand.NewPCG(9, 9)), map[Status]bool{}
	for range 200 {
		s, data := Defaults(), sortedRows(pick(random, 20, 400))
		s.Rule, s.Rate, s.Epochs = Adaline, Given(pick(random, 0.2, 0.02, 0.002)), Given(pick(random, 3, 300))
		s.Order.Kind, s.Tolerance = pick(random, Cyclic, Mixed, Shuffle), pick(random, 0.01, 0.3)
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
