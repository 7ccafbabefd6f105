package ui

import (
	"math"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
)

func TestADragOnEmptySpacePansAndTheWheelZooms(t *testing.T) {
	b := newBench(t, "four-points")
	before := b.limits()
	b.gesture(desktop.MouseButtonPrimary, [2]float64{3, 1}, [2]float64{2, 1.5})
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
	b.gesture(desktop.MouseButtonPrimary, [2]float64{2, 1})
	b.gesture(desktop.MouseButtonPrimary, [2]float64{4, 3})
	b.hasPoints(3, 3, 1, 1, 0, 2)
}

func TestAPointsMenuChangesItsClassOrRemovesIt(t *testing.T) {
	b := newBench(t, "four-points")
	b.gesture(desktop.MouseButtonSecondary, [2]float64{1, 1})
	b.chooseFromPopUp("Change to class +1")
	if classes := b.document().Data.Class; !slices.Equal(classes, []uint8{1, 1, 1, 0}) {
		t.Errorf("the classes are %v", classes)
	}
	b.gesture(desktop.MouseButtonSecondary, [2]float64{1, 1})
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

func TestTheTableScrollsAndFollowsTheNextStep(t *testing.T) {
	b := newBench(t, "overlapping")
	b.seek(100)
	following := b.firstTableRow()
	b.scrollTable(80)
	if got := b.firstTableRow(); got != following-10 {
		t.Errorf("ten rows up from %d is %d", following, got)
	}
	b.scrollTable(80_000)
	if got := b.firstTableRow(); got != 0 {
		t.Errorf("the top is row %d", got)
	}
	b.hit(fyne.KeyRight)
	if got := b.firstTableRow(); got != following+1 {
		t.Errorf("after a step it begins at row %d, not %d", got, following+1)
	}
}

// The first point, (3, 3), has net 0.8 + 3·0.99 − 3·0.37 = 2.66 and is right, so the weights stay.
func TestAPredictionIsMarkedAndTakesTheStep(t *testing.T) {
	b := newBench(t, "four-points")
	b.chooseFromMenu("Predict the next step")
	if row := b.haloedRow(); row != 0 || b.position() != 0 {
		t.Errorf("at step %d it asks about row %d", b.position(), row)
	}
	b.enterInFields("2.66", "1", "0, 0, 0")
	if marks := b.marks(); marks != "✓✓✗" || b.position() != 1 {
		t.Errorf("the marks are %s, at step %d", marks, b.position())
	}
	b.tap("Next point")
	if row := b.haloedRow(); row != 1 || b.marks() != "" || b.position() != 1 {
		t.Errorf("at step %d it asks about row %d, with the marks %s", b.position(), row, b.marks())
	}
	b.hit(fyne.KeyRight)
	if !b.hasButton("Next point") || b.marks() != "" {
		t.Error("a step taken by key does not show its working unmarked")
	}
}

func TestALessonsPageWaitsAndCanBeBegunAgain(t *testing.T) {
	b := newBench(t, "and")
	b.chooseFromMenu("2  One update by hand")
	scene := b.document()
	if !b.hasButton("Show me") {
		t.Fatal("the page does not wait")
	}
	b.hit(fyne.KeyPageDown)
	if !b.hasButton("Next ▸") || b.position() == 0 {
		t.Errorf("at step %d the page still waits", b.position())
	}
	b.hit(fyne.KeyPageUp)
	if !b.hasButton("Show me") || b.position() != 0 || b.document() != scene {
		t.Errorf("at step %d the page has not begun again", b.position())
	}
	b.seek(2)
	if !b.hasButton("Next ▸") {
		t.Error("the page does not notice the student's own steps")
	}
}

func TestANarrowWindowShortensTheToolbar(t *testing.T) {
	b := newBench(t, "four-points")
	b.window.Resize(fyne.NewSize(1024, 640))
	b.settle()
	if !b.hasLabel("η") || !b.hasButton("+1") {
		t.Error("the names are not short")
	}
	b.window.Resize(fyne.NewSize(1280, 720))
	b.settle()
	if !b.hasLabel("Rate η") || !b.hasButton("Class +1") {
		t.Error("the names are not whole")
	}
}

// enterInFields types into the text boxes of the open page, in their order, with Enter after each.
func (b *bench) enterInFields(texts ...string) {
	fields := b.pageFields()
	for i, text := range texts {
		test.Type(fields[i], text)
		fields[i].TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
		b.settle()
	}
}
