package ui

import (
	"fmt"
	"os"
	"time"
)

// paintMeter watches the plot area's paints. It tells when the window is up, and times it for `make bench-window`.
type paintMeter struct {
	onFirstPaint func() // nil once it has been called

	frames  int
	since   time.Time // when their count began
	actedAt time.Time // when the user last did something that is not yet drawn
}

var metering = os.Getenv("PERCEPTRON_LAB_METER") != ""

func (m *paintMeter) userActed() { m.actedAt = time.Now() }

// painted is told whether the picture shows the effect of all that the user has done.
func (m *paintMeter) painted(upToDate bool) {
	if m.onFirstPaint != nil {
		m.onFirstPaint()
		m.onFirstPaint = nil
	}
	if !metering {
		return
	}
	m.frames++
	if elapsed := time.Since(m.since); elapsed >= time.Second {
		fmt.Fprintf(os.Stderr, "%.1f frames/s\n", float64(m.frames)/elapsed.Seconds())
		m.frames = 0
		m.since = time.Now()
	}
	if upToDate && !m.actedAt.IsZero() {
		fmt.Fprintf(os.Stderr, "%.1f ms\n", 1000*time.Since(m.actedAt).Seconds())
		m.actedAt = time.Time{}
	}
}
