package player

import (
	"math"
	"time"
)

// screenRate is the most frames a second that Fyne paints.
const screenRate = 60

// pace turns passing time into steps.
type pace struct {
	speed float64 // steps a second
	owed  float64 // steps, or a part of one, that were due at since
	since time.Time
}

// restart makes the first step due at once, so that Run answers without delay.
func (p *pace) restart() {
	p.owed = 1
	p.since = time.Now()
}

// takeDue is how many steps to take now, of those available.
func (p *pace) takeDue(available int) int {
	if math.IsInf(p.speed, 1) {
		return available
	}
	now := time.Now()
	p.owed += now.Sub(p.since).Seconds() * p.speed
	p.since = now
	steps := math.Floor(p.owed)
	p.owed -= steps
	if p.speed <= screenRate {
		steps = min(steps, 1) // every step gets a frame, even after a hitch
	}
	return min(int(steps), available)
}

// wait is the time until the next step is due.
func (p *pace) wait() time.Duration {
	if p.speed == 0 {
		return time.Second
	}
	return time.Duration((1-p.owed)/p.speed*float64(time.Second)) - time.Since(p.since)
}
