package analysis

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
)

func TestDecideNamesTheOutputThatCannotBeSeparated(t *testing.T) {
	for _, c := range []struct {
		table  string
		answer Separability
		output int
	}{
		{table: "0,0,0|0,1,0|1,0,0|1,1,1", answer: Separable},
		{table: "0,0,0|0,1,1|1,0,1|1,1,0", answer: Inseparable},
		{table: "0,0,a|0,1,b|1,0,c", answer: Separable},
		{table: "0,0,a|2,2,b|1,1,c", answer: Inseparable, output: 2},
	} {
		answer, output := Decide(t.Context(), mustPrepare(t, points(t, c.table), model.Defaults()))
		if answer != c.answer || output != c.output {
			t.Errorf("%s: answer %d for output %d", c.table, answer, output)
		}
	}
}

func TestAVeryWideTableIsLeftUndecided(t *testing.T) {
	for features, want := range map[int]Separability{100: Inseparable, 101: Undecided} {
		data := dataset.Blank()
		data.Features = make([]string, features)
		for class := range 2 {
			data = dataset.Add(data, make([]float64, features), class)
		}
		if got, _ := Decide(t.Context(), mustPrepare(t, data, model.Defaults())); got != want {
			t.Errorf("with %d features the answer is %d", features, got)
		}
	}
}

func TestAHairsBreadthIsEnough(t *testing.T) {
	for table, separable := range map[string]bool{
		"0,0,0|2,2,0|1,1.0000000001,1":  true,
		"0.1,0.7,0|0.3,0.1,0|0.2,0.4,1": false,
	} {
		if f := factsOf(t, table); f.Inseparable() == separable || (f.Weights != nil) != separable {
			t.Errorf("%s: %+v", table, f.Separation)
		}
	}
}

// Each set is a point a few last digits off the middle of a segment, or exactly on it, far from the origin.
func TestAGapInTheLastDigitsIsNeverProvedAway(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 2))
	for range 1000 {
		offset := int64(random.IntN(9)+1) * int64(math.Pow10(random.IntN(14)))
		decimals := random.IntN(13)
		gap := int64(random.IntN(3))
		across, up := int64(1+random.IntN(9)), int64(random.IntN(9))
		row := func(x, y int64, class int) string {
			return fmt.Sprintf("%de-%d,%de-%d,%d|", offset+x, decimals, offset+y, decimals, class)
		}
		table := row(0, 0, 0) + row(2*across, 2*up, 0) + row(across, up+gap, 1)
		f := factsOf(t, table)
		if f.Inseparable() != (gap == 0) || (gap == 0 && f.Weights != nil) {
			t.Errorf("%s: %+v", table, f.Separation)
		}
	}
}

func TestAnalysisCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Analyze(ctx, mustPrepare(t, points(t, "0,0,0|1,1,1"), model.Defaults())); err == nil {
		t.Error("there was no error")
	}
}

func BenchmarkVerdict(b *testing.B) {
	for _, count := range []int{10_000, 1_000_000} {
		for name, apart := range map[string]float64{"separable": 5, "overlapping": 1} {
			b.Run(fmt.Sprintf("%s/points=%d", name, count), func(b *testing.B) {
				centre := [2]float64{apart, apart}
				data := dataset.Scatter([]dataset.Cloud{
					{Points: count / 2, Along: [2]float64{1, 0.3}, Across: 1},
					{Points: count / 2, Along: [2]float64{1, -1}, Across: 1, Class: 1, Centre: centre},
				}, 1)
				l := mustPrepare(b, data, model.Defaults())
				for b.Loop() {
					Separate(b.Context(), l)
				}
			})
		}
	}
}
