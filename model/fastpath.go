package model

import "math"

// Nothing in this file is needed to understand the algorithm. It gives the same bits as step.go in a
// fraction of the time, for the rules that allow it, and fastpath_test.go holds the two side by side.

// fastTarget is all that the fast path needs to know of a class, for one unit.
type fastTarget struct {
	d      float64
	side   float64    // +1 or −1: the side of the threshold on which net should lie
	errors [2]float64 // the rule's e for a right output and for a wrong one, if it does not depend on net
}

// newFastTargets lists them by unit, then class. It is nil if the rule allows no fast path.
func (l *Learner) newFastTargets() (all [][]fastTarget) {
	s := &l.Settings
	if !s.Rule.FastPath {
		return nil
	}
	for unit := range l.Units {
		targets := make([]fastTarget, len(l.Data.Classes))
		for class := range targets {
			fires := l.Data.Fires(class, unit)
			d, other := s.Targets.Value(fires), s.Targets.Value(!fires)
			errors := [2]float64{s.Rule.Error(s, d, 0, d), s.Rule.Error(s, d, 0, other)}
			targets[class] = fastTarget{d: d, side: Bipolar.Value(fires), errors: errors}
		}
		all = append(all, targets)
	}
	return all
}

// fastSteps presents rows to a network of one unit, until it has made so many changes.
// It stops before any row on which rounding could matter, and leaves that to the plain step.
func (t *trainer) fastSteps(rows []int32, changesAllowed int) (made progress) {
	if len(t.fastTargets) != 1 {
		return made
	}
	w := t.weights[0]
	targets := t.fastTargets[0]
	registers := loadWeights2D(w, t.pending == nil && !t.Settings.Normalized)
	fromNet := t.Settings.Rule.Feedback == FromNet
	skipsRight := t.Settings.Rule.MistakeDriven
	threshold := t.Settings.Threshold()
	deadZone := t.Settings.DeadZone
	sse := t.tally.SSE

	// maxTolerance is at least any row's tolerance. Each update raises it by as much as it could.
	_, maxSize := dot(w, t.maxAbsInput)
	maxTolerance := infiniteNearOverflow(2 * tolerance(maxSize, t.maxNetStepScale))
	growth := 2 * relTolerance * t.maxNetStepScale

	steps, changes := 0, 0
	for ; steps < len(rows) && changes < changesAllowed; steps++ {
		row := int(rows[steps])
		var net float64
		if registers.inUse {
			net = registers.dot(t.x[3*row : 3*row+3])
		} else {
			net, _ = dot(w, t.Inputs(row))
		}
		target := &targets[t.Data.Class[row]]
		miss := target.d - net
		margin := target.side * (net - threshold)
		tieZone := deadZone + maxTolerance
		if skipsRight && margin > tieZone {
			sse += float64(miss * miss)
			continue
		}
		if margin*margin <= tieZone*tieZone || miss*miss <= maxTolerance*maxTolerance {
			break
		}

		wrong := oneIf(margin < 0)
		t.tally.Mistakes += wrong
		sse += float64(miss * miss)
		e := miss
		if !fromNet {
			e = target.errors[wrong]
		}
		if e == 0 || !t.canLearnFrom(row) {
			continue
		}
		changes++
		maxTolerance = infiniteNearOverflow(maxTolerance + math.Abs(e)*growth)
		if registers.inUse {
			registers = registers.updated(e, t.rates[:3], t.x[3*row:3*row+3])
		} else {
			t.addChange(t.destination()[0], e, row)
		}
	}
	registers.store(w)
	t.tally.SSE = sse
	return progress{steps: steps, changes: changes}
}

// addChange is the update, without the list of changes in between.
func (l *Learner) addChange(w []float64, e float64, row int) {
	e /= l.Divisor(row)
	for i, x := range l.Inputs(row) {
		w[i] += float64(e * (l.rates[i] * x))
	}
}

// infiniteNearOverflow leaves every row to the plain step once a net could overflow.
func infiniteNearOverflow(tolerance float64) float64 {
	if tolerance > relTolerance*overflow {
		return infinity
	}
	return tolerance
}

var infinity = math.Inf(1)

// oneIf compiles without a jump, which the processor would guess wrong at every mistake.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// weights2D is the weights of a unit in the plane, taken out of their slice. Each online step waits for the
// last one's weights, and the compiler keeps so small a struct in registers: that saves a third of the time.
type weights2D struct {
	inUse      bool
	w0, w1, w2 float64
}

func loadWeights2D(w []float64, plainUpdates bool) weights2D {
	if plainUpdates && len(w) == 3 {
		return weights2D{inUse: true, w0: w[0], w1: w[1], w2: w[2]}
	}
	return weights2D{}
}

func (w weights2D) dot(x []float64) float64 { return w.w0 + float64(w.w1*x[1]) + float64(w.w2*x[2]) }

func (w weights2D) updated(e float64, rates, x []float64) weights2D {
	w.w0 += float64(e * rates[0])
	w.w1 += float64(e * (rates[1] * x[1]))
	w.w2 += float64(e * (rates[2] * x[2]))
	return w
}

func (w weights2D) store(into []float64) {
	if w.inUse {
		into[0] = w.w0
		into[1] = w.w1
		into[2] = w.w2
	}
}

// fastWrongOutputs is eachWrongOutput with no activations made, which every frame and every epoch would wait for.
func (l *Learner) fastWrongOutputs(w Weights, found func(row int)) {
	threshold := l.Settings.Threshold()
	deadZone := l.Settings.DeadZone
	hasUpdated := l.hasUpdated(w)
	for row, class := range l.Data.Class {
		x := l.Inputs(row)
		for unit, targets := range l.fastTargets {
			net, size := dot(w[unit], x)
			sum := roundedSum{value: net, tolerance: tolerance(size, l.roundingScaleIf(hasUpdated, row))}
			target := &targets[class]
			margin := target.side * (net - threshold)
			if margin > deadZone+sum.tolerance {
				continue
			}
			if margin < -deadZone-sum.tolerance || l.Settings.activate(sum).Decision != target.d {
				found(row)
				break
			}
		}
	}
}
