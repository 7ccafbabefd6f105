package workspace

import (
	"bufio"
	"context"
	"errors"
	"io"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/launch"
)

func labPath(t *testing.T) string { return filepath.Join(t.TempDir(), "a.plab") }

func TestSavedWorkComesBackWhereItWas(t *testing.T) {
	f := startOn(t, "four-points")
	path := labPath(t)
	f.seek(5)
	f.addPoint(2, 1)
	f.seek(7)
	f.do(func() { f.View.Zoom(2) })
	before := f.shown
	f.saveAs(path)
	if !before.Unsaved || f.shown.Unsaved || f.shown.Path != path {
		t.Errorf("unsaved: %v, and then %v in %q", before.Unsaved, f.shown.Unsaved, f.shown.Path)
	}
	f.openExample("xor")
	f.must(func() error { return f.Opener.OpenPath(path) })
	if got, want := f.shown.Snapshot().Step, before.Snapshot().Step; !reflect.DeepEqual(got, want) {
		t.Errorf("it came back at %+v, not %+v", got, want)
	}
	if got, want := f.shown.Options.Limits, before.Options.Limits; got != want {
		t.Errorf("it came back in %+v, not %+v", got, want)
	}
}

func TestAFileSaysItShowsTheInputsOnlyIfItDoes(t *testing.T) {
	for example, want := range map[string]views.ID{"xor-product": views.Inputs, "xor": views.Plane} {
		f := startOn(t, example)
		path := labPath(t)
		f.do(func() { f.View.PreferInputs(true) })
		f.saveAs(path)
		again := start(t, t.TempDir(), launch.Options{Path: path})
		if readLab(t, path).View.Inputs != (want == views.Inputs) || again.shown.MainView() != want {
			t.Errorf("%s opens on %s", example, again.shown.MainView())
		}
	}
}

func TestADamagedFileLeavesTheWorkAlone(t *testing.T) {
	f := startOn(t, "xor")
	path := labPath(t)
	writeFile(t, path, `{"format": "perceptron-lab", "ver`)
	before := f.doc()
	wantError(t, f.openPath(path), "damaged")
	if f.doc() != before {
		t.Error("the document changed")
	}
}

func TestOnlyACleanTableOpensWithoutAPreview(t *testing.T) {
	for table, wantPreview := range map[string]bool{
		"a\tb\tc\n1\t2\tx\n3\t4\ty": false,
		"1,2,x\n3,,y\n3,4,y":        true,
		"1,2,3,x\n3,4,5,y":          true,
		"words":                     true,
	} {
		f := startOn(t, "xor")
		previewed := f.preview(table) != nil
		opened := f.doc().Data.Rows() == 2
		if previewed != wantPreview || opened == wantPreview {
			t.Errorf("%q: previewed %v, and opened %v", table, previewed, opened)
		}
	}
}

func TestAnImportTakesTheColumnsAndClassesThatAreChosen(t *testing.T) {
	f := startOn(t, "xor")
	pending := f.preview("a,b,c,kind\n1,2,3,x\n4,5,6,y\n7,8,9,z\n2,4,8,x")
	pending.SetRole(0, Unused)
	pending.SetRole(1, Unused)
	pending.SetRole(0, Feature)
	pending.KeepClasses([]string{"z", "x"})
	pending.SetPositive("x")
	if roles := pending.Preview().Roles; !slices.Equal(roles, []ColumnRole{Feature, Unused, Feature, Label}) {
		t.Errorf("the roles are %v", roles)
	}
	f.do(pending.Open)
	data := f.doc().Data
	if !slices.Equal(data.X, []float64{1, 3, 7, 9, 2, 8}) || !slices.Equal(data.Classes, []string{"z", "x"}) {
		t.Errorf("%+v", data)
	}
}

