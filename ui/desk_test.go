package ui

import (
	"math"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"perceptron-lab/assets"
	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting"
	"perceptron-lab/ui/launch"
	"perceptron-lab/ui/player"
)

// bench is a desk without a screen. The test's goroutine stands in for Fyne's.
type bench struct {
	*desk
	t             *testing.T
	queue         chan func()
	unsavedFolder string
	shiftHeld     bool
	end           func() // as when the window has been closed
}

func newBench(t *testing.T, example string) *bench {
	doc, err := lab.OpenExample(example)
	if err != nil {
		t.Fatal(err)
	}
	return openBench(t, t.TempDir(), launch.Options{File: lab.FileOf(doc)})
}

// openBench starts the program, with its unsaved work in the given folder.
func openBench(t *testing.T, folder string, options launch.Options) *bench {
	b := &bench{t: t, queue: make(chan func(), 10000), unsavedFolder: folder}
	b.desk = newDesk(test.NewTempApp(t), assets.About{Name: "Perceptron Lab"}, options, func(f func()) { b.queue <- f }, folder)
	b.end = sync.OnceFunc(b.close)
	t.Cleanup(b.end)
	b.settle()
	return b
}

// until runs what other goroutines have asked for, until the condition holds.
func (b *bench) until(done func() bool) {
	b.t.Helper()
	for b.pull(); !done(); b.pull() {
		select {
		case f := <-b.queue:
			f()
		case <-time.After(30 * time.Second):
			b.t.Fatal("the window never got there")
		}
	}
}

func (b *bench) settle() {
	b.t.Helper()
	b.until(func() bool {
		return b.task == nil && b.frame.CommandsDone == b.player.CommandsSent() && !b.frame.Busy && !b.frame.Seeking
	})
}

func (b *bench) try(action func()) {
	b.t.Helper()
	b.act(action)()
	b.settle()
}

func (b *bench) seek(step int) {
	b.t.Helper()
	b.player.Seek(step)
	b.until(func() bool { return b.frame.Position == step || (step == player.End && b.frame.AtEnd()) })
}

func panelOf[T panel](d *desk) (found T) {
	for _, p := range d.panels {
		if found, ok := p.(T); ok {
			return found
		}
	}
	return found
}

func (b *bench) eventAt(x, y float64) fyne.PointEvent {
	p := b.stage.plane
	at := p.viewport().Place(x, y)
	return fyne.PointEvent{Position: fyne.NewPos(float32(at.X), p.Size().Height-float32(at.Y))}
}

// gesture presses at the first (x, y), drags through the others and lets go.
func (b *bench) gesture(button desktop.MouseButton, path ...[2]float64) {
	p := b.stage.plane
	p.MouseDown(&desktop.MouseEvent{PointEvent: b.eventAt(path[0][0], path[0][1]), Button: button})
	for _, to := range path[1:] {
		p.Dragged(&fyne.DragEvent{PointEvent: b.eventAt(to[0], to[1])})
		b.settle()
	}
	last := path[len(path)-1]
	p.MouseUp(&desktop.MouseEvent{PointEvent: b.eventAt(last[0], last[1]), Button: button})
	b.settle()
}

func textOf(sheet plotting.TextBlock) string {
	var text strings.Builder
	for _, p := range sheet {
		text.WriteString(p.Text + p.Value + "\n")
	}
	return text.String()
}

func (b *bench) says(want string) {
	b.t.Helper()
	if got := textOf(panelOf[*side](b.desk).notice.card.TextBlock); !strings.Contains(got, want) {
		b.t.Errorf("the notice is %q, without %q", got, want)
	}
}

func TestClicksSnapAndMaySlip(t *testing.T) {
	b := newBench(t, "four-points")
	b.gesture(desktop.MouseButtonPrimary, [2]float64{2.03, 0.98}, [2]float64{2.06, 0.98})
	b.gesture(desktop.MouseButtonSecondary, [2]float64{0, 1})
	if data := b.doc.Data; !slices.Equal(data.X[8:], []float64{2, 1, 0, 1}) || !slices.Equal(data.Class[4:], []uint8{1, 0}) {
		t.Errorf("%+v", data)
	}
}

func TestADragIsOneUndoStep(t *testing.T) {
	b := newBench(t, "four-points")
	before := b.doc
	b.gesture(desktop.MouseButtonPrimary, [2]float64{1, 1}, [2]float64{2, 1}, [2]float64{3, 1})
	if got := b.doc.Data.Row(2); !slices.Equal(got, []float64{3, 1}) {
		t.Errorf("the point is at %v", got)
	}
	if b.try(b.undo); b.doc != before {
		t.Error("one undo did not take the drag back")
	}
}

