package ui

import (
	"fmt"
	"os"
	"time"
)

// meter times the frames of the plane that reach the screen, for `make bench-window`.
type meter struct {
	frames int
	since  time.Time
	acted  time.Time // when the user last did something that is not yet drawn
}

var metering = os.Getenv("PERCEPTRON_LAB_METER") != ""

func (d *desk) planePainted() {
	if !d.painted && d.onFirstPaint != nil {
		d.onFirstPaint()
	}
	if !d.painted && d.saveWhenUp != "" {
		go d.do(d.act(func() { d.saveTo(d.saveWhenUp, replace) })) // not now, in the middle of a paint
	}
	if d.painted = true; !metering {
		return
	}
	m := &d.meter
	if m.frames++; time.Since(m.since) >= time.Second {
		fmt.Fprintf(os.Stderr, "%.1f frames/s\n", float64(m.frames)/time.Since(m.since).Seconds())
		m.frames, m.since = 0, time.Now()
	}
	if !m.acted.IsZero() && d.frame.CommandsDone == d.player.CommandsSent() {
		fmt.Fprintf(os.Stderr, "%.1f ms\n", 1000*time.Since(m.acted).Seconds())
		m.acted = time.Time{}
	}
}
