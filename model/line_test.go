package model

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// Feature 1 has mean 10 and deviation 2, and feature 2 mean −3 and deviation 0.5. By hand,
// 1 + 4·(x₁ − 10)/2 − 1·(x₂ + 3)/0.5 = −25 + 2x₁ − 2x₂, which is zero where x₂ = x₁ − 12.5.
func TestAStandardisedLineIsGivenInTheDataOwnUnits(t *testing.T) {
	s := Defaults()
	s.Standardize = Given(true)
	run := newRun(t, table([]float64{8, -3.5, 0}, []float64{12, -2.5, 1}), s)
	line, ok := run.Line(Weights{{1, 4, -1}})
	if !ok || line != (Line{W0: -25, W1: 2, W2: -2}) || line.K() != 1 || line.B() != -12.5 {
		t.Errorf("%+v", line)
	}
	if back := s.WeightsOfLine(run.Data, line); !back.Equal(Weights{{1, 4, -1}}) {
		t.Errorf("its weights are %v", back)
	}
}

func TestTheLineDividesThePlaneAsTheNetworkDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 11))
	for range 300 {
		data := clouds(random, 20, pick(random, 0.01, 1, 500))
		s := Defaults()
		s.Rule = pick(random, Perceptron, Adaline)
		s.Targets = pick(random, Bipolar, Binary)
		s.Standardize = Given(random.IntN(4) > 0)
		s.Seed = random.Uint64()
		run := newRun(t, data, s)
		w := run.Seek(7).After
		line, _ := run.Line(w)
		for row := range data.Rows() {
			point := data.Row(row)
			sum := line.W0 + line.W1*point[0] + line.W2*point[1]
			class := oneIf(sum > 0)
			score := run.Scores(w, point)[0]
			flipped := run.Predict(run.Flipped(w), point)
			if run.Predict(w, point) != class || flipped == class || math.Abs(score-sum) > 1e-6 {
				t.Fatalf("%+v: the line %+v gives %v at %v, and the network %v", s, line, sum, point, score)
			}
		}
	}
}

func TestAWarmStartKeepsItsLineWhenStandardisingIsSwitched(t *testing.T) {
	data := table([]float64{8, -3.5, 0}, []float64{12, -2.5, 1})
	s := Defaults()
	s.Standardize = Given(true)
	standardized, err := NewLearner(data, s, &InitialState{Weights: Weights{{-25, 2, -2}}})
	if err != nil || !standardized.Weights.Equal(Weights{{1, 4, -1}}) {
		t.Fatal(err, standardized.Weights)
	}
	own, err := NewLearner(data, Defaults(), &standardized.InitialState)
	if err != nil || !slices.Equal(own.Weights[0], []float64{-25, 2, -2}) {
		t.Fatal(err, own.Weights)
	}
	if !standardized.Fits(s.InitialState(data)) || own.Fits(s.InitialState(data)) {
		t.Error("only a start with means and deviations fits settings that standardise")
	}
}

func TestALineWithNoSlope(t *testing.T) {
	vertical := Line{W0: -3, W1: 2}
	if !vertical.Exists() || !vertical.Vertical() || vertical.X1() != 1.5 {
		t.Errorf("2x₁ = 3 stands at %v", vertical.X1())
	}
	if none := (Line{W0: 1}); none.Exists() || none.Vertical() {
		t.Error("1 = 0 is no line")
	}
}
