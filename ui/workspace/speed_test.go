package workspace

import (
	"testing"
	"time"
)

func TestALongRunSpeedsUpUnlessASpeedWasChosen(t *testing.T) {
	for _, chosen := range []bool{false, true} {
		f := startOn(t, "four-points")
		f.set("rule", "adaline")
		f.seek(8)
		if chosen {
			f.Playback.ChooseSpeed(2)
		}
		f.Do(f.Playback.Toggle)
		f.until(func() bool { return f.shown.Frame.Playing })
		f.Playback.speed.since = time.Now().Add(-time.Minute)
		last := f.shown.Frame
		f.until(func() bool { return f.shown.Frame != last })
		if spedUp := f.shown.Speed > 2; spedUp == chosen {
			t.Errorf("chosen %v: %v steps a second", chosen, f.shown.Speed)
		}
	}
}

func TestTheClimbInSpeedEndsAnyRunInTime(t *testing.T) {
	for steps := 10; steps < 1e9; steps *= 3 {
		speed := usualSpeed(30)
		left := float64(steps)
		for periods := 1; periods < periodsInRun && left > 0; periods++ {
			left -= speed * speedPeriod.Seconds()
			speed = speedToFinish(speed, int(left), periodsInRun-periods)
		}
		if left > speed*speedPeriod.Seconds() || (steps < 500 && speed != usualSpeed(30)) {
			t.Errorf("of %d steps, %v are left for the last period, at %v a second", steps, left, speed)
		}
	}
}

func TestARunThatSpedUpEndsAtItsUsualSpeed(t *testing.T) {
	f := startOn(t, "four-points")
	f.seek(8)
	f.Playback.speed.set(1000)
	f.runToEnd()
	if f.shown.Speed != 2 {
		t.Errorf("Replay would take %v steps a second", f.shown.Speed)
	}
}

func TestAChosenSpeedEndsWithItsPoints(t *testing.T) {
	f := startOn(t, "four-points")
	f.Playback.ChooseSpeed(2)
	f.openExample("and")
	f.seek(3)
	f.Playback.speed.set(1000)
	f.runToEnd()
	if f.shown.Speed != 2 { // only a speed that is left to the program returns to the usual one
		t.Errorf("it stays at %v steps a second", f.shown.Speed)
	}
}