func TestPointsLearnOnAndResetForgets(t *testing.T) {
	b := newBench(t, "four-points")
	start := b.frame.Snapshots[0].Weights
	b.seek(player.End)
	learned := b.frame.Snapshots[0].Step.After
	b.gesture(desktop.MouseButtonPrimary, [2]float64{2, 1})
	if got := b.frame.Snapshots[0].Step.After; !got.Equal(learned) {
		t.Errorf("the line jumped from %v to %v", learned, got)
	}
	if b.try(func() { b.set("rate", "0.5") }); !b.frame.Snapshots[0].Step.After.Equal(learned) {
		t.Error("a setting did not start from the same weights")
	}
	if b.try(b.reset); !b.frame.Snapshots[0].Step.After.Equal(start) {
		t.Error("Reset kept the carried weights")
	}
}

func TestAwkwardPointsGetASentence(t *testing.T) {
	b := newBench(t, "four-points")
	b.try(b.clear)
	b.says("no points")
	b.gesture(desktop.MouseButtonPrimary, [2]float64{1, 1})
	b.says("nothing to separate")
	b.try(func() { b.tool = 0 })
	b.gesture(desktop.MouseButtonPrimary, [2]float64{1, 1})
	b.says("same place")
}

func TestABadSettingLosesNothing(t *testing.T) {
	b := newBench(t, "four-points")
	before := b.doc
	b.try(func() { b.set("rate", "fast") })
	b.says(`"fast" is not a number`)
	if b.doc != before {
		t.Error("the document changed")
	}
}

func TestAButtonTakesAHalfTypedValue(t *testing.T) {
	b := newBench(t, "four-points")
	rate := panelOf[*toolbar](b.desk).rate
	b.window.Canvas().Focus(rate)
	rate.SetText("0.5")
	test.Tap(panelOf[*transport](b.desk).onward[0])
	b.until(func() bool { return b.frame.Position == 1 })
	if got := b.frame.Snapshots[0].Rate; got != 0.5 || b.window.Canvas().Focused() != nil {
		t.Errorf("the rate is %v, and the focus on %v", got, b.window.Canvas().Focused())
	}
}

func TestTheTableFollowsSeeksAndCopies(t *testing.T) {
	b := newBench(t, "li-hang")
	b.try(func() { b.granularity = explain.Updates })
	b.seek(player.End)
	b.until(func() bool { return b.frame.Table.Granularity == explain.Updates })
	shown, page := panelOf[*side](b.desk).page(stepsPage).(*steps).pages[tableTab].(*table), b.frame.Table
	shown.Tapped(&fyne.PointEvent{Position: fyne.NewPos(50, 1.5*plotting.TableRow)})
	b.until(func() bool { return b.frame.Position == page.Entries[0].Number })

	b.copyTable(explain.TSV)
	b.until(func() bool { return b.task == nil })
	if got := b.app.Clipboard().Content(); page.Last != 7 || !strings.HasSuffix(got, "\t-3\t1\t1\n") || strings.Count(got, "\n") != 8 {
		t.Errorf("%d rows, copied as\n%s", page.Last, got)
	}
}

func TestTheLineCanBeDraggedToSolveAND(t *testing.T) {
	b := newBench(t, "and")
	b.try(func() { b.set("weights", "-0.5, 1, 1") })
	b.try(func() { b.turnTo(handPage) })
	before := b.doc
	b.gesture(desktop.MouseButtonPrimary, [2]float64{0.25, 0.25}, [2]float64{0.5, 0.5}, [2]float64{0.75, 0.75})
	if m := b.frame.Snapshots[0]; !m.Step.After.Equal(model.Weights{{-1.5, 1, 1}}) || len(m.WrongNow) != 0 {
		t.Errorf("the weights are %v", m.Step.After)
	}
	if b.try(b.undo); b.doc != before {
		t.Error("one undo did not take the drag back")
	}
}

func TestTheFirstOfferMendsABadEnding(t *testing.T) {
	for _, c := range []struct {
		example      string
		values       lab.Values
		cause, after string
	}{
		{"four-points", lab.Values{"rule": "adaline", "rate": "2"}, "η < 0.0769", "Settled"},
		{"iris-virginica", lab.Values{"rule": "adaline", "rate": "0.01"}, "The order is to blame", "Settled"},
		{"narrow", lab.Values{"epochs": "2"}, "more epochs", "Converged"},
		{"and", lab.Values{"weights": "zero", "bias-rate": "0"}, "frozen", "Converged"},
		{"outlier", lab.Values{"rule": "adaline"}, "not the count of wrong points", "no point wrong"},
	} {
		b := newBench(t, c.example)
		b.try(func() { b.accept(b.doc.Set(0, c.values)) })
		b.seek(player.End)
		b.says(c.cause)
		b.try(panelOf[*side](b.desk).notice.offers[0].action)
		b.seek(player.End)
		b.says(c.after)
	}
}

