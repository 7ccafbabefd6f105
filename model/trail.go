package model

import "slices"

// Waypoint is the weights after a step.
type Waypoint struct {
	Step    int
	Weights Weights
}

const (
	mostTrailUpdates = 200
	trailFloats      = 1 << 20 // a wide network shows fewer, to stay within 8 MB
)

// Trail is the path of the weights through as much of the run as is explored.
func (r *Run) Trail() []Waypoint {
	// So many updates are shown one by one, and so many samples of the rest.
	trailUpdates := min(mostTrailUpdates, trailFloats/(r.Units*r.Width))
	if r.early == nil {
		r.early = []Waypoint{{0, r.Weights}}
	}
	for n := len(r.early); n <= min(r.Updates(), trailUpdates); n++ {
		step := r.StepOfUpdate(n)
		r.early = append(r.early, Waypoint{step, r.tidy(r.finder.weights)})
	}
	trail := slices.Clone(r.early[:min(r.Updates(), trailUpdates)+1])
	states := r.checkpoints.states
	for i := 0; i < len(states) && r.Updates() > trailUpdates; i += 1 + len(states)/trailUpdates {
		if states[i].updates > trailUpdates && states[i].steps <= r.Length() {
			trail = append(trail, Waypoint{states[i].steps, states[i].weights})
		}
	}
	return trail
}

// Repeating is the weights that a cycling run goes through for ever, or the last few dozen of them.
func (r *Run) Repeating() (all []Weights) {
	v := r.verdict
	if v == nil || v.Status != Cycling {
		return nil
	}
	const most = 40
	before := r.Seek(r.StepsIn(v.Epochs - v.Cycle.Period)).Updates
	for n := max(before, v.Updates-most) + 1; n <= v.Updates; n++ {
		r.StepOfUpdate(n)
		all = append(all, r.tidy(r.finder.weights))
	}
	return all
}
