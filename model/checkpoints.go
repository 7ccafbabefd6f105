package model

import "sort"

const (
	mostCheckpoints  = 4096
	leastCheckpoints = 16
	checkpointFloats = 4 << 20 // a wide network keeps fewer, to stay within 32 MB
	firstInterval    = 32      // steps
)

// checkpoints holds the state at every multiple of an interval. When full it
// drops every other one, so a run of any length takes bounded memory.
type checkpoints struct {
	states   []state
	interval int
	capacity int // even, so that the next checkpoint is still due after halving
}

func newCheckpoints(start *trainer) checkpoints {
	floatsEach := 3 * start.Units * start.Width // the weights, the batch's sum and the pocket
	capacity := max(leastCheckpoints, min(checkpointFloats/floatsEach, mostCheckpoints))
	return checkpoints{states: []state{start.clone()}, interval: firstInterval, capacity: capacity / 2 * 2}
}

// next is the step at which the next checkpoint is due.
func (c *checkpoints) next() int { return len(c.states) * c.interval }

func (c *checkpoints) add(s state) {
	if len(c.states) == c.capacity {
		c.halve()
	}
	c.states = append(c.states, s.clone())
}

func (c *checkpoints) halve() {
	kept := c.states[:c.capacity/2]
	for i := range kept {
		kept[i] = c.states[2*i]
	}
	c.states = kept
	c.interval *= 2
}

// before is the last checkpoint with at most so many steps and fewer than so many updates.
func (c *checkpoints) before(steps, updates int) state {
	after := sort.Search(len(c.states), func(i int) bool {
		return c.states[i].steps > steps || c.states[i].updates >= updates
	})
	return c.states[max(after-1, 0)]
}
