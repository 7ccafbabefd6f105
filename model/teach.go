package model

import "math"

// overflow is the size of net at which a run is stopped, well short of infinity.
const overflow = 1e100

// teach presents rows to one unit. Nearly all of a run's time is spent here, so it
// looks closely only at a net that is within doubt of the boundary or of its target.
func (w *trainer) teach(unit int, rows []int32, quota int) (taken, changes int) {
	held, goals := hold(w.weights[unit], w.pending == nil && !w.Settings.Normalized), w.goals[unit]
	cut, deadZone, sse, doubt := w.cut, w.Settings.DeadZone, w.tally.SSE, w.doubt
	onlyMistakes, growth := w.Settings.Rule == Perceptron, 2*relTolerance*w.mostReach
	for ; taken < len(rows); taken++ {
		row := int(rows[taken])
		var net float64
		if held.on {
			net = held.sum(w.x[3*row : 3*row+3])
		} else {
			net, _ = dot(w.weights[unit], w.Inputs(row))
		}
		goal := &goals[w.Data.Class[row]]
		miss, margin, near := goal.d-net, goal.side*(net-cut), deadZone+doubt
		if onlyMistakes && margin > near {
			sse += float64(miss * miss)
			continue
		}
		wrong := count(margin < 0)
		y := goal.outputs[wrong]
		if margin*margin <= near*near || miss*miss <= doubt*doubt {
			held.release(w.weights[unit])
			if y, net, w.overflowed = w.lookClosely(unit, row); w.overflowed {
				break
			}
			wrong = count(y != goal.d)
		}
		sse += float64(miss * miss)
		w.tally.Mistakes += wrong
		e := w.formula.e(goal.d, y, net)
		if e == 0 || (w.BiasRate == 0 && w.netStepScale[row] == 0) {
			continue
		}
		doubt = orEndless(doubt + math.Abs(e)*growth)
		if held.on {
			held = held.add(e, w.gains[:3], w.x[3*row:3*row+3])
		} else {
			w.change(w.learning()[unit], e, row)
		}
		if changes++; changes == quota {
			taken++
			break
		}
	}
	held.release(w.weights[unit])
	w.tally.SSE, w.doubt = sse, doubt
	return taken, changes
}

// learning is what a change is added to.
func (w *trainer) learning() Weights {
	if w.pending != nil {
		return w.pending
	}
	return w.weights
}

// lookClosely decides a tie. A net within rounding of its target has hit it.
func (w *trainer) lookClosely(unit, row int) (y, net float64, overflowed bool) {
	net, size := dot(w.weights[unit], w.Inputs(row))
	blur, d := blur(size, w.wornBy()*w.netStepScale[row]), w.Target(unit, row)
	if y = w.output(net, blur); math.Abs(d-net) <= blur {
		net = d
	}
	return y, net, size > overflow
}

// renewDoubt works it out from the weights. Between times, each update raises it by as much as it could.
func (w *trainer) renewDoubt() {
	largest := 0.0
	for _, weights := range w.weights {
		_, size := dot(weights, w.maxAbsInput)
		largest = max(largest, size)
	}
	w.doubt = orEndless(2 * blur(largest, w.mostReach))
}

// orEndless has every row looked at closely once a net could overflow.
func orEndless(doubt float64) float64 {
	if doubt > relTolerance*overflow {
		return endless
	}
	return doubt
}

var endless = math.Inf(1)

// count compiles without a jump, which the processor would guess wrong at every mistake.
func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// change is the update itself: wᵢ ← wᵢ + e · factor · rateᵢ · xᵢ.
func (l *Learner) change(w []float64, e float64, row int) {
	e /= l.Divisor(row)
	for i, x := range l.Inputs(row) {
		w[i] += float64(e * (l.gains[i] * x))
	}
}

// held is the weights of a unit in the plane, taken out of their slice. Each online step waits for
// the last one's weights, and the compiler keeps so small a struct in registers: that saves a third of the time.
type held struct {
	on         bool
	w0, w1, w2 float64
}

func hold(w []float64, online bool) held {
	if online && len(w) == 3 {
		return held{true, w[0], w[1], w[2]}
	}
	return held{}
}

func (h held) sum(x []float64) float64 { return h.w0 + float64(h.w1*x[1]) + float64(h.w2*x[2]) }

func (h held) add(e float64, g, x []float64) held {
	return held{true, h.w0 + float64(e*g[0]), h.w1 + float64(e*(g[1]*x[1])), h.w2 + float64(e*(g[2]*x[2]))}
}

func (h held) release(w []float64) {
	if h.on {
		w[0], w[1], w[2] = h.w0, h.w1, h.w2
	}
}
