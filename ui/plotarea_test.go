package ui

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

func TestADragOnEmptySpacePansAndTheWheelZooms(t *testing.T) {
	b := newBench(t, "four-points")
	before := b.limits()
	b.drag([2]float64{3, 1}, [2]float64{2, 1.5})
	panned := b.limits()
	if math.Abs(panned.X-before.X-1) > 0.01 || math.Abs(panned.Y-before.Y+0.5) > 0.01 {
		t.Errorf("the view went from %+v to %+v", before, panned)
	}
	b.hasPoints(3, 3, 4, 3, 1, 1, 0, 2)
	b.turnWheel(25)
	if factor := panned.Width / b.limits().Width; math.Abs(factor-1.2) > 1e-9 {
		t.Errorf("one notch zoomed by %v", factor)
	}
}

func TestTheEraserRemovesThePointThatIsClicked(t *testing.T) {
	b := newBench(t, "four-points")
	b.tap("Erase")
	b.click(2, 1)
	b.click(4, 3)
	b.hasPoints(3, 3, 1, 1, 0, 2)
}

func TestAPointsMenuChangesItsClassOrRemovesIt(t *testing.T) {
	b := newBench(t, "four-points")
	b.rightClick(1, 1)
	b.chooseFromPopUp("Change to class +1")
	if classes := b.document().Data.Class; !slices.Equal(classes, []uint8{1, 1, 1, 0}) {
		t.Errorf("the classes are %v", classes)
	}
	b.rightClick(1, 1)
	b.chooseFromPopUp("Remove point 3")
	b.hasPoints(3, 3, 4, 3, 0, 2)
}

// From (0.8, 0.99, −0.37), the point (1, 1) has net 1.42.
func TestHoveringGivesAPointsNet(t *testing.T) {
	b := newBench(t, "four-points")
	b.hover(1, 1)
	if hint := b.statusLine().Right; !strings.HasPrefix(hint, "Point 3") || !strings.Contains(hint, "1.42") {
		t.Errorf("the status line says %q", hint)
	}
}

func TestClicksSnapAndMaySlip(t *testing.T) {
	b := newBench(t, "four-points")
	b.drag([2]float64{2.03, 0.98}, [2]float64{2.06, 0.98})
	b.rightClick(0, 1)
	b.hasPoints(3, 3, 4, 3, 1, 1, 0, 2, 2, 1, 0, 1)
	if classes := b.document().Data.Class[4:]; !slices.Equal(classes, []uint8{1, 0}) {
		t.Errorf("their classes are %v", classes)
	}
}

func TestADragIsOneUndoStep(t *testing.T) {
	b := newBench(t, "four-points")
	b.drag([2]float64{1, 1}, [2]float64{2, 1}, [2]float64{3, 1})
	b.drag([2]float64{3, 1}, [2]float64{4, 1})
	b.chooseFromMenu("Undo")
	b.hasPoints(3, 3, 4, 3, 3, 1, 0, 2)
	b.chooseFromMenu("Undo")
	b.hasPoints(3, 3, 4, 3, 1, 1, 0, 2)
}

func TestTheLineCanBeDraggedToSolveAND(t *testing.T) {
	b := newBench(t, "and")
	b.setAll(lab.Values{"weights": "-0.5, 1, 1"})
	b.tap("More ▾")
	b.chooseFromPopUp("Move the line by hand")
	before := b.document()
	b.drag([2]float64{0.25, 0.25}, [2]float64{0.5, 0.5}, [2]float64{0.75, 0.75})
	if s := b.state.Snapshot(); !s.Step.After.Equal(model.Weights{{-1.5, 1, 1}}) || len(s.WrongNow) != 0 {
		t.Errorf("the weights are %v", s.Step.After)
	}
	b.chooseFromMenu("Undo")
	if b.document() != before {
		t.Error("one undo did not take the drag back")
	}
}

func TestAdalineEndsBetweenTwoClassesClickedOneAfterTheOther(t *testing.T) {
	b := newBench(t, "four-points")
	b.tap("Clear")
	b.tap("ADALINE")
	for i := range 30 {
		b.seek(7) // so that each click comes in mid-run
		x, y := 2+0.5*float64(i%5), 3.5-0.5*float64(i%15/5)
		if i < 15 {
			b.click(x, y)
		} else {
			b.rightClick(x, y-1.5)
		}
	}
	b.hit(fyne.KeyEnd)
	b.says("no point wrong")
	// The classes are mirror images in x₂ = 2.25, so that is the least-squares line.
	snapshot := b.state.Snapshot()
	line, _ := snapshot.Line(snapshot.Step.After)
	isMirrorLine := math.Abs(line.K()) <= 0.05 && math.Abs(3*line.K()+line.B()-2.25) <= 0.05
	if snapshot.Data.Rows() != 30 || snapshot.FeatureMap.Mean != nil || !isMirrorLine {
		t.Errorf("x₂ = %v·x₁ + %v, on %v", line.K(), line.B(), snapshot.Data)
	}
}

func TestADragTurnsTheThreeDimensions(t *testing.T) {
	b := newBench(t, "xor-product")
	b.tap("In three dimensions")
	holder := inSight[pictureWidget](b.panels.plotArea.Content)[0]
	before := holder.Shown()
	holder.(fyne.Draggable).Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(75, 30)})
	if options := b.state.Options; options.Turn != -0.5 || options.Tilt != 0.2 {
		t.Errorf("it turned by %v and tilted by %v", options.Turn, options.Tilt)
	}
	if reflect.DeepEqual(holder.Shown(), before) {
		t.Error("the picture is the same")
	}
}

func TestChoosingTheOtherAxissFeatureSwapsTheAxes(t *testing.T) {
	b := newBench(t, "iris")
	b.tap("→ petal length ▾")
	b.chooseFromPopUp("petal width")
	if !b.hasButton("→ petal width ▾") || !b.hasButton("↑ petal length ▾") {
		t.Errorf("the axes are %v", b.state.Options.Slice.Axes)
	}
}

func TestAClickChangesOnePixelOfALetter(t *testing.T) {
	b := newBench(t, "letters")
	before := b.document().Data
	holder, letters := pictureIn[plotting.Letters](b.front())
	for _, tile := range letters.Tiles(holder.Extent()) {
		if tile.Row == 0 || tile.Row == plotting.OwnLetter {
			middle := tile.Min.Add(tile.Max).Scale(0.5)
			holder.(desktop.Mouseable).MouseDown(&desktop.MouseEvent{PointEvent: *b.pointerAt(holder, middle)})
			b.settle()
		}
	}
	const middlePixel = 12
	want := slices.Clone(before.X)
	want[middlePixel] = 1 - want[middlePixel]
	b.hasPoints(want...)
	if own := b.state.Options.Letter; slices.Index(own, 1) != middlePixel {
		t.Errorf("the user's own letter is %v", own)
	}
}
