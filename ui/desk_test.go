package ui

import (
	"slices"
	"strings"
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
	"perceptron-lab/ui/player"
)

// bench is a desk without a screen. The test's goroutine stands in for Fyne's.
type bench struct {
	*desk
	t     *testing.T
	queue chan func()
}

func newBench(t *testing.T, example string) *bench {
	doc, err := lab.OpenExample(example)
	if err != nil {
		t.Fatal(err)
	}
	b := &bench{t: t, queue: make(chan func(), 10000)}
	b.desk = newDesk(test.NewTempApp(t), assets.About{Name: "Perceptron Lab"}, lab.Launch{File: lab.FileOf(doc)}, func(f func()) { b.queue <- f }, t.TempDir())
	t.Cleanup(b.close)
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
		return b.task == nil && b.frame.Obeyed == b.player.Sent() && !b.frame.Busy && !b.frame.Seeking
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

func (b *bench) position(x, y float64) fyne.PointEvent {
	p := b.stage.plane
	at := p.viewport().Place(x, y)
	return fyne.PointEvent{Position: fyne.NewPos(float32(at.X), p.Size().Height-float32(at.Y))}
}

// gesture presses at the first (x, y), drags through the others and lets go.
func (b *bench) gesture(button desktop.MouseButton, path ...[2]float64) {
	p := b.stage.plane
	p.MouseDown(&desktop.MouseEvent{PointEvent: b.position(path[0][0], path[0][1]), Button: button})
	for _, to := range path[1:] {
		p.Dragged(&fyne.DragEvent{PointEvent: b.position(to[0], to[1])})
		b.settle()
	}
	last := path[len(path)-1]
	p.MouseUp(&desktop.MouseEvent{PointEvent: b.position(last[0], last[1]), Button: button})
	b.settle()
}

func textOf(sheet plotting.Sheet) string {
	var text strings.Builder
	for _, p := range sheet {
		text.WriteString(p.Text + p.Value + "\n")
	}
	return text.String()
}

func (b *bench) says(want string) {
	b.t.Helper()
	if got := textOf(panelOf[*side](b.desk).notice.card.Sheet); !strings.Contains(got, want) {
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
	start := b.frame.Moments[0].Weights
	b.seek(player.End)
	learned := b.frame.Moments[0].Step.After
	b.gesture(desktop.MouseButtonPrimary, [2]float64{2, 1})
	if got := b.frame.Moments[0].Step.After; !got.Equal(learned) {
		t.Errorf("the line jumped from %v to %v", learned, got)
	}
	if b.try(func() { b.set("rate", "0.5") }); !b.frame.Moments[0].Step.After.Equal(learned) {
		t.Error("a setting did not start from the same weights")
	}
	if b.try(b.reset); !b.frame.Moments[0].Step.After.Equal(start) {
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
	if got := b.frame.Moments[0].Rate; got != 0.5 || b.window.Canvas().Focused() != nil {
		t.Errorf("the rate is %v, and the focus on %v", got, b.window.Canvas().Focused())
	}
}

func TestTheTableFollowsSeeksAndCopies(t *testing.T) {
	b := newBench(t, "li-hang")
	b.try(func() { b.grain = explain.Updates })
	b.seek(player.End)
	b.until(func() bool { return b.frame.Page.Grain == explain.Updates })
	shown, page := panelOf[*side](b.desk).page(stepsPage).(*steps).pages[tableTab].(*table), b.frame.Page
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
	if m := b.frame.Moments[0]; !m.Step.After.Equal(model.Weights{{-1.5, 1, 1}}) || len(m.WrongNow) != 0 {
		t.Errorf("the weights are %v", m.Step.After)
	}
	if b.try(b.undo); b.doc != before {
		t.Error("one undo did not take the drag back")
	}
}

func TestEachRemedyCuresADivergence(t *testing.T) {
	for remedy := range 2 {
		b := newBench(t, "four-points")
		b.try(func() { b.accept(b.doc.Set(0, lab.Values{"rule": "adaline", "rate": "2"})) })
		b.seek(player.End)
		b.says("η < 0.0769")
		b.try(panelOf[*side](b.desk).notice.offers[remedy].action)
		b.seek(player.End)
		b.says("no point wrong")
	}
}

func TestComparedLearnersShareTheirStart(t *testing.T) {
	b := newBench(t, "compare-outlier")
	b.try(func() { b.set("weights", "1, 2, 3") })
	if got := b.frame.Moments[1].Weights; !got.Equal(model.Weights{{1, 2, 3}}) {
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
	for chosen, want := range map[bool]float64{false: 5, true: 2} {
		b := newBench(t, "four-points")
		b.try(func() { b.set("rule", "adaline") })
		b.seek(8)
		b.speedChosen = chosen
		b.player.Play()
		b.until(func() bool { return b.frame.Playing })
		b.speedSince = time.Now().Add(-time.Minute)
		if b.hurry(b.frame); b.speed != want {
			t.Errorf("chosen %v: %v steps a second", chosen, b.speed)
		}
	}
}
