package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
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

func readText(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
