package model

import (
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
				v := newRun(t, gate(xor, square[0], square[1]), s).Finish()
				if v.Status == Converged && v.Wrong == 0 {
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

func TestTheLargestNetPicksTheClass(t *testing.T) {
	data := &Data{Features: []string{"x"}, X: []float64{-2, 0, 2}}
	data.Classes = []string{"a", "b", "c"}
	data.Class = []uint8{0, 1, 2}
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

// The hidden units are OR and AND, and the output is the first without the second.
func TestAHiddenLayerGivesItsSignsToTheOutput(t *testing.T) {
	s := Defaults()
	s.Hidden = 2
	s.HiddenWeights = Weights{{-0.5, 1, 1}, {-1.5, 1, 1}}
	l := newRun(t, gate(xor, 0, 1), s).Learner
	w := Weights{{-1, 1, -1}}
	signs := l.LearningLayer().Data.X
	if !slices.Equal(signs, []float64{-1, -1, 1, -1, 1, -1, 1, 1}) || l.Wrong(w) != 0 {
		t.Errorf("the signs are %v, with %d wrong", signs, l.Wrong(w))
	}
	for scores, want := range map[[2]float64]int{{-1, -1}: 0, {1, -1}: 1, {1, 1}: 0} {
		if got := l.ClassOfScores(w, scores[:]); got != want {
			t.Errorf("where the hidden nets are %v the class is %d", scores, got)
		}
	}
}

func TestAMajorityIsMoreThanHalf(t *testing.T) {
	for units, want := range map[int]int{1: 1, 2: 2, 3: 2, 4: 3, 5: 3} {
		if got := Majority.Needs(units); got != want {
			t.Errorf("of %d units it needs %d, want %d", units, got, want)
		}
	}
}

// In float64 this hidden net is −2.8e-17.
func TestAHiddenUnitFiresOnATieOnlyIfTiesArePositive(t *testing.T) {
	for atZero, want := range map[AtZero]float64{Positive: +1, Negative: -1, Zero: -1} {
		s := Defaults()
		s.AtZero = atZero
		s.Hidden = 1
		s.HiddenWeights = Weights{{0.3, -0.1, -0.2}}
		if got := newRun(t, table([]float64{1, 1, 0}), s).Inputs(0)[1]; got != want {
			t.Errorf("with %s at a tie, it gives %v", atZero, got)
		}
	}
}
