package cli

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func TestSaveIsWrittenOnlyIfTheCommandWorks(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, line := range []string{"analyze --example=iris", "plot --example=and -o a.jpg", "check --example=and --answers=none.csv"} {
		if status, _, _ := run("", line+" --save=a.plab"); status != badInput || exists("a.plab") {
			t.Errorf("%s: status %d, and saved: %v", line, status, exists("a.plab"))
		}
	}
	refuses(t, "", "train --example=and --save=gone/a.plab", "no folder")
	if status, _, _ := run("net\n99", "check --example=and --answers=- --save=a.plab"); status != notRight || !exists("a.plab") {
		t.Errorf("status %d, and saved: %v", status, exists("a.plab"))
	}
}

func TestSaveDoesNotCutDownItsInput(t *testing.T) {
	t.Chdir(t.TempDir())
	mustRun(t, "", "train --example=iris --epochs=1 --save=a.plab")
	refuses(t, "", "train a.plab --features=1 --save=./a.plab", "is the input")
	refuses(t, "", "train a.plab --positive=setosa --save=a.plab", "is the input")
	mustRun(t, "", "train a.plab --rate=0.5 --save=a.plab")
	if r := runJSON(t, "", "train a.plab"); r["rate"] != 0.5 || len(r["features"].([]any)) != 4 || len(r["classes"].([]any)) != 3 {
		t.Errorf("%v", r)
	}
}

func edited(t *testing.T, path, old, changed string) string {
	text, err := os.ReadFile(path)
	if err != nil || !strings.Contains(string(text), old) {
		t.Fatalf("%s has no %s: %v", path, old, err)
	}
	return strings.Replace(string(text), old, changed, 1)
}

func TestEditsToALabFileTakeEffect(t *testing.T) {
	saved := t.TempDir() + "/a.plab"
	mustRun(t, "", "train --example=apart --save="+saved)
	const version1 = "../../model/lab/testdata/version-1-clicked.plab"
	for _, c := range []struct{ path, old, changed, like, field string }{
		{saved, `"seed": "1"`, `"seed": "5"`, "--seed=5", "start_weights"},
		{saved, `"seed": "1"`, `"seed": 7`, "--seed=7", "start_weights"},
		{saved, `"weights": "auto"`, `"weights": "1, 2, 3"`, "--weights=1,2,3", "weights"},
		{saved, `"rule": "perceptron"`, `"rule": "adaline"`, "--rule=adaline", "rate"},
		{saved, `0.99`, `7`, "--weights=0.8,7,-0.37", "start_weights"},
		{version1, `"seed": "1"`, `"seed": "5"`, "--seed=5", "start_weights"},
		{version1, `"weights": "auto"`, `"weights": "zero"`, "--weights=zero", "start_weights"},
	} {
		got := runJSON(t, edited(t, c.path, c.old, c.changed), "train -")[c.field]
		if want := runJSON(t, "", "train --example=apart "+c.like)[c.field]; fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("with %s, %s is %v, want %v", c.changed, c.field, got, want)
		}
	}
}

func TestASeedStartsAfreshOrSaysWhyNot(t *testing.T) {
	carried := edited(t, "../../model/lab/testdata/version-1-clicked.plab", `0.99`, `7`)
	if _, _, notes := run(carried, "train - --epochs=1"); !strings.Contains(notes, `under "start"`) {
		t.Errorf("%q", notes)
	}
	if got := fmt.Sprint(runJSON(t, carried, "train - --epochs=1 --seed=1")["start_weights"]); got != "[[0.8 0.99 -0.37]]" {
		t.Errorf("it starts from %s", got)
	}
	if _, _, notes := run("", "train --example=li-hang --seed=5"); !strings.Contains(notes, "seed changes nothing") {
		t.Errorf("%q", notes)
	}
}

func TestLabelsThatBecomeOtherTargetsAreNamed(t *testing.T) {
	for _, c := range []struct{ table, flags, note string }{
		{"1,0\n2,1", "", "labels 0 and 1 are used as the targets −1 and +1"},
		{"1,0.5\n2,2.5", "", "labels 0.5 and 2.5 are used as the targets −1 and +1"},
		{"1,-1\n2,1", "--book=hagan", "labels −1 and 1 are used as the targets 0 and 1"},
		{"1,0\n2,1", "--positive=0 --targets=binary", "labels 1 and 0 are used as the targets 0 and 1"},
		{"1,0,1\n2,1,0", "--label=2,3", "labels 0 and 1"},
		{"1,0\n2,1", "--targets=binary", ""},
		{"1,-1\n2,1", "", ""},
		{"1,a\n2,b", "", ""},
	} {
		if _, _, notes := run(c.table, "train - --format=json "+c.flags); !strings.Contains(notes, c.note) || (notes == "") != (c.note == "") {
			t.Errorf("%+v: %q", c, notes)
		}
	}
}

func TestCheckReadsTheTraceOfTheWidestTable(t *testing.T) {
	t.Chdir(t.TempDir())
	table := strings.Repeat("1,", 999) + "a\n" + strings.Repeat("-2,", 999) + "b\n" + strings.Repeat("0.5,", 999) + "c\n"
	trace := mustRun(t, table, "train - --epochs=2 --format=csv --save=a.plab")
	if r := runJSON(t, trace, "check a.plab --answers=-"); r["verdict"] != "right" || r["ignored_columns"] != nil {
		t.Errorf("%v", r)
	}
}
