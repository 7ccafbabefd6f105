package ui

import (
	"math"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
	"gonum.org/v1/plot/vg"

	"perceptron-lab/model"
	"perceptron-lab/model/lab"
	"perceptron-lab/model/lesson"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/launch"
	"perceptron-lab/ui/widgets"
)

func (b *bench) table() pictureWidget {
	holder, _ := pictureIn[plotting.Table](b.front())
	return holder
}

func (b *bench) scrollTable(by float32) {
	b.table().(fyne.Scrollable).Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, by)})
	b.settle()
}

func TestTheTableListsUpdatesSeeksAndCopies(t *testing.T) {
	b := newBench(t, "li-hang")
	b.tap("By step ▾")
	b.chooseFromPopUp("By update")
	b.hit(fyne.KeyEnd)
	rows := b.shown().Table
	b.table().(fyne.Tappable).Tapped(&fyne.PointEvent{Position: fyne.NewPos(50, 1.5*plotting.TableRow)})
	b.settle()
	if b.position() != rows.Entries[0].Number {
		t.Errorf("a click on step %d went to step %d", rows.Entries[0].Number, b.position())
	}
	b.tap("Copy ▾")
	b.chooseFromPopUp("For a spreadsheet")
	got := b.app.Clipboard().Content()
	if rows.Last != 7 || !strings.HasSuffix(got, "\t-3\t1\t1\n") || strings.Count(got, "\n") != 8 {
		t.Errorf("%d rows, copied as\n%s", rows.Last, got)
	}
}

func TestTheTableScrollsAndFollowsTheNextStep(t *testing.T) {
	b := newBench(t, "overlapping")
	b.seek(100)
	following := b.shown().Table.Top
	b.scrollTable(80)
	if got := b.shown().Table.Top; got != following-10 {
		t.Errorf("ten rows up from %d is %d", following, got)
	}
	b.scrollTable(80_000)
	if got := b.shown().Table.Top; got != 0 {
		t.Errorf("the top is row %d", got)
	}
	b.hit(fyne.KeyRight)
	if got := b.shown().Table.Top; got != following+1 {
		t.Errorf("after a step it begins at row %d, not %d", got, following+1)
	}
}

// The first point, (3, 3), has net 0.8 + 3·0.99 − 3·0.37 = 2.66 and is right, so the weights stay.
func TestAPredictionIsMarkedAndTakesTheStep(t *testing.T) {
	b := newBench(t, "four-points")
	b.chooseFromMenu("Predict the next step")
	if row := b.state.Scene().Asked; row != 1 || b.position() != 0 {
		t.Errorf("at step %d it asks about point %d", b.position(), row)
	}
	for i, text := range []string{"2.66", "1", "0, 0, 0"} {
		b.enter(b.pageFields()[i], text)
	}
	if marks := b.marks(); marks != "✓✓✗" || b.position() != 1 {
		t.Errorf("the marks are %s, at step %d", marks, b.position())
	}
	b.tap("Next point")
	if row := b.state.Scene().Asked; row != 2 || b.marks() != "" || b.position() != 1 {
		t.Errorf("at step %d it asks about point %d, with the marks %s", b.position(), row, b.marks())
	}
	b.hit(fyne.KeyRight)
	if !b.hasButton("Next point") || b.marks() != "" {
		t.Error("a step taken by key does not show its working unmarked")
	}
}

func TestAnIncompletePredictionKeepsTheKeysFromTheRun(t *testing.T) {
	b := newBench(t, "four-points")
	b.chooseFromMenu("Predict the next step")
	fields := b.pageFields()
	test.Type(b.window.Canvas().Focused(), "1.6")
	b.tap("Mark it")
	b.says("Fill in all three")
	if b.window.Canvas().Focused() != fields[1] || b.hasButton("Next point") {
		t.Errorf("the focus is on %v", b.window.Canvas().Focused())
	}
	b.typeKey(fyne.KeySpace)
	if !b.state.UpToDate || b.shown().Playing || b.position() > 0 {
		t.Error("a space ran the steps")
	}
}

// From (0, −1, 1) the first point, (3, 3), has net 0 and is right. The next, (4, 3), has net −1 and is wrong.
func TestAStudentsTableIsPastedCheckedAndKept(t *testing.T) {
	const table = "net,w0,w1,w2\n0,0,-1,1\n-1,0.2,-0.2,1.6"
	b := newBench(t, "four-points")
	box := func() *widgets.Entry { return inSight[*widgets.Entry](b.front())[0] }
	b.setAll(lab.Values{"weights": "0, -1, 1"})
	b.chooseFromMenu("Check my working")
	b.pasteText(table)
	b.tap("Check")
	if box().Text != table || !strings.Contains(b.pageText(), "Right so far: 2 of") {
		t.Errorf("of %q it says %s", box().Text, b.pageText())
	}
	box().SetText("net\n2.66")
	b.end()
	b = openBench(t, b.autosaveFolder, launch.Options{})
	if box().Text != "net\n2.66" {
		t.Errorf("after a restart the box has %q", box().Text)
	}
}

