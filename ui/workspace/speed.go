package workspace

import (
	"math"
	"time"

	"perceptron-lab/ui/player"
)

// Speeds are those on offer, in steps a second.
var Speeds = []float64{0.5, 1, 2, 5, 10, 30, 60, 300, 1000, 10_000, 100_000, math.Inf(1)}

// usualSpeed takes about two seconds over an epoch.
func usualSpeed(rows int) float64 {
	const slowest = 2
	for _, speed := range Speeds {
		if speed >= slowest && 2*speed >= float64(rows) {
			return speed
		}
	}
	return math.Inf(1)
}

// A run keeps its speed for one period at a time, and should reach its verdict within so many periods.
const (
	speedPeriod  = 2 * time.Second
	periodsInRun = 9
)

// speedControl chooses how fast a run plays, unless the user has.
type speedControl struct {
	apply   func(speed float64)
	value   float64
	chosen  bool      // by the user, for these points
	since   time.Time // the start of this period
	periods int       // that the run has played for, without a pause
}

func (s *speedControl) set(speed float64) {
	s.value = speed
	s.since = time.Now()
	s.apply(speed)
}

func (s *speedControl) choose(speed float64) {
	s.chosen = true
	s.set(speed)
}

// reset is for other points, to which the user's choice does not apply.
func (s *speedControl) reset(speed float64) {
	s.chosen = false
	s.set(speed)
}

// autoSpeed speeds up a long run after each period. At the speed
// that suits its first updates, ADALINE would take an hour over four points.
func (s *speedControl) autoSpeed(frame *player.Frame, wasPlaying bool) {
	if s.chosen {
		return
	}
	usual := usualSpeed(frame.Doc.Data.Rows())
	atStart := frame.Position <= 1
	switch {
	case (atStart || frame.AtEnd()) && s.value != usual: // at the end too, or Replay would be over at once
		s.periods = 0
		s.set(usual)
	case !frame.Playing || !wasPlaying || atStart:
		s.periods = 0
		s.since = time.Now()
	case time.Since(s.since) > speedPeriod:
		s.periods++
		s.set(speedToFinish(s.value, frame.Length-frame.Position, periodsInRun-s.periods))
	}
}

// speedToFinish is the next speed on an even climb that takes the steps in the periods that are left.
// It climbs by a constant factor, so that the early epochs, in which the line moves most, can still be seen.
func speedToFinish(current float64, steps, periods int) float64 {
	for _, speed := range Speeds {
		if speed < current {
			continue
		}
		covered := 0.0
		later := speed
		for range periods {
			covered += later * speedPeriod.Seconds()
			later *= speed / current
		}
		if covered >= float64(steps) {
			return speed
		}
	}
	return math.Inf(1)
}
