package model

import (
	"math/rand/v2"
	"strconv"
	"testing"
)

// table makes two-class data from rows that end in their class, 0 or 1.
func table(rows ...[]float64) *Data {
	n := len(rows[0]) - 1
	data := &Data{Classes: []string{"0", "1"}}
	for i := range n {
		data.Features = append(data.Features, "x"+strconv.Itoa(i+1))
	}
	for _, row := range rows {
		data.X, data.Class = append(data.X, row[:n]...), append(data.Class, uint8(row[n]))
	}
	return data
}

// gate has the corners of a square, and bit i of truth as the class of corner i.
func gate(truth int, low, high float64) *Data {
	class := func(i int) float64 { return float64(truth >> i & 1) }
	return table([]float64{low, low, class(0)}, []float64{low, high, class(1)}, []float64{high, low, class(2)}, []float64{high, high, class(3)})
}

const xor = 0b0110

// clouds are two overlapping ones, of about the given size.
func clouds(random *rand.Rand, rows int, scale float64) *Data {
	all := make([][]float64, rows)
	for i := range all {
		class := float64(i % 2)
		all[i] = []float64{scale * (random.NormFloat64() + class), scale * (random.NormFloat64() + 2), class}
	}
	return table(all...)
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
