package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/widget"

	"perceptron-lab/ui/launch"
)

func TestAFileIsReplacedOnlyAfterAWarning(t *testing.T) {
	const precious = "somebody's work"
	for _, c := range []struct{ item, name, begins string }{
		{item: "Save as…", name: "a.plab", begins: "{"},
		{item: "Picture…", name: "a.png", begins: "\x89PNG"},
		{item: "Animation…", name: "a.gif", begins: "GIF89a"},
		{item: "Points as CSV…", name: "a.csv", begins: "x1,x2,"},
		{item: "Table as CSV…", name: "a.csv", begins: "epoch,"},
	} {
		b := newBench(t, "li-hang")
		path := filepath.Join(t.TempDir(), c.name)
		if err := os.WriteFile(path, []byte(precious), 0o600); err != nil {
			t.Fatal(err)
		}
		b.chooseFromMenu(c.item)
		b.submitPath(path)
		warning := "There is already a " + c.name + ": save again to replace it."
		if readText(t, path) != precious || !b.hasLabel(warning) {
			t.Errorf("%s gave no warning", c.item)
			continue
		}
		b.tap("Save")
		if text := readText(t, path); !strings.HasPrefix(text, c.begins) || b.inDialog() {
			t.Errorf("%s wrote %.20q", c.item, text)
		}
	}
}

func TestAPathInNoFolderIsRefused(t *testing.T) {
	b := newBench(t, "and")
	folder := filepath.Join(t.TempDir(), "gone")
	b.chooseFromMenu("Save as…")
	b.submitPath(filepath.Join(folder, "a"))
	if !b.hasLabel("There is no folder " + folder + ".") {
		t.Error("the dialog does not say why")
	}
}

func TestSavingOverAnotherWindowsChangeOffersANewName(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "a.plab")
	first := newBench(t, "and")
	first.chooseFromMenu("Save")
	first.submitPath(path)
	second := openBench(t, first.autosaveFolder, launch.Options{Path: path})
	first.click(0.4, 0.4)
	first.chooseFromMenu("Save")
	second.click(0.4, 1)
	second.window.SetOnClosed(func() { t.Error("it closed before its question was answered") })
	second.menuItem("Save").Action()
	second.chooseFromMenu("Quit")
	second.tap("Save")
	second.window.SetOnClosed(nil)
	theirs := readLab(t, path).Data.Row(4)
	own := readLab(t, filepath.Join(folder, "a 2.plab")).Data.Row(4)
	if theirs[1] != 0.4 || own[1] != 1 {
		t.Errorf("the files have the points %v and %v", theirs, own)
	}
}

func TestQuittingWaitsForASaveAndStaysIfThatFails(t *testing.T) {
	for name, succeeds := range map[string]bool{"a.plab": true, "gone/a.plab": false} {
		b := newBench(t, "and")
		path := filepath.Join(t.TempDir(), name)
		closed := false
		b.window.SetOnClosed(func() { closed = true })
		b.Do(func() { b.Report(b.workspace.Saver.SaveAs(path)) })
		b.menuItem("Quit").Action()
		if closed {
			t.Error("it closed at once")
		}
		b.settle()
		if closed != succeeds || (b.state.Path == path) != succeeds {
			t.Errorf("%s: closed %v, with the file %q", name, closed, b.state.Path)
		}
		if !succeeds {
			b.says("no folder")
		}
	}
}

func TestTheImportPreviewFollowsItsControls(t *testing.T) {
	b := newBench(t, "xor")
	b.pasteText("1,2,3,x\n4,5,6,y\n7,8,9,x")
	choose := func(option string) {
		lists := inSight[*widget.Select](b.front())
		at := slices.IndexFunc(lists, func(list *widget.Select) bool { return slices.Contains(list.Options, option) })
		lists[at].SetSelected(option)
		b.settle()
	}
	choose("First row")
	choose("Leave out")
	b.tap("Open")
	b.hasPoints(5, 6, 8, 9)
}
