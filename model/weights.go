package model

import (
	"math/rand/v2"
	"slices"
)

// Weights holds one list per unit, bias first.
type Weights [][]float64

// NewWeights is all zeros.
func NewWeights(units, width int) Weights {
	all := make([]float64, units*width) // in one block, which is quicker to copy and to read
	w := make(Weights, units)
	for unit := range w {
		w[unit] = all[unit*width : (unit+1)*width : (unit+1)*width]
	}
	return w
}

// Clone is a copy that shares nothing with w.
func (w Weights) Clone() Weights {
	if len(w) == 0 {
		return nil
	}
	clone := NewWeights(len(w), len(w[0]))
	clone.set(w)
	return clone
}

// Equal reports whether every weight is exactly the same.
func (w Weights) Equal(other Weights) bool {
	return slices.EqualFunc(w, other, slices.Equal)
}

func (w Weights) set(from Weights) {
	for unit := range w {
		copy(w[unit], from[unit])
	}
}

func (w Weights) check(units, width int) error {
	if w != nil && len(w) != units {
		return errorf("the start weights are for %d unit(s), but this network has %d: put ; between units",
			len(w), units)
	}
	for _, unit := range w {
		if len(unit) != width {
			return errorf("a unit needs %d start weights here, the bias and then one per input, but %d were given",
				width, len(unit))
		}
	}
	return nil
}

// Each use of the seed has its own stream. Shuffles take the epoch's number.
const (
	startStream = 1<<62 + iota
	hiddenStream
)

// StartWeights are those that the settings choose. Random ones are drawn from
// [−1, 1] in hundredths, so that a student can copy them exactly.
func (s Settings) StartWeights(data *Data) Weights {
	start := s.Starting()
	if start.Typed != nil {
		return start.Typed
	}
	w := NewWeights(s.Shape(data))
	if start.Zero {
		return w
	}
	random := rand.New(rand.NewPCG(s.Seed, startStream))
	for _, unit := range w {
		for i := range unit {
			unit[i] = float64(random.IntN(201)-100) / 100
		}
	}
	return w
}
