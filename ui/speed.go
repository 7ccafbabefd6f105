package ui

import (
	"math"
	"slices"
	"time"

	"perceptron-lab/assets/words"
	"perceptron-lab/ui/player"
)

// speeds are in steps a second.
var speeds = []float64{0.5, 1, 2, 5, 10, 30, 60, 300, 1000, 10_000, 100_000, math.Inf(1)}

// usualSpeed takes about two seconds over an epoch.
func usualSpeed(rows int) float64 {
	for _, speed := range speeds[2:] {
		if 2*speed >= float64(rows) {
			return speed
		}
	}
	return math.Inf(1)
}

func speedName(speed float64) string {
	switch {
	case math.IsInf(speed, 1):
		return words.T("Flat out")
	case speed < 1:
		return words.T("1 step in %d s", int(1/speed))
	}
	return words.N(int(speed), "%d step/s", "%d steps/s")
}

func (d *desk) setSpeed(speed float64) {
	d.speed, d.speedSince = speed, time.Now()
	d.player.SetSpeed(speed)
}

func (d *desk) chooseSpeed(speed float64) {
	d.speedChosen = true
	d.setSpeed(speed)
}

// hurry speeds up a long run every few seconds, unless a speed has been chosen.
// At the pace that suits its first updates, ADALINE would take half an hour over four points.
func (d *desk) hurry(f *player.Frame) {
	const patience, shortWait, mostEpochs = 3 * time.Second, 25, 100 // seconds left; epochs a second
	rows := f.Doc.Data.Rows()
	next := speeds[min(slices.Index(speeds, d.speed)+1, len(speeds)-1)]
	switch {
	case d.speedChosen || d.class != nil:
	case f.Position <= 1 && d.speed != usualSpeed(rows):
		d.setSpeed(usualSpeed(rows))
	case !f.Playing || d.ticker == nil:
		d.speedSince = time.Now()
	case time.Since(d.speedSince) > patience && float64(f.Length-f.Position) > shortWait*d.speed && next <= float64(mostEpochs*rows):
		d.setSpeed(next)
	}
}
