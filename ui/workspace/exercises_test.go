package workspace

import (
	"errors"
	"testing"

	"perceptron-lab/model/lesson"
)

// From (0, −1, 1) the first point, (3, 3), has net 0 and is right. The next, (4, 3), has net −1 and is wrong.
func TestATableFromTheStartWeightsIsRightAfterAPointIsCorrected(t *testing.T) {
	f := startOn(t, "four-points")
	f.set("weights", "0, -1, 1")
	f.seek(2)
	f.addPoint(5, 5)
	f.typeAnswers("net,w0,w1,w2\n0,0,-1,1\n-1,0.2,-0.2,1.6")
	f.must(f.Checker.CheckAnswers)
	if result := f.shown.Checked; result.Verdict != lesson.Incomplete || f.shown.Snapshot().WarmStart {
		t.Errorf("%+v", result)
	}
}

func TestCheckingGoesToTheSlipAndHoldsUntilAnEdit(t *testing.T) {
	f := startOn(t, "four-points")
	f.set("weights", "0, -1, 1")
	f.typeAnswers("net,w0,w1,w2\n0,0,-1,1\n7,0.2,-0.2,1.6")
	f.must(f.Checker.CheckAnswers)
	if result := f.shown.Checked; result.Verdict != lesson.Wrong || f.shown.Frame.Position != 2 {
		t.Errorf("%+v, at step %d", result, f.shown.Frame.Position)
	}
	f.set("rate", "1")
	if f.shown.Checked != nil {
		t.Error("the result is shown for another exercise")
	}
}

func TestAPredictionIsAskedUntilItIsWholeOrTheRunMoves(t *testing.T) {
	f := startOn(t, "four-points")
	f.do(func() { f.View.OpenPage(PredictPage) })
	f.Predictor.Type(0, "2.66")
	unreadable, _ := errors.AsType[*lesson.UnreadableError](f.try(f.Predictor.Mark))
	if unreadable == nil || unreadable.Part != 1 || f.shown.Frame.Position != 0 || f.shown.Scene().Asked != 1 {
		t.Errorf("%v, at step %d", unreadable, f.shown.Frame.Position)
	}
	f.seek(2)
	if prediction := f.shown.Prediction; prediction.Typed[0] != "" || f.shown.Scene().Asked != 3 {
		t.Errorf("two steps on, it is %+v", prediction)
	}
	f.runToEnd()
	if f.shown.Prediction.Question != nil || f.shown.Scene().Asked != 0 {
		t.Error("it asks about a step after the last")
	}
}
