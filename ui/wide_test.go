package ui

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"perceptron-lab/model"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting"
	"perceptron-lab/ui/launch"
	"perceptron-lab/ui/widgets"
)

// wideBench has 200 points of 784 features in 20 classes.
func wideBench(t *testing.T) *bench {
	data := new(model.Data)
	random := rand.New(rand.NewPCG(12, 5))
	for i := range 784 {
		data.Features = append(data.Features, "p"+strconv.Itoa(i))
	}
	for class := range 20 {
		data.Classes = append(data.Classes, strconv.Itoa(class))
	}
	for row := range 200 {
		data.Class = append(data.Class, uint8(row%20))
		for range data.Features {
			data.X = append(data.X, float64(random.IntN(256)))
		}
	}
	return openBench(t, t.TempDir(), launch.Options{File: lab.FileOf(lab.New(new(lab.Source), data))})
}

func TestAWideWorkingIsShortenedAndDrawnOnlyWhereItShows(t *testing.T) {
	b := wideBench(t)
	b.seek(1)
	working, _ := pictureIn[plotting.Excerpt](b.front())
	if text := b.pageText(); len(text) > 30_000 || !strings.Contains(text, " + … ") || working.Size().Height > 720 {
		t.Errorf("%d bytes in a picture of %v", len(text), working.Size())
	}
	scroll := inSight[*container.Scroll](b.panels.sidebar.Content)[0]
	scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, -300)})
	if _, shown := pictureIn[plotting.Excerpt](b.front()); shown.Top != 300 {
		t.Errorf("it is scrolled by %v", shown.Top)
	}
}

func TestAWidePointIsShownCutAndCopiedWhole(t *testing.T) {
	b := wideBench(t)
	b.chooseFromMenu("List of points")
	box := b.pageFields()[0]
	clipboard := b.app.Clipboard()
	box.TypedShortcut(&fyne.ShortcutCopy{Clipboard: clipboard})
	if len([]rune(box.Text)) > widgets.LongestLine || strings.Count(clipboard.Content(), ",") != 783 {
		t.Fatalf("%d letters are shown, and %d copied", len(box.Text), len(clipboard.Content()))
	}
	clipboard.SetContent(strings.Repeat("7, ", 783) + "8")
	box.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	if got := b.document().Data.Row(0)[783]; got != 8 {
		t.Errorf("the last feature is %v", got)
	}
}

func TestAWideTableIsNotCopiedWithoutEnd(t *testing.T) {
	b := wideBench(t)
	b.tap("Copy ▾")
	b.chooseFromPopUp("Markdown")
	b.says("rows that can be copied")
}

func TestAWideTrailStaysSmall(t *testing.T) {
	learner := wideBench(t).state.Snapshot().Learner
	run := model.NewRun(learner)
	run.Explore(400)
	if floats := len(run.Trail()) * learner.Units * learner.Width; run.Updates() < 200 || floats > 2<<20 {
		t.Errorf("%d numbers for %d updates", floats, run.Updates())
	}
}
