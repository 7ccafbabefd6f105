package model

import (
	"fmt"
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

// rowsByEpoch lists the rows that a run presents in each of its epochs.
func rowsByEpoch(t *testing.T, rows, epochs int, order Order, seed uint64) [][]int {
	s := Defaults()
	s.Order = order
	s.Seed = seed
	s.Epochs = Given(epochs)
	s.NoEarlyStop = true
	run := newRun(t, clouds(rand.New(rand.NewPCG(1, 1)), rows, 1), s)
	all := make([][]int, epochs)
	for n := range run.Finish().Steps {
		step := run.Seek(n + 1)
		all[step.Epoch-1] = append(all[step.Epoch-1], step.Row)
	}
	return all
}

func TestEachEpochAndEachSeedHasAShuffleOfItsOwn(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(3) {
		for _, rows := range rowsByEpoch(t, 12, 10, Order{Kind: Shuffle}, seed) {
			if seen[fmt.Sprint(rows)] {
				t.Errorf("the order %v came twice", rows)
			}
			seen[fmt.Sprint(rows)] = true
			if distinct := slices.Compact(slices.Sorted(slices.Values(rows))); len(distinct) != 12 || len(rows) != 12 {
				t.Errorf("%v does not have every row once", rows)
			}
		}
	}
}

func TestListedEpochsAreUsedInTurn(t *testing.T) {
	order := Order{Kind: Listed, Lists: [][]int32{{2, 0}, {1, 1, 3}}}
	if got := fmt.Sprint(rowsByEpoch(t, 4, 3, order, 1)); got != "[[2 0] [1 1 3] [2 0]]" {
		t.Errorf("got %s", got)
	}
	if got := order.String(); got != "3, 1; 2, 2, 4" {
		t.Errorf("it is written %s", got)
	}
}