func TestAdalineEndsBetweenTwoClassesClickedOneAfterTheOther(t *testing.T) {
	b := newBench(t, "four-points")
	b.try(b.clear)
	b.try(func() { b.set("rule", "adaline") })
	for i := range 30 {
		button, shift := desktop.MouseButtonPrimary, 0.0
		if i >= 15 {
			button, shift = desktop.MouseButtonSecondary, 1.5
		}
		b.seek(min(b.frame.Length, 7)) // so that each click comes in mid-run
		b.gesture(button, [2]float64{2 + 0.5*float64(i%5), 3.5 - shift - 0.5*float64(i%15/5)})
	}
	b.seek(player.End)
	b.says("no point wrong")
	// The classes are mirror images in x₂ = 2.25, so that is the least-squares line.
	m := b.frame.Snapshots[0]
	line, _ := m.Line(m.Step.After)
	if m.Data.Rows() != 30 || m.FeatureMap.Mean != nil || math.Abs(line.K()) > 0.05 || math.Abs(3*line.K()+line.B()-2.25) > 0.05 {
		t.Errorf("x₂ = %v·x₁ + %v, on %v", line.K(), line.B(), m.Data)
	}
}

func TestAnIncompletePredictionKeepsTheKeysFromTheRun(t *testing.T) {
	b := newBench(t, "four-points")
	p := panelOf[*side](b.desk).page(predictPage).(*predict)
	b.window.SetContent(p.page) // the test driver gives no focus inside the clip that holds it
	b.try(b.openPredict)
	test.Type(b.window.Canvas().Focused().(*field), "1.6")
	test.Tap(p.submit)
	b.settle()
	if b.says("Fill in all three"); b.window.Canvas().Focused() != p.fields[1] || p.revealed {
		t.Errorf("the focus is on %v", b.window.Canvas().Focused())
	}
	b.key(&fyne.KeyEvent{Name: fyne.KeySpace})
	if b.frame.Playing || b.frame.Position > 0 {
		t.Error("a space ran the steps")
	}
}

func TestComparedLearnersShareTheirStart(t *testing.T) {
	b := newBench(t, "compare-outlier")
	b.try(func() { b.set("weights", "1, 2, 3") })
	if got := b.frame.Snapshots[1].Weights; !got.Equal(model.Weights{{1, 2, 3}}) {
		t.Errorf("the second starts at %v", got)
	}
	b.seek(player.End)
	b.says("A: Converged")
	b.says("B: Settled")
}

func TestEachOfferedRepairSolvesXOR(t *testing.T) {
	for repair := range 3 {
		b := newBench(t, "xor")
		b.seek(player.End)
		b.try(panelOf[*side](b.desk).notice.offers[2+repair].action)
		b.seek(player.End)
		b.says("no point wrong")
	}
}

func TestAHopelessHiddenLayerIsSaidToBe(t *testing.T) {
	b := newBench(t, "xor")
	b.try(func() { b.set("hidden-weights", "-0.5, 1, 0; -0.5, 0, 1") })
	b.says("still cannot be separated")
}

func TestALongRunSpeedsUpUnlessASpeedWasChosen(t *testing.T) {
	for chosen, want := range map[bool]bool{false: true, true: false} {
		b := newBench(t, "four-points")
		b.try(func() { b.set("rule", "adaline") })
		b.seek(8)
		b.speedChosen = chosen
		b.player.Play()
		b.until(func() bool { return b.frame.Playing })
		b.speedSince = time.Now().Add(-time.Minute)
		if b.hurry(b.frame); (b.speed > 2) != want {
			t.Errorf("chosen %v: %v steps a second", chosen, b.speed)
		}
	}
}

func TestTheClimbInSpeedEndsAnyRunInTime(t *testing.T) {
	for steps := 10; steps < 1e9; steps *= 3 {
		speed, left := usualSpeed(30), float64(steps)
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
	b := newBench(t, "four-points")
	b.seek(8)
	b.setSpeed(1000)
	b.seek(player.End)
	if b.speed != 2 {
		t.Errorf("Replay would take %v steps a second", b.speed)
	}
}

func TestAnOfferThatAHalfTypedValueTakesAwayDoesNothing(t *testing.T) {
	b := newBench(t, "xor")
	b.hit(fyne.KeyEnd)
	rate := panelOf[*toolbar](b.desk).rate
	b.window.Canvas().Focus(rate)
	rate.SetText("0.5")
	b.findButton("Why?").Tapped(new(fyne.PointEvent))
	b.settle()
	if got := b.frame.Snapshots[0].Rate; got != 0.5 {
		t.Errorf("the rate is %v", got)
	}
}
