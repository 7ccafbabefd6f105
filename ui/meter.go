package ui

import (
	"fmt"
	"os"
	"time"
)

// meter counts the frames of the plane that reach the screen, for `make bench-window`.
type meter struct {
	frames int
	since  time.Time
}

var metering = os.Getenv("PERCEPTRON_LAB_METER") != ""

func (d *desk) planePainted() {
	if !d.painted && d.onFirstPaint != nil {
		d.onFirstPaint()
	}
	d.painted = true
	m := &d.meter
	if m.frames++; metering && time.Since(m.since) >= time.Second {
		fmt.Fprintf(os.Stderr, "%.1f frames/s\n", float64(m.frames)/time.Since(m.since).Seconds())
		m.frames, m.since = 0, time.Now()
	}
}
