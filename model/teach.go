package model

import "math"

// overflow is the size of net at which a run is stopped, well short of infinity.
const overflow = 1e100

// teach presents rows to one unit. Nearly all of a run's time is spent here, so it
// looks closely only at a net that is within doubt of the boundary or of its target.
func (w *walker) teach(unit int, rows []int32, quota int) (taken, changes int) {
	weights, into := w.weights[unit], w.weights[unit]
	if w.pending != nil {
		into = w.pending[unit]
	}
	held, goals, width := hold(weights, w.pending == nil), w.goals[unit], len(weights)
	cut, deadZone, sse, doubt := w.cut, w.Settings.DeadZone, w.tally.SSE, w.doubt
	onlyMistakes := w.Settings.Rule == Perceptron
	for ; taken < len(rows) && changes < quota; taken++ {
		row := int(rows[taken])
		net, goal := held.sum(weights, w.x[row*width:row*width+width]), &goals[w.Data.Class[row]]
		miss, margin, near := goal.d-net, goal.side*(net-cut), deadZone+doubt
		if onlyMistakes && margin > near {
			sse += float64(miss * miss)
			continue
		}
		y := goal.outputs[count(margin < 0)]
		if margin*margin <= near*near || miss*miss <= doubt*doubt {
			held.release(weights)
			if y, net, w.overflowed = w.lookClosely(unit, row); w.overflowed {
				break
			}
		}
		sse += float64(miss * miss)
		w.tally.Mistakes += count(y != goal.d)
		if e := w.formula.e(goal.d, y, net); e != 0 && w.reach[row] != 0 {
			held = held.add(into, e, w.push[row*width:row*width+width])
			doubt = orEndless(doubt + math.Abs(e)*2*residue*w.mostReach)
			changes++
		}
	}
	held.release(weights)
	w.tally.SSE, w.doubt = sse, doubt
	return taken, changes
}

// lookClosely decides a tie. A net within rounding of its target has hit it.
func (w *walker) lookClosely(unit, row int) (y, net float64, overflowed bool) {
	net, size := weigh(w.weights[unit], w.Inputs(row))
	blur, d := blur(size, w.wornBy()*w.reach[row]), w.Target(unit, row)
	if y = w.output(net, blur); math.Abs(d-net) <= blur {
		net = d
	}
	return y, net, size > overflow
}

// renewDoubt works it out from the weights. Between times, each update raises it by as much as it could.
func (w *walker) renewDoubt() {
	largest := 0.0
	for _, weights := range w.weights {
		_, size := weigh(weights, w.span)
		largest = max(largest, size)
	}
	w.doubt = orEndless(2 * blur(largest, w.mostReach))
}

// orEndless has every row looked at closely once a net could overflow.
func orEndless(doubt float64) float64 {
	if doubt > residue*overflow {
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

// add is the update itself: w ← w + e · push.
func add(w []float64, e float64, push []float64) {
	for i, p := range push {
		w[i] += float64(e * p)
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

func (h held) sum(w, x []float64) (net float64) {
	if h.on {
		return h.w0 + float64(h.w1*x[1]) + float64(h.w2*x[2])
	}
	for i := range x {
		net += float64(w[i] * x[i])
	}
	return net
}

func (h held) add(w []float64, e float64, push []float64) held {
	if h.on {
		return held{true, h.w0 + float64(e*push[0]), h.w1 + float64(e*push[1]), h.w2 + float64(e*push[2])}
	}
	add(w, e, push)
	return h
}

func (h held) release(w []float64) {
	if h.on {
		w[0], w[1], w[2] = h.w0, h.w1, h.w2
	}
}
