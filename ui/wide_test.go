package ui

import (
	"bufio"
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting"
	"perceptron-lab/ui/launch"
)

// wideBench has 200 points of 784 features in 20 classes.
func wideBench(t *testing.T) *bench {
	data, random := new(model.Data), rand.New(rand.NewPCG(12, 5))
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
	w := panelOf[*side](b.desk).page(stepsPage).(*steps).working
	if text := textOf(w.sheet); len(text) > 30_000 || !strings.Contains(text, " + … ") || w.picture.Size().Height > 720 {
		t.Errorf("%d bytes in a picture of %v", len(text), w.picture.Size())
	}
	w.scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, -300)})
	if shown, _ := w.shown.(plotting.Excerpt); shown.Top != 300 {
		t.Errorf("it is scrolled by %v", shown.Top)
	}
}

func TestAWidePointIsShownCutAndCopiedWhole(t *testing.T) {
	b := wideBench(t)
	b.try(func() { b.page = pointsPage })
	list := panelOf[*side](b.desk).page(pointsPage).(*points)
	row := list.newRow().(*pointRow)
	list.fill(row, 0)
	box := row.coordinates
	box.TypedShortcut(&fyne.ShortcutCopy{Clipboard: b.app.Clipboard()})
	if copied := b.app.Clipboard().Content(); len([]rune(box.Text)) > longestLine || strings.Count(copied, ",") != 783 {
		t.Fatalf("%d letters are shown, and %d copied", len(box.Text), len(copied))
	}
	b.app.Clipboard().SetContent(strings.Repeat("7, ", 783) + "8")
	box.TypedShortcut(&fyne.ShortcutPaste{Clipboard: b.app.Clipboard()})
	if got := b.doc.Data.Row(0)[783]; got != 8 {
		t.Errorf("the last feature is %v", got)
	}
}

func TestAWideTableIsNotCopiedWithoutEnd(t *testing.T) {
	b := wideBench(t)
	b.try(func() { b.copyTable(explain.Markdown) })
	b.says("rows that can be copied")

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	m := b.frame.Snapshots[0]
	err := m.WriteTable(bufio.NewWriter(cancellable{ctx, io.Discard}), model.NewRun(m.Learner), explain.Steps, explain.TSV)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled, it ended with %v", err)
	}
}

func TestAWideTrailStaysSmall(t *testing.T) {
	m := wideBench(t).frame.Snapshots[0]
	run := model.NewRun(m.Learner)
	run.Explore(400)
	if floats := len(run.Trail()) * m.Units * m.Width; run.Updates() < 200 || floats > 2<<20 {
		t.Errorf("%d numbers for %d updates", floats, run.Updates())
	}
}
