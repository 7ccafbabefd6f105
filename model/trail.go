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

// Trail is the path of the weights through as much of the run as is explored:
// the first updates one by one, and then as many samples of the rest.
func (r *Run) Trail() []Waypoint {
	most := min(mostTrailUpdates, trailFloats/(r.Units*r.Width))
	listed := min(r.Updates(), most)
	if r.firstUpdates == nil {
		r.firstUpdates = []Waypoint{{Step: 0, Weights: r.Weights}}
	}
	for n := len(r.firstUpdates); n <= listed; n++ {
		r.firstUpdates = append(r.firstUpdates, r.afterUpdate(n))
	}
	trail := slices.Clone(r.firstUpdates[:listed+1])
	if r.Updates() == listed {
		return trail
	}

	states := r.checkpoints.states
	for i := 0; i < len(states); i += 1 + len(states)/most {
		if states[i].updates > listed && states[i].steps <= r.Length() {
			trail = append(trail, Waypoint{Step: states[i].steps, Weights: states[i].weights})
		}
	}
	return trail
}

func (r *Run) afterUpdate(n int) Waypoint {
	step := r.StepOfUpdate(n)
	return Waypoint{Step: step, Weights: r.tidy(r.updateReader.weights)}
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
		all = append(all, r.afterUpdate(n).Weights)
	}
	return all
}
