package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// version1File has the start weights 0.8, 0.99 and −0.37, which seed 1 gives.
const version1File = "../../model/lab/testdata/version-1-clicked.plab"

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// editedFile is a file's text with one change, as a user might make in an editor.
func editedFile(t *testing.T, path, old, replacement string) string {
	t.Helper()
	text := readText(t, path)
	if !strings.Contains(text, old) {
		t.Fatalf("%s has no %s", path, old)
	}
	return strings.Replace(text, old, replacement, 1)
}

func TestSaveIsWrittenOnlyIfTheCommandWorks(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, cause := range map[string]string{
		"analyze --example=iris":                 "--positive",
		"plot --example=and -o a.jpg":            ".png",
		"check --example=and --answers=none.csv": "none.csv",
	} {
		checkRefused(t, line+" --save=a.plab", cause)
		if exists("a.plab") {
			t.Fatalf("%s saved the file", line)
		}
	}
	wrongTable := run("net\n99", "check --example=and --answers=- --save=a.plab")
	if wrongTable.status != exitNotRight || !exists("a.plab") {
		t.Errorf("status %d, and saved: %v", wrongTable.status, exists("a.plab"))
	}
}

func TestSaveDoesNotCutDownItsInput(t *testing.T) {
	t.Chdir(t.TempDir())
	mustRun(t, "", "train --example=iris --epochs=1 --save=a.plab")
	checkRefused(t, "train a.plab --features=1 --save=./a.plab", "is the input")
	checkRefused(t, "train a.plab --positive=setosa --save=a.plab", "is the input")

	redirected, err := os.Open("a.plab")
	must(t, err)
	var stderr strings.Builder
	Program{In: redirected, Out: io.Discard, Err: &stderr}.Run(strings.Fields("train - --features=1 --save=a.plab"))
	must(t, redirected.Close())
	checkContains(t, stderr.String(), "is the input")

	mustRun(t, "", "train a.plab --rate=0.5 --save=a.plab")
	result := runJSON(t, "", "train a.plab")
	checkField(t, result, "rate", "0.5")
	checkField(t, result, "features", "[sepal length sepal width petal length petal width]")
	checkField(t, result, "classes", "[setosa versicolor virginica]")
}

func TestEditsToALabFileTakeEffect(t *testing.T) {
	saved := filepath.Join(t.TempDir(), "a.plab")
	mustRun(t, "", "train --example=apart --save="+saved)
	for _, c := range []struct{ path, old, replacement, equivalentFlag, field string }{
		{saved, `"seed": "1"`, `"seed": "5"`, "--seed=5", "start_weights"},
		{saved, `"seed": "1"`, `"seed": 7`, "--seed=7", "start_weights"},
		{saved, `"weights": "auto"`, `"weights": "1, 2, 3"`, "--weights=1,2,3", "weights"},
		{saved, `"rule": "perceptron"`, `"rule": "adaline"`, "--rule=adaline", "rate"},
		{saved, `0.99`, `7`, "--weights=0.8,7,-0.37", "start_weights"},
		{version1File, `"seed": "1"`, `"seed": "5"`, "--seed=5", "start_weights"},
		{version1File, `"weights": "auto"`, `"weights": "zero"`, "--weights=zero", "start_weights"},
	} {
		t.Run(c.equivalentFlag, func(t *testing.T) {
			byEdit := runJSON(t, editedFile(t, c.path, c.old, c.replacement), "train -")
			byFlag := runJSON(t, "", "train --example=apart "+c.equivalentFlag)
			checkField(t, byEdit, c.field, fmt.Sprint(byFlag[c.field]))
		})
	}
}

func TestASeedStartsAfreshOrSaysWhyNot(t *testing.T) {
	warmStart := editedFile(t, version1File, `0.99`, `7`)
	checkContains(t, run(warmStart, "train - --epochs=1").stderr, `under "start"`)
	checkField(t, runJSON(t, warmStart, "train - --epochs=1 --seed=1"), "start_weights", "[[0.8 0.99 -0.37]]")
	checkContains(t, run("", "train --example=li-hang --seed=5").stderr, "seed changes nothing")
}
