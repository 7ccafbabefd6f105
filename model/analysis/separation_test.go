package analysis

import (
	"testing"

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
		answer, output := Decide(t.Context(), learner(t, parse(t, c.table, dataset.Choice{}), usual))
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
		if got, _ := Decide(t.Context(), learner(t, data, usual)); got != want {
			t.Errorf("with %d features the answer is %d", features, got)
		}
	}
}
