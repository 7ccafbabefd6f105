package model

import (
	"math/rand/v2"
	"sort"
)

// Order is the sequence in which rows are presented. Its zero value takes them in turn.
type Order struct {
	Shuffle bool
	Lists   [][]int32 // rows from 0, one list per epoch, reused in turn
}

func (o Order) check(rows int) error {
	for _, list := range o.Lists {
		for _, row := range list {
			if int(row) >= rows {
				return faultf("the order names row %d, but there are only %d rows", row+1, rows)
			}
		}
	}
	return nil
}

// schedule maps steps to epochs. Both count from 0 here.
type schedule struct {
	lists [][]int32
	ends  []int // steps taken by the end of each list
}

func newSchedule(order Order, rows int) schedule {
	s := schedule{lists: order.Lists}
	if s.lists == nil {
		inTurn := make([]int32, rows)
		for i := range inTurn {
			inTurn[i] = int32(i)
		}
		s.lists = [][]int32{inTurn}
	}
	total := 0
	for _, list := range s.lists {
		total += len(list)
		s.ends = append(s.ends, total)
	}
	return s
}

// StepsIn is the number of steps in the first so many epochs.
func (s schedule) StepsIn(epochs int) int {
	steps := epochs / len(s.ends) * s.ends[len(s.ends)-1]
	if rest := epochs % len(s.ends); rest > 0 {
		steps += s.ends[rest-1]
	}
	return steps
}

// EpochsIn is the number of whole epochs in the first so many steps.
func (s schedule) EpochsIn(steps int) int {
	round := s.ends[len(s.ends)-1]
	if round == 0 {
		return 0
	}
	return steps/round*len(s.ends) + sort.SearchInts(s.ends, steps%round+1)
}

// shuffle depends on the seed and the epoch alone, so any epoch can be replayed.
func shuffle(rows []int32, seed uint64, epoch int) {
	random := rand.New(rand.NewPCG(seed, uint64(epoch)))
	random.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
}