func TestAnImportCanBeReadAgainInAnotherWay(t *testing.T) {
	f := startOn(t, "xor")
	pending := f.preview("1,2,3,x\n4,5,6,y\n7,8,9,x")
	var names []string
	f.must(func() error {
		done := func() { names = dataset.Names(pending.Preview().Table.Columns) }
		return pending.SetDialect(dataset.Dialect{Header: dataset.Headed}, done)
	})
	if !slices.Equal(names, []string{"1", "2", "3", "x"}) {
		t.Errorf("the columns are %q", names)
	}
}

func TestASecondWindowDoesNotEraseTheFirstsPoints(t *testing.T) {
	for _, name := range []string{"a 2.plab", "a.plab"} {
		path := labPath(t)
		first := startOn(t, "and")
		first.saveAs(path)
		second := start(t, first.folder, launch.Options{Path: path})
		first.addPoint(5, 5)
		first.must(first.Saver.Save)
		second.addPoint(6, 6)
		second.must(second.Saver.Save)
		if readLab(t, path).Data.Row(4)[0] != 5 || second.askedName != "a 2" {
			t.Fatal("the second window did not ask")
		}
		wantError(t, second.askedWhy, "has changed a.plab")

		ownPath := filepath.Join(filepath.Dir(path), name)
		second.saveAs(ownPath)
		theirs := append(second.unsavedWork(), readLab(t, path))[0]
		if theirs.Data.Row(4)[0] != 5 || readLab(t, ownPath).Data.Row(4)[0] != 6 {
			t.Errorf("saved as %s, both are not kept", name)
		}
		second.askedName = ""
		second.addPoint(7, 7)
		second.must(second.Saver.Save)
		if second.askedName != "" {
			t.Error("it asks about its own change")
		}
	}
}

func TestClosingWaitsForASave(t *testing.T) {
	const rows = 50_000
	f := startOn(t, "and")
	path := labPath(t)
	large := *f.doc().Data
	large.X = make([]float64, 2*rows)
	large.Class = make([]uint8, rows)
	f.do(func() { f.Editor.setPoints(&large) })
	if err := f.Saver.SaveAs(path); err != nil {
		t.Fatal(err)
	}
	wantError(t, f.Opener.Paste("1,2,a"), "wait for this to finish")
	f.quit()
	if readLab(t, path).Data.Rows() != rows || len(f.unsavedWork()) != 0 {
		t.Errorf("%d are listed as unsaved", len(f.unsavedWork()))
	}
}

func TestAFailedSaveLeavesTheWorkUnsaved(t *testing.T) {
	f := startOn(t, "and")
	f.addPoint(5, 5)
	path := filepath.Join(t.TempDir(), "gone", "a.plab")
	wantError(t, f.try(func() error { return f.Saver.SaveAs(path) }), "no folder")
	if !f.shown.Unsaved || f.shown.Path != "" || f.kill().doc().Data.Rows() != 5 {
		t.Error("it counts as saved")
	}
}

func TestACancelledTaskChangesNothing(t *testing.T) {
	f := startOn(t, "and")
	before := f.doc()
	f.Do(func() { f.Report(f.Opener.Paste("7,8,a\n9,1,b")) })
	pasting := f.Tasks.current
	<-pasting.done
	f.do(f.Tasks.Cancel)
	f.must(func() error { return f.Tasks.conclude(pasting) })
	if f.doc() != before {
		t.Error("the table was opened")
	}
}

func TestALabFileDoesNotGiveTheAnswersAway(t *testing.T) {
	f := startOn(t, "and")
	path := labPath(t)
	f.typeAnswers("net\n2.66")
	f.saveAs(path)
	if readLab(t, path).Answers != "" || f.restart().shown.Answers != "net\n2.66" {
		t.Error("the table is in the file, or is lost")
	}
}

func TestCopyingATableStopsWhenItIsCancelled(t *testing.T) {
	snapshot := startOn(t, "overlapping").shown.Snapshot()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	out := bufio.NewWriter(cancellableWriter{ctx: ctx, to: io.Discard})
	err := snapshot.WriteTable(out, model.NewRun(snapshot.Learner), explain.Steps, explain.TSV)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("it ended with %v", err)
	}
}