func TestPointsCanBeTyped(t *testing.T) {
	b := newBench(t, "four-points")
	b.chooseFromMenu("List of points")
	b.enter(b.pageFields()[0], "7, 8") // the list comes before the field for a new point
	fields := b.pageFields()
	b.enter(fields[len(fields)-1], "20, 1")
	b.hasPoints(7, 8, 4, 3, 1, 1, 0, 2, 20, 1)
	if limits := b.limits(); limits.X+limits.Width/2 < 20 {
		t.Errorf("the new point is outside %+v", limits)
	}
}

func TestOnlyWhatDoesNotFitATableIsDropped(t *testing.T) {
	for _, example := range []string{"four-points", "li-hang"} {
		b := newBench(t, example)
		b.tap("Settings")
		b.setAll(lab.Values{"book": "hagan", "rate": "0.37", "bias": "threshold", "weights": "1, 2, 3"})
		b.pasteText("1,2,3,4,a\n4,3,2,1,b")
		b.tap("Open")
		b.says("does not fit these points: Start weights.")
		kept := b.state.Snapshot().Rate == 0.37 && b.state.Settings().Book == "hagan"
		if !kept || !b.hasLabel("Start weights\n\n(θ, w₁, w₂, w₃, w₄)") {
			t.Errorf("%s: %+v, under %q", example, b.state.Settings(), b.labels())
		}
	}
}

func TestLabelsThatBecomeOtherTargetsAreNamed(t *testing.T) {
	b := newBench(t, "and")
	b.pasteText("1,2,0\n3,4,1")
	b.says("labels 0 and 1 are used as the targets −1 and +1")
	b.setAll(lab.Values{"rate": "1"})
	if !strings.Contains(b.pageText(), "labels 0 and 1") {
		t.Error("the working does not say so")
	}
	b.setAll(lab.Values{"targets": "binary"})
	if strings.Contains(b.pageText(), "labels") {
		t.Error("the working still says so")
	}
}

func TestAViewInTheListGetsATabAnExportAndAPlaceInLessons(t *testing.T) {
	listed := views.All
	defer func() { views.All = listed }()
	views.All = append(slices.Clone(listed), &views.View{
		ID:      "step",
		IsTab:   true,
		Title:   func(*views.Scene) string { return "Step number" },
		Picture: func(s *views.Scene) plotting.Picture { return plotting.Table{Marked: s.Snapshot().Step.Number} },
	})
	b := newBench(t, "and")
	tabs := inSight[*container.AppTabs](b.front())[0]
	tabs.SelectIndex(len(tabs.Items) - 1)
	b.seek(3)
	if _, shown := pictureIn[plotting.Table](b.front()); tabs.Selected().Text != "Step number" || shown.Marked != 3 {
		t.Errorf("the tab %q shows %+v", tabs.Selected().Text, shown)
	}

	b.chooseFromMenu("Picture…")
	if offered := inSight[*widget.Select](b.front())[0].Options; !slices.Contains(offered, "Step number") {
		t.Errorf("the exports are %q", offered)
	}
	b.tap("Cancel")

	own, err := lesson.Read([]byte("format = 2\n[[page]]\nexample = 'xor'\nstep = 2\nshow = 'step'"))
	if err != nil {
		t.Fatal(err)
	}
	b.do(func() { b.Report(b.workspace.Lessons.Begin(own)) })
	b.hit(fyne.KeyF5)
	if _, shown := pictureIn[plotting.Table](b.front()); shown.Marked != 2 {
		t.Errorf("a lesson in Present shows %+v, with the error %v", shown, b.state.Err)
	}
}

func TestWeightsCanBeTypedAndTheirSidesSwapped(t *testing.T) {
	b := newBench(t, "and")
	b.tap("More ▾")
	b.chooseFromPopUp("Move the line by hand")
	b.enter(b.pageFields()[0], "1.5, -1, -1")
	b.tap("Swap sides")
	if got := b.state.Snapshot().Step.After; !got.Equal(model.Weights{{-1.5, 1, 1}}) {
		t.Errorf("the weights are %v", got)
	}
}

func TestATickBoxInSettingsSetsItsField(t *testing.T) {
	b := newBench(t, "and")
	b.tap("Settings")
	field := lab.FieldNamed("no-early-stop")
	boxes := inSight[*widgets.Check](b.front())
	box := boxes[slices.IndexFunc(boxes, func(box *widgets.Check) bool { return box.Text == field.Label })]
	for _, want := range []string{"true", "false"} {
		box.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
		b.settle()
		if got := field.Get(b.state.Settings()); got != want {
			t.Errorf("it is %s, not %s", got, want)
		}
	}
}

func TestAClickInWeightSpaceSetsTheStartWeights(t *testing.T) {
	b := newBench(t, "four-points")
	b.do(func() { b.workspace.View.OpenTab(views.Weights) })
	holder, space := pictureIn[plotting.WeightSpace](b.front())
	viewport := space.Viewport(holder.Extent())
	at := viewport.Area.Min.Add(vg.Point{X: 20, Y: 20})
	w1, w2 := viewport.Data(at)
	holder.(fyne.Tappable).Tapped(b.pointerAt(holder, at))
	b.settle()
	if got := b.state.Snapshot().Step.After[0]; math.Hypot(got[1]-w1, got[2]-w2) > 0.05 {
		t.Errorf("a click at (%v, %v) gave the weights %v", w1, w2, got)
	}
}
