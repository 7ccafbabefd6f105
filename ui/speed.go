package ui

import (
	"math"
	"time"

	"perceptron-lab/model/i18n"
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
		return i18n.T("Flat out")
	case speed < 1:
		return i18n.T("1 step in %d s", int(1/speed))
	}
	return i18n.N(int(speed), "%d step/s", "%d steps/s")
}

func (d *desk) setSpeed(speed float64) {
	d.speed, d.speedSince = speed, time.Now()
	d.player.SetSpeed(speed)
}

func (d *desk) chooseSpeed(speed float64) {
	d.speedChosen = true
	d.setSpeed(speed)
}

// A run keeps its speed for one period at a time, and should reach its verdict within so many periods.
const (
	speedPeriod  = 2 * time.Second
	periodsInRun = 9
)

// hurry speeds up a long run after each period, unless a speed has been chosen.
// At the pace that suits its first updates, ADALINE would take an hour over four points.
func (d *desk) hurry(f *player.Frame) {
	usual := usualSpeed(f.Doc.Data.Rows())
	switch {
	case d.speedChosen || d.class != nil:
	case (f.Position <= 1 || f.AtEnd()) && d.speed != usual: // at the end too, or Replay would be over at once
		d.periods = 0
		d.setSpeed(usual)
	case !f.Playing || d.ticker == nil || f.Position <= 1:
		d.periods = 0
		d.speedSince = time.Now()
	case time.Since(d.speedSince) > speedPeriod:
		d.periods++
		d.setSpeed(speedToFinish(d.speed, f.Length-f.Position, periodsInRun-d.periods))
	}
}

// speedToFinish is the next speed on an even climb that takes the steps in the periods that are left.
// It climbs by a constant factor, so that the early epochs, in which the line moves most, can still be seen.
func speedToFinish(now float64, steps, periods int) float64 {
	for _, speed := range speeds {
		if speed < now {
			continue
		}
		covered, later := 0.0, speed
		for range periods {
			covered += later * speedPeriod.Seconds()
			later *= speed / now
		}
		if covered >= float64(steps) {
			return speed
		}
	}
	return math.Inf(1)
}
