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
	window := func(name string) *Keeper {
		k := Start(folder, func(err error) { t.Error(err) })
		k.Keep(Open, example(t, name))
		k.Flush()
		return k
	}
	first, second, third := window("and"), window("xor"), window("or")
	defer third.Close()
	if left := third.Left(); len(left) != 0 {
		t.Fatalf("the work of open windows is on offer: %v", left)
	}
	first.Close()
	second.Close()
	titles := map[string]bool{}
	for _, left := range third.Left() {
		taken, err := third.Take(left)
		if _, again := third.Take(left); err != nil || again == nil || !left.WasOpen() {
			t.Fatal(left, err, again)
		}
		titles[taken.Title()] = true
	}
	if !titles["AND"] || !titles["XOR"] {
		t.Errorf("%v came back", titles)
	}
}

func TestTheShelfHasEachWorkOnceAndDropsOnlyTheOldest(t *testing.T) {
	k := Start(t.TempDir(), func(err error) { t.Error(err) })
	defer k.Close()
	shelve := func(step int, answers string) []Left {
		work := example(t, "and")
		work.Step, work.Answers = step, answers
		k.Shelve(work)
		k.Flush()
		return k.Left()
	}
	shelve(1, "")
	left := shelve(2, "")
	yesterday := time.Now().Add(-24 * time.Hour)
	if err := os.Chtimes(left[0].path, yesterday, yesterday); err != nil || len(left) != 1 {
		t.Errorf("%d copies: %v", len(left), err)
	}
	for i := range mostShelved {
		left = shelve(0, strconv.Itoa(i))
	}
	for _, l := range left {
		if file, err := l.Read(); err != nil || file.Answers == "" || len(left) != mostShelved {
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
	k := Start(folder, func(err error) { failures <- err })
	k.Shelve(example(t, "xor"))
	t.Log(<-failures)
	if err := os.Remove(folder); err != nil {
		t.Fatal(err)
	}
	k.Close()
	if left := k.Left(); len(left) != 1 || left[0].Title() != "XOR" {
		t.Errorf("%v", left)
	}
}
