package plotting

import (
	"testing"

	"gonum.org/v1/plot/vg"
)

func TestSnapGivesTheNumbersAPersonWouldType(t *testing.T) {
	v := newViewport(Limits{X: 0.2, Y: 0.2, Width: 1, Height: 1, Equal: true}, vg.Rectangle{Max: pt(500, 500)})
	if x, y := v.Snap(v.Place(0.31, 0.68), true); x != 0.3 || y != 0.7 {
		t.Errorf("(%v, %v)", x, y)
	}
}

func TestFittedLimitsShowTheWholeBox(t *testing.T) {
	for _, test := range []struct {
		box       Box
		sameUnit  bool
		wantEqual bool
	}{
		{Box{High: Point{1, 1}}, false, true},
		{Box{High: Point{10, 1}}, true, true},
		{Box{High: Point{10, 1}}, false, false},
		{Box{Low: Point{-5, 1000}, High: Point{5, 2000}}, true, false},
		{Box{Low: Point{1e17, 3}, High: Point{1e17, 3}}, false, true},
	} {
		limits := FitPoints(test.box, 4, test.sameUnit)
		v := newViewport(limits, testPage)
		inner := inset(v.Area, 10)
		showsAll := inside(inner, v.placePoint(test.box.Low)) && inside(inner, v.placePoint(test.box.High))
		if !showsAll || limits.Equal != test.wantEqual {
			t.Errorf("%+v: %+v", test, limits)
		}
	}
}

func TestZoomKeepsThePlaceUnderThePointer(t *testing.T) {
	limits := Limits{X: 1, Y: 2, Width: 8, Height: 4}
	want := Limits{X: 2, Y: 1.5, Width: 4, Height: 2}
	if got := limits.Zoom(2, 3, 1); got != want {
		t.Errorf("%+v", got)
	}
	if got := limits.Zoom(1e15, 3, 1); got != limits {
		t.Errorf("zoomed in until ticks cannot be told apart: %+v", got)
	}
}

func TestLimitsWidenOnlyAlongTheAxisThatNeedsIt(t *testing.T) {
	got := Limits{Width: 2, Height: 2}.Including(9, 0.5)
	if want := (Limits{X: 4, Width: 12, Height: 2}); got != want {
		t.Errorf("%+v", got)
	}
}

func TestTickLabelsStayDistinctWhenZoomedIn(t *testing.T) {
	plane := emptyPlane(lineClassifier(0, 0, 0))
	plane.Limits = Limits{X: 1000.005, Y: -100.02, Width: 0.01, Height: 0.05}
	d := record(plane, testPage)
	if clashes := d.clashes(testPage); clashes != nil || !d.says("1000.004") || !d.says("−100.02") {
		t.Errorf("%v among %v", clashes, d.texts)
	}
}
