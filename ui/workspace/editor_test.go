package workspace

import (
	"fmt"
	"slices"
	"testing"

	"perceptron-lab/model"
)

func TestPointsLearnOnAndResetForgets(t *testing.T) {
	f := startOn(t, "four-points")
	weights := func() model.Weights { return f.shown.Snapshot().Step.After }
	first := weights()
	f.runToEnd()
	learned := weights()
	f.must(func() error { return f.Editor.AddClickedPoint([]float64{2, 1}, false) })
	if !weights().Equal(learned) {
		t.Errorf("the line jumped from %v to %v", learned, weights())
	}
	f.set("rate", "0.5")
	if !weights().Equal(learned) {
		t.Error("a setting did not start from the same weights")
	}
	f.do(f.Editor.Reset)
	if !weights().Equal(first) {
		t.Error("Reset kept the learned weights")
	}
}

func TestUndoReturnsToTheStepAndAnEditDropsRedo(t *testing.T) {
	f := startOn(t, "four-points")
	first := f.doc()
	f.seek(3)
	f.set("rate", "0.5")
	second := f.doc()
	f.do(f.Editor.Undo)
	if f.doc() != first || f.shown.Frame.Position != 3 || f.shown.CanUndo || !f.shown.CanRedo {
		t.Errorf("Undo came to %+v", f.shown)
	}
	f.do(f.Editor.Redo)
	if f.doc() != second {
		t.Error("Redo did not make the edit again")
	}
	f.do(f.Editor.Undo)
	f.set("rate", "0.25")
	f.do(f.Editor.Redo)
	if f.shown.CanRedo || f.shown.Snapshot().Rate != 0.25 {
		t.Errorf("Redo outlasted an edit, and the rate is %v", f.shown.Snapshot().Rate)
	}
}

func TestABadSettingIsAnErrorAndNoEdit(t *testing.T) {
	f := startOn(t, "four-points")
	before := f.doc()
	wantError(t, f.try(func() error { return f.Editor.Set("rate", "fast") }), `"fast" is not a number`)
	if f.doc() != before || f.shown.CanUndo {
		t.Error("the document changed")
	}
	f.seek(1)
	if f.shown.Err != nil {
		t.Error("the error outlasted the next action")
	}
}

func TestEachDragIsOneUndoStep(t *testing.T) {
	f := startOn(t, "four-points")
	for _, y := range []float64{5, 6} {
		f.Editor.BeginDrag()
		for _, x := range []float64{2, 3} {
			f.do(func() { f.Editor.DragPoint(2, []float64{x, y}) })
		}
	}
	for _, want := range [][]float64{{3, 6}, {3, 5}, {1, 1}} {
		if got := f.doc().Data.Row(2); !slices.Equal(got, want) {
			t.Errorf("the point is at %v, not %v", got, want)
		}
		f.do(f.Editor.Undo)
	}
}

func TestADoubleClickAddsOnePoint(t *testing.T) {
	f := startOn(t, "four-points")
	for range 2 {
		f.must(func() error { return f.Editor.AddClickedPoint([]float64{2, 1}, false) })
	}
	if rows := f.doc().Data.Rows(); rows != 5 {
		t.Errorf("there are %d points", rows)
	}
}

func TestAClickCannotGiveFourCoordinates(t *testing.T) {
	f := startOn(t, "iris")
	wantError(t, f.Editor.AddClickedPoint([]float64{1, 2, 3, 4}, false), "these points have 4")
}

func TestTheToolFollowsTheClasses(t *testing.T) {
	f := startOn(t, "four-points")
	f.must(f.Editor.AddClass)
	if f.shown.Tool != 2 {
		t.Errorf("after a third class is added, a click adds class %d", f.shown.Tool)
	}
	f.do(f.Editor.Undo)
	if f.shown.Tool != 1 {
		t.Errorf("of two classes, a click adds class %d", f.shown.Tool)
	}
}

func TestComparedLearnersShareTheirStart(t *testing.T) {
	f := startOn(t, "compare-outlier")
	f.set("weights", "1, 2, 3")
	if got := f.shown.Frame.Snapshots[1].Weights; !got.Equal(model.Weights{{1, 2, 3}}) {
		t.Errorf("the second starts at %v", got)
	}
}

func TestEndingAComparisonKeepsTheLearnerOnShow(t *testing.T) {
	f := startOn(t, "compare-outlier")
	f.do(func() { f.View.SetTrial(1) })
	f.must(f.Editor.ToggleComparison)
	if rule := f.shown.Snapshot().Settings.Rule; len(f.doc().Trials) != 1 || rule != model.Adaline {
		t.Errorf("%d learners are left, and %v is on show", len(f.doc().Trials), rule)
	}
}

func TestPointsThatUndoCannotReachAreFreed(t *testing.T) {
	f := startOn(t, "and")
	for i := range 5 {
		f.pasteTable(fmt.Sprintf("%d,8,a\n9,1,b", i))
		f.do(f.Editor.Undo)
	}
	if held := len(f.documents.origins); held != 2 {
		t.Errorf("%d are held", held)
	}
}
