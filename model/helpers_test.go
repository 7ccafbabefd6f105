package model

import (
	"math/rand/v2"
	"strconv"
	"testing"
)

// table makes two-class data from rows that end in their class, 0 or 1.
func table(rows ...[]float64) *Data {
	features := len(rows[0]) - 1
	data := &Data{Classes: []string{"0", "1"}}
	for i := range features {
		data.Features = append(data.Features, "x"+strconv.Itoa(i+1))
	}
	for _, row := range rows {
		data.X = append(data.X, row[:features]...)
		data.Class = append(data.Class, uint8(row[features]))
	}
	return data
}

// gate has the corners of a square, and bit i of truth as the class of corner i.
func gate(truth int, low, high float64) *Data {
	class := func(i int) float64 { return float64(truth >> i & 1) }
	return table(
		[]float64{low, low, class(0)},
		[]float64{low, high, class(1)},
		[]float64{high, low, class(2)},
		[]float64{high, high, class(3)},
	)
}

const (
	xor = 0b0110
	and = 0b1000
)

// clouds are two overlapping ones, of about the given size.
func clouds(random *rand.Rand, rows int, scale float64) *Data {
	all := make([][]float64, rows)
	for i := range all {
		class := float64(i % 2)
		all[i] = []float64{scale * (random.NormFloat64() + class), scale * (random.NormFloat64() + 2), class}
	}
	return table(all...)
}

// onGrid has whole multiples of a spacing as its coordinates, which makes ties common, and random classes.
func onGrid(random *rand.Rand, rows, features, classes int, spacing float64) *Data {
	data := new(Data)
	for i := range features {
		data.Features = append(data.Features, "x"+strconv.Itoa(i+1))
	}
	for class := range classes {
		data.Classes = append(data.Classes, strconv.Itoa(class))
	}
	for range rows {
		for range features {
			data.X = append(data.X, spacing*float64(random.IntN(7)-3))
		}
		data.Class = append(data.Class, uint8(random.IntN(classes)))
	}
	return data
}

// anySettings draws any rule of the list and any conventions that go with it and the data.
func anySettings(random *rand.Rand, data *Data) Settings {
	for {
		s := Defaults()
		s.Rule = pick(random, Rules...)
		s.Seed = random.Uint64()
		s.Mode = pick(random, Online, Online, BatchSum, BatchMean)
		s.Order.Kind = pick(random, Cyclic, Mixed, Shuffle)
		s.Start = Given(Start{Zero: random.IntN(2) == 0})
		s.Rate = pick(random, Optional[float64]{}, Given(0.01), Given(0.1), Given(1.0), Given(1e9))
		s.BiasRate = pick(random, Optional[float64]{}, Optional[float64]{}, Given(0.0), Given(0.1))
		s.Form = pick(random, Difference, Label)
		s.Targets = pick(random, Bipolar, Binary)
		s.AtZero = pick(random, Positive, Negative, Zero)
		s.DeadZone = pick(random, 0, 0, 0.2, 1)
		s.Factor = pick(random, 1.0, 2)
		s.Normalized = random.IntN(4) == 0
		s.Pocket = random.IntN(4) == 0
		s.NoEarlyStop = random.IntN(2) == 0
		s.Epochs = Given(pick(random, 3, 40))
		s.Add = pick(random, 0, 0, 0, Product, FirstSquared|SecondSquared)
		s.Hidden = pick(random, 0, 0, 0, 5)
		s.Voters = 3
		s.Vote = pick(random, Or, And, Majority)
		if s.Check(data) == nil {
			return s
		}
	}
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

func newRun(tb testing.TB, data *Data, s Settings) *Run {
	tb.Helper()
	l, err := NewLearner(data, s, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return NewRun(l)
}
