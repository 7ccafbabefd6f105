package model

import "sort"

const (
	mostCheckpoints  = 4096
	checkpointFloats = 4 << 20 // a wide network keeps fewer, to stay within 32 MB
)

// checkpoints holds the state at every multiple of an interval. When full it
// drops every other one, so a run of any length takes bounded memory.
type checkpoints struct {
	states   []state
	interval int
	most     int
}

func newCheckpoints(start *trainer) checkpoints {
	most := checkpointFloats / (3 * start.Units * start.Width)
	return checkpoints{[]state{start.clone()}, 32, max(16, min(most, mostCheckpoints)) &^ 1}
}

// next is the step at which the next checkpoint is due.
func (c *checkpoints) next() int { return len(c.states) * c.interval }

func (c *checkpoints) add(s state) {
	if len(c.states) == c.most {
		for i := range c.most / 2 {
			c.states[i] = c.states[2*i]
		}
		c.states, c.interval = c.states[:c.most/2], 2*c.interval
	}
	c.states = append(c.states, s.clone())
}

// before is the last checkpoint with at most so many steps and fewer than so many updates.
func (c *checkpoints) before(steps, updates int) state {
	after := sort.Search(len(c.states), func(i int) bool {
		return c.states[i].steps > steps || c.states[i].updates >= updates
	})
	return c.states[max(after-1, 0)]
}
