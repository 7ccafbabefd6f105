package model

import (
	"math"
	"strconv"
)

// DefaultRate is η when none has been given or chosen.
func (l *Learner) DefaultRate() float64 {
	switch l.Settings.Rule {
	case Perceptron:
		return 0.1
	case Hebb:
		return 1
	}
	return l.safeRate()
}

// safeRate is a round η at which ADALINE cannot diverge on these rows: half of a
// limit that needs no eigenvalue. A fixed 0.1 blows up on points as near as (4, 3).
// MADALINE gets three quarters of it, as a step must carry a unit across its boundary.
func (l *Learner) safeRate() float64 {
	load := 1.0 // ‖x‖² of what one update learns from; x₀ alone gives 1
	for _, rows := range l.lists {
		var largest, sum float64
		for _, row := range rows {
			norm := l.norm(int(row)) / l.Divisor(int(row))
			largest, sum = max(largest, norm), sum+norm
		}
		switch l.Settings.Mode {
		case Online:
			load = max(load, largest)
		case BatchSum:
			load = max(load, sum)
		case BatchMean:
			load = max(load, sum/float64(max(len(rows), 1)))
		}
	}
	if l.Settings.Rule == Madaline {
		load /= 1.5
	}
	return RoundDown(1 / (load * l.Settings.Factor))
}

// RoundDown is the largest of …, 0.1, 0.2, 0.5, 1, 2, 5, … that is at most x > 0.
func RoundDown(x float64) float64 {
	// Going through decimal digits gives exactly the number a person would type.
	text := []byte(strconv.FormatFloat(min(x, math.MaxFloat64/2), 'e', 12, 64))
	lead := "0122255555"[text[0]-'0']
	round, _ := strconv.ParseFloat(string(lead)+string(text[14:]), 64)
	return round
}
