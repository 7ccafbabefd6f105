package autosave

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"perceptron-lab/model/lab"
)

func example(t *testing.T, name string) *lab.File {
	doc, err := lab.OpenExample(name)
	if err != nil {
		t.Fatal(err)
	}
	return lab.FileOf(doc)
}

func TestEachWindowsWorkComesBackOnceItHasGone(t *testing.T) {
	folder := t.TempDir()
	window := func(name string) *Store {
		store := Start(folder, func(err error) { t.Error(err) })
		store.Put(Open, example(t, name))
		store.Flush()
		return store
	}
	first := window("and")
	second := window("xor")
	third := window("or")
	defer third.Close()
	if left := third.List(); len(left) != 0 {
		t.Fatalf("the work of open windows is on offer: %v", left)
	}
	first.Close()
	second.Close()
	titles := map[string]bool{}
	for _, left := range third.List() {
		claimed, err := third.Claim(left)
		if _, again := third.Claim(left); err != nil || again == nil || !left.WasOpen() {
			t.Fatal(left, err, again)
		}
		titles[claimed.Title()] = true
	}
	if !titles["AND"] || !titles["XOR"] {
		t.Errorf("%v came back", titles)
	}
}

func TestTheArchiveHasEachWorkOnceAndDropsOnlyTheOldest(t *testing.T) {
	store := Start(t.TempDir(), func(err error) { t.Error(err) })
	defer store.Close()
	archive := func(step int, answers string) []Entry {
		work := example(t, "and")
		work.Step = step
		work.Answers = answers
		store.Archive(work)
		store.Flush()
		return store.List()
	}
	archive(1, "")
	left := archive(2, "")
	yesterday := time.Now().Add(-24 * time.Hour)
	if err := os.Chtimes(left[0].path, yesterday, yesterday); err != nil || len(left) != 1 {
		t.Errorf("%d copies: %v", len(left), err)
	}
	for i := range mostArchived {
		left = archive(0, strconv.Itoa(i))
	}
	for _, l := range left {
		if file, err := l.Read(); err != nil || file.Answers == "" || len(left) != mostArchived {
			t.Fatalf("%d are left, and among them %+v, %v", len(left), file, err)
		}
	}
}

func TestWorkThatCannotBeWrittenIsTriedAgain(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "unsaved")
	if err := os.WriteFile(folder, nil, 0o600); err != nil { // a file stands where the folder should
		t.Fatal(err)
	}
	failures := make(chan error, 10)
	store := Start(folder, func(err error) { failures <- err })
	store.Archive(example(t, "xor"))
	t.Log(<-failures)
	if err := os.Remove(folder); err != nil {
		t.Fatal(err)
	}
	store.Close()
	if left := store.List(); len(left) != 1 || left[0].Title() != "XOR" {
		t.Errorf("%v", left)
	}
}

func TestWorkIsArchivedAgainOnlyIfMoreThanTheStepOrTheZoomDiffers(t *testing.T) {
	store := Start(t.TempDir(), func(err error) { t.Error(err) })
	defer store.Close()
	for _, c := range []struct {
		change string
		apply  func(work *lab.File)
		copies int
	}{
		{"nothing", func(*lab.File) {}, 1},
		{"the step", func(work *lab.File) { work.Step, work.Extensions = 3, 1 }, 1},
		{"the zoom", func(work *lab.File) { work.View = &lab.View{Width: 2, Height: 2} }, 1},
		{"the letter", func(work *lab.File) { work.View = &lab.View{Letter: []float64{1}} }, 2},
		{"a point", func(work *lab.File) { work.Data.X[0] = 7 }, 3},
		{"a setting", func(work *lab.File) { work.Document = work.NewStart() }, 4},
	} {
		work := example(t, "and")
		c.apply(work)
		store.Archive(work)
		store.Flush()
		if got := len(store.List()); got != c.copies {
			t.Errorf("after a change of %s there are %d copies, not %d", c.change, got, c.copies)
		}
	}
}
