package player

import (
	"math"
	"testing"
	"time"

	"perceptron-lab/model"
	"perceptron-lab/model/lab"
)

type watched struct {
	*Player
	t     *testing.T
	ready chan struct{}
}

func watch(t *testing.T, example string, values lab.Values) watched {
	doc, err := lab.OpenExample(example)
	if err == nil {
		doc, err = doc.Set(0, values)
	}
	if err != nil {
		t.Fatal(err)
	}
	w := watched{t: t, ready: make(chan struct{}, 1)}
	w.Player = Start(doc, func() { signal(w.ready) })
	t.Cleanup(w.Close)
	return w
}

func (w watched) until(wanted func(*Frame) bool) *Frame {
	w.t.Helper()
	for {
		if f := w.Take(); f != nil && wanted(f) {
			return f
		}
		select {
		case <-w.ready:
		case <-time.After(30 * time.Second):
			w.t.Fatal("the frame never came")
		}
	}
}

func (w watched) reaches(step int) {
	w.t.Helper()
	w.until(func(f *Frame) bool { return f.Position == step && !f.Seeking })
}

// AND from zero, at y = +1 on the line, updates at steps 1, 4, 5, 6, 8, ….
func TestEachIntervalGoesBothWays(t *testing.T) {
	w := watch(t, "and", lab.Values{"weights": "zero", "rate": "1"})
	for _, move := range []struct {
		do       func(Interval)
		interval Interval
		step     int
	}{
		{w.Next, Update, 1},
		{w.Next, Update, 4},
		{w.Next, Step, 5},
		{w.Next, Epoch, 8},
		{w.Previous, Update, 6},
		{w.Previous, Epoch, 4},
		{w.Previous, Step, 3},
		{w.Previous, Update, 1},
		{w.Previous, Update, 0},
	} {
		move.do(move.interval)
		w.reaches(move.step)
	}
}

func TestQuickPressesAllCount(t *testing.T) {
	w := watch(t, "overlapping", nil)
	for range 500 {
		w.Next(Step)
	}
	w.reaches(500)
}

func TestRunningPausesAtAVerdictAndCanKeepGoing(t *testing.T) {
	w := watch(t, "xor", nil)
	w.SetSpeed(math.Inf(1))
	w.Toggle()
	end := w.until(func(f *Frame) bool { return f.AtEnd() && !f.Playing })
	if v := end.Snapshots[0].Verdict; v.Status != model.Cycling {
		t.Fatalf("%+v", v)
	}
	w.KeepGoing()
	w.until(func(f *Frame) bool { return f.AtEnd() && f.Position > end.Position })
}

func TestEveryStepIsShownUpToTheScreensRate(t *testing.T) {
	w := watch(t, "overlapping", nil)
	w.SetSpeed(screenRate)
	w.Toggle()
	last := 0
	w.until(func(f *Frame) bool {
		if f.Position > last+1 {
			t.Fatalf("from step %d to %d", last, f.Position)
		}
		last = f.Position
		return last == 20
	})
}

func TestAnEndlessSeekCanBeStopped(t *testing.T) {
	w := watch(t, "overlapping", lab.Values{"epochs": "1000000000", "no-early-stop": "true"})
	w.Seek(lab.EndOfRun)
	w.until(func(f *Frame) bool { return f.Seeking && f.Position > 0 })
	w.Toggle()
	w.until(func(f *Frame) bool { return !f.Seeking && !f.Playing })
}
