package ui

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"fyne.io/fyne/v2/driver/desktop"
)

func TestSavedWorkComesBackWhereItWas(t *testing.T) {
	b, path := newBench(t, "four-points"), filepath.Join(t.TempDir(), "a.plab")
	b.seek(5)
	b.gesture(desktop.MouseButtonPrimary, [2]float64{2, 1})
	b.seek(7)
	if !strings.HasPrefix(b.window.Title(), "*") {
		t.Errorf("the title is %q", b.window.Title())
	}
	b.options.Limits.X++
	step, view := b.frame.Snapshots[0].Step, b.options.Limits
	if b.try(func() { b.saveTo(path, replace) }); !strings.HasPrefix(b.window.Title(), "a.plab") {
		t.Errorf("the title is %q", b.window.Title())
	}
	b.try(func() { b.openExample("xor") })
	b.try(func() { b.openPath(path) })
	if got := b.frame.Snapshots[0].Step; !reflect.DeepEqual(got, step) || b.options.Limits != view {
		t.Errorf("%+v in %+v, want %+v in %+v", got, b.options.Limits, step, view)
	}
}

func TestADamagedFileLeavesTheWorkAlone(t *testing.T) {
	b, path := newBench(t, "xor"), filepath.Join(t.TempDir(), "a.plab")
	if err := os.WriteFile(path, []byte(`{"format": "perceptron-lab", "ver`), 0o600); err != nil {
		t.Fatal(err)
	}
	before := b.doc
	b.try(func() { b.openPath(path) })
	if b.says("damaged"); b.doc != before {
		t.Error("the document changed")
	}
}

func TestOnlyACleanTableOpensWithoutAPreview(t *testing.T) {
	for table, previewed := range map[string]bool{"a\tb\tc\n1\t2\tx\n3\t4\ty": false, "1,2,x\n3,,y\n3,4,y": true, "1,2,3,x\n3,4,5,y": true, "words": true} {
		b := newBench(t, "xor")
		b.app.Clipboard().SetContent(table)
		b.try(b.paste)
		if shown := b.window.Canvas().Overlays().Top() != nil; shown != previewed || (b.doc.Data.Rows() == 2) == previewed {
			t.Errorf("%q: preview %v, and %d rows", table, shown, b.doc.Data.Rows())
		}
	}
}
