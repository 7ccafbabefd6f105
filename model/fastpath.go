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

// fastSteps presents rows until it has made so many changes.
func (t *trainer) fastSteps(rows []int32, changesAllowed int) (made progress) {
	if t.updates == 0 && t.pending == nil {
		changesAllowed = 1 // rounding is judged otherwise after the first update
	}
	maxSize := 0.0
	for _, w := range t.weights {
		_, size := dot(w, t.maxAbsInput)
		maxSize = max(maxSize, size)
	}
	t.maxTolerance = infiniteNearOverflow(2 * tolerance(maxSize, t.maxNetStepScale))
	if t.Units == 1 {
		return t.trainUnit(0, rows, changesAllowed)
	}

	for ; made.steps < len(rows) && made.changes < changesAllowed; made.steps++ {
		changed := 0
		for unit := range t.Units {
			changed |= t.trainUnit(unit, rows[made.steps:][:1], 1).changes
		}
		if t.overflowed {
			break
		}
		made.changes += changed
	}
	return made
}

// trainUnit is where a long run spends nearly all its time. It skips the work of finding a
// net's own tolerance, unless the net is within maxTolerance of the boundary or of its target.
func (t *trainer) trainUnit(unit int, rows []int32, changesAllowed int) progress {
	registers := loadWeights2D(t.weights[unit], t.pending == nil && !t.Settings.Normalized)
	targets := t.fastTargets[unit]
	fromNet := t.Settings.Rule.Feedback == FromNet
	skipsRight := t.Settings.Rule.MistakeDriven
	threshold := t.Settings.Threshold()
	deadZone := t.Settings.DeadZone
	sse := t.tally.SSE
	maxTolerance := t.maxTolerance
	growth := 2 * relTolerance * t.maxNetStepScale // the most that an update with e = 1 adds to it

	steps, changes := 0, 0
	for ; steps < len(rows) && changes < changesAllowed; steps++ {
		row := int(rows[steps])
		var net float64
		if registers.inUse {
			net = registers.dot(t.x[3*row : 3*row+3])
		} else {
			net, _ = dot(t.weights[unit], t.Inputs(row))
		}
		target := &targets[t.Data.Class[row]]
		miss := target.d - net
		margin := target.side * (net - threshold)
		tieZone := deadZone + maxTolerance
		if skipsRight && margin > tieZone {
			sse += float64(miss * miss)
			continue
		}

		wrong := oneIf(margin < 0)
		e := miss
		if !fromNet {
			e = target.errors[wrong]
		}
		if margin*margin <= tieZone*tieZone || miss*miss <= maxTolerance*maxTolerance {
			registers.store(t.weights[unit])
			e, wrong = t.carefulError(unit, row)
			if t.overflowed {
				break
			}
		}
		t.tally.Mistakes += wrong
		sse += float64(miss * miss)
		if e == 0 || !t.canLearnFrom(row) {
			continue
		}

		changes++
		maxTolerance = infiniteNearOverflow(maxTolerance + math.Abs(e)*growth)
		if registers.inUse {
			registers = registers.updated(e, t.rates[:3], t.x[3*row:3*row+3])
		} else {
			t.addChange(t.destination()[unit], e, row)
		}
	}
	registers.store(t.weights[unit])
	t.tally.SSE = sse
	t.maxTolerance = maxTolerance
	return progress{steps: steps, changes: changes}
}

// carefulError is a unit's error as the plain step finds it, and 1 if its output is wrong. It also notices overflow.
func (t *trainer) carefulError(unit, row int) (e float64, wrong int) {
	s := &t.Settings
	sum := weightedSum(t.weights[unit], t.Inputs(row), t.roundingScale(&t.state, row))
	t.overflowed = t.overflowed || sum.overflowed
	d := t.Target(unit, row)
	y, _ := s.decide(sum)
	return s.Rule.Error(s, d, sum.snappedTo(d), y), oneIf(y != d)
}

// addChange is the update, without the list of changes in between.
func (l *Learner) addChange(w []float64, e float64, row int) {
	e /= l.Divisor(row)
	for i, x := range l.Inputs(row) {
		w[i] += float64(e * (l.rates[i] * x))
	}
}

// infiniteNearOverflow has every row looked at carefully once a net could overflow.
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
			if decision, _ := l.Settings.decide(sum); decision != target.d {
				found(row)
				break
			}
		}
	}
}
