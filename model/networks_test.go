package model

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func TestEachRepairSolvesXORWhereverItLies(t *testing.T) {
	for name, repair := range map[string]func(*Settings){
		"product":  func(s *Settings) { s.Add = Product },
		"hidden":   func(s *Settings) { s.Hidden = 16 },
		"madaline": func(s *Settings) { s.Rule = Madaline },
	} {
		for _, square := range [][2]float64{{0, 1}, {-1, 1}, {2, 5}, {3, 4}, {-1000.001, -1000}} {
			solved := 0
			for seed := range uint64(100) {
				s := Defaults()
				s.Seed = seed
				repair(&s)
				if v := newRun(t, gate(xor, square[0], square[1]), s).Finish(); v.Status == Converged && v.Wrong == 0 {
					solved++
				}
			}
			if solved < 95 {
				t.Errorf("%s solved XOR on %v for %d seeds of 100", name, square, solved)
			}
		}
	}
}

func TestMadalineBlamesJustEnoughOfTheNearest(t *testing.T) {
	nets := []float64{-3, 0.5, -1, -2, -1}
	for _, c := range []struct {
		vote   Vote
		target float64
		want   UnitMask
	}{{Or, +1, 0}, {Or, -1, 0b00010}, {And, +1, 0b11101}, {And, -1, 0}, {Majority, +1, 0b10100}} {
		s := Defaults()
		s.Rule = Madaline
		s.Vote = c.vote
		step := Step{Targets: slices.Repeat([]float64{c.target}, len(nets)), Errors: make([]float64, len(nets))}
		for _, net := range nets {
			step.Activations = append(step.Activations, s.activate(roundedSum{value: net}))
		}
		Madaline.errors(&s, &step)
		for unit, e := range step.Errors {
			if step.Trained != c.want || (e != 0) != c.want.Has(unit) {
				t.Errorf("%+v: trained %05b, with the errors %v", c, step.Trained, step.Errors)
			}
		}
	}
}

func TestNetworksSeekLikeAStraightRun(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	for range 60 {
		s := Defaults()
		s.Rule, s.Mode, s.Vote = pick(random, Perceptron, Adaline, Madaline), pick(random, Online, BatchMean), pick(random, Or, And, Majority)
		s.Add, s.Hidden, s.Voters, s.Epochs, s.NoEarlyStop = Extras(random.IntN(8)), pick(random, 0, 5), 3, Given(10), true
		data := clouds(random, 12, 1)
		if s.Rule != Madaline && random.IntN(2) == 0 {
			data.Classes, data.Class[0] = append(data.Classes, "2"), 2
		}
		run := newRun(t, data, s)
		straight := run.newTrainer()
		for n := 1; n <= 120; n++ {
			run.Seek(random.IntN(120))
			step := straight.record()
			if got := run.Seek(n); !reflect.DeepEqual(got, step) || step.Right != (step.Class == int(data.Class[step.Row])) {
				t.Fatalf("%+v, step %d:\n%+v, but in a straight run\n%+v", s, n, got, step)
			}
		}
	}
}

func TestTheLargestNetPicksTheClass(t *testing.T) {
	data := &Data{Features: []string{"x"}, X: []float64{-2, 0, 2}, Class: []uint8{0, 1, 2}, Classes: []string{"a", "b", "c"}}
	for _, c := range []struct {
		weights Weights
		atZero  AtZero
		wrong   []int32
	}{
		{Weights{{-9, -1}, {-8, 0}, {-9, 1}}, Positive, nil}, // no unit fires
		{Weights{{9, -1}, {10, 0}, {9, 1}}, Positive, nil},   // all do
		{Weights{{1, -1}, {0, 0}, {0, 1}}, Positive, []int32{1}},
		{NewWeights(3, 2), Positive, []int32{1, 2}}, // of equals, the first
		{NewWeights(3, 2), Zero, []int32{0, 1, 2}},
	} {
		s := Defaults()
		s.AtZero = c.atZero
		if got := newRun(t, data, s).WrongRows(nil, c.weights); !reflect.DeepEqual(got, c.wrong) {
			t.Errorf("%+v: rows %v are wrong", c, got)
		}
	}
}
