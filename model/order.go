package model

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sort"
	"strconv"
	"strings"
)

// OrderKind is a way of presenting the rows.
type OrderKind string

// The kinds of order.
const (
	Cyclic  OrderKind = "cyclic"  // in turn
	Mixed   OrderKind = "mixed"   // each class spread evenly through the epoch, the same way every time
	Shuffle OrderKind = "shuffle" // a new random order each epoch
	Listed  OrderKind = "listed"  // as the user wrote them
)

// FewRows is the most that are left in turn. So few can be followed by hand, and a small rate makes up for their order.
const FewRows = 12

// Order is the sequence in which rows are presented. Its zero value is left to the program.
type Order struct {
	Kind  OrderKind
	Lists [][]int32 // if Listed: rows from 0, one list per epoch, reused in turn
}

// Given reports whether the order has been chosen.
func (o Order) Given() bool { return o.Kind != "" }

// String is the order as it is typed: its kind, or its rows from 1.
func (o Order) String() string {
	if o.Kind != Listed {
		return string(o.Kind)
	}
	epochs := make([]string, len(o.Lists))
	for epoch, list := range o.Lists {
		rows := make([]string, len(list))
		for i, row := range list {
			rows[i] = strconv.Itoa(int(row) + 1)
		}
		epochs[epoch] = strings.Join(rows, ", ")
	}
	return strings.Join(epochs, "; ")
}

func (o Order) check(rows int) error {
	for _, list := range o.Lists {
		for _, row := range list {
			if int(row) >= rows {
				return errorf("the order names row %d, but there are only %d rows", row+1, rows)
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

func newSchedule(order Order, data *Data) schedule {
	var s schedule
	switch order.Kind {
	case Listed:
		s.lists = order.Lists
	case Mixed:
		s.lists = [][]int32{mixedRows(data)}
	default:
		s.lists = [][]int32{rowsInTurn(data)}
	}
	total := 0
	for _, list := range s.lists {
		total += len(list)
		s.ends = append(s.ends, total)
	}
	return s
}

func rowsInTurn(data *Data) []int32 {
	rows := make([]int32, data.Rows())
	for i := range rows {
		rows[i] = int32(i)
	}
	return rows
}

// mixedRows puts row k of a class of n at (k + ½)/n of the way through the epoch.
// Two classes of one size then take turns, and each keeps its own rows in order.
func mixedRows(data *Data) []int32 {
	type queue struct {
		rows  []int32
		taken int
	}
	queues := make([]*queue, len(data.Classes))
	for class, count := range data.Counts() {
		queues[class] = &queue{rows: make([]int32, 0, count)}
	}
	for row, class := range data.Class {
		queues[class].rows = append(queues[class].rows, int32(row))
	}
	queues = slices.DeleteFunc(queues, func(q *queue) bool { return len(q.rows) == 0 })

	// A queue that is used up is due after the epoch's end, so it is never the soonest.
	sooner := func(a, b *queue) int {
		if order := cmp.Compare((2*a.taken+1)*len(b.rows), (2*b.taken+1)*len(a.rows)); order != 0 {
			return order
		}
		return cmp.Compare(a.rows[0], b.rows[0])
	}
	rows := make([]int32, data.Rows())
	for i := range rows {
		next := slices.MinFunc(queues, sooner)
		rows[i] = next.rows[next.taken]
		next.taken++
	}
	return rows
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

// FixedOrder is the rows of every epoch, if they come in turn or mixed.
func (s schedule) FixedOrder() []int32 { return s.lists[0] }
