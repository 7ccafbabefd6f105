package keeper

import (
	"testing"

	"perceptron-lab/model/lab"
)

func TestEachWindowsWorkComesBackOnceItHasGone(t *testing.T) {
	folder := t.TempDir()
	window := func(example string) *Keeper {
		k := Start(folder, func(err error) { t.Error(err) })
		if doc, err := lab.OpenExample(example); err == nil {
			k.Keep(lab.FileOf(doc))
			k.flush()
		}
		return k
	}
	first, second, third := window("and"), window("xor"), window("")
	defer third.Close()
	if left := third.Left(); len(left) != 0 {
		t.Fatalf("the work of open windows is on offer: %v", left)
	}
	first.Close()
	second.Close()
	titles := map[string]bool{}
	for _, left := range third.Left() {
		title := left.Title()
		file, err := third.Take(left)
		if err != nil || !left.WasOpen || title != file.Source.Title {
			t.Fatal(left, err)
		}
		titles[file.Source.Title] = true
	}
	if !titles["AND"] || !titles["XOR"] {
		t.Errorf("%v came back", titles)
	}
}
