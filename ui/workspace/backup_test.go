package workspace

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"perceptron-lab/model/lab"
	"perceptron-lab/ui/launch"
)

func rateOf(doc *lab.Document) float64 { return doc.Trials[0].Settings.Settings.Rate.Value }

func TestWorkIsBackAfterAQuitOrAKill(t *testing.T) {
	for name, c := range map[string]struct {
		work   func(*fixture)
		isBack func(*State) bool
	}{
		"a pasted table": {
			work: func(f *fixture) {
				f.pasteTable("7,8,a\n9,1,b")
				f.seek(1)
			},
			isBack: func(s *State) bool {
				return slices.Equal(s.Document.Data.X, []float64{7, 8, 9, 1}) && s.Frame.Position == 1
			},
		},
		"a rate that went along to an example": {
			work: func(f *fixture) {
				f.set("rate", "0.37")
				f.openExample("or")
			},
			isBack: func(s *State) bool { return rateOf(s.Document) == 0.37 && s.Document.Title() == "OR" },
		},
		"a student's table": {
			work:   func(f *fixture) { f.typeAnswers("net\n2.66") },
			isBack: func(s *State) bool { return s.Answers == "net\n2.66" && s.Page == CheckPage },
		},
		"a letter of one's own": {
			work: func(f *fixture) {
				f.openExample("letters")
				f.do(func() { f.View.ToggleOwnPixel(7) })
			},
			isBack: func(s *State) bool { return s.Options.Letter[7] == 1 },
		},
	} {
		for _, startAgain := range []func(*fixture) *fixture{(*fixture).restart, (*fixture).kill} {
			f := startOn(t, "four-points")
			c.work(f)
			f = startAgain(f)
			if !c.isBack(f.shown) || len(f.unsavedWork()) != 0 {
				t.Errorf("%s: %+v is open, and %d more are listed", name, f.doc(), len(f.unsavedWork()))
			}
		}
	}
}

func TestWorkThatIsReplacedIsListed(t *testing.T) {
	for name, replace := range map[string]func(*fixture){
		"Clear":   func(f *fixture) { f.do(f.Editor.Clear) },
		"example": func(f *fixture) { f.openExample("li-hang") },
		"paste":   func(f *fixture) { f.pasteTable("7,8,a\n9,1,b") },
	} {
		f := startOn(t, "four-points")
		f.addPoint(2, 5)
		replace(f)
		left := f.restart().unsavedWork()
		if len(left) != 1 || left[0].Data.Rows() != 5 {
			t.Errorf("%s: %+v", name, left)
		}
	}
}

func TestSettingsThatAnExampleReplacesAreListed(t *testing.T) {
	f := startOn(t, "four-points")
	f.set("rate", "0.37")
	f.openExample("li-hang")
	if left := f.unsavedWork(); len(left) != 1 || rateOf(left[0].Document) != 0.37 || rateOf(f.doc()) != 1 {
		t.Errorf("%+v", left)
	}
}

func TestLookingAroundListsNothing(t *testing.T) {
	f := startOn(t, "four-points")
	for _, name := range []string{"xor", "li-hang", "letters", "compare-outlier", "and"} {
		f.openExample(name)
		f.seek(2)
	}
	f.do(f.Editor.Clear)
	f.beginLesson(1)
	for range 6 {
		f.must(f.Lessons.Next)
	}
	f = f.restart()
	if len(f.unsavedWork()) != 0 || f.shown.Unsaved {
		t.Errorf("%d are listed, and %q is open", len(f.unsavedWork()), f.doc().Title())
	}
}

func TestRestartsDoNotPushWorkOut(t *testing.T) {
	f := startOn(t, "four-points")
	f.addPoint(2, 5)
	f.pasteTable("7,8,a\n9,1,b")
	for range 5 {
		f = f.restart()
	}
	if left := f.unsavedWork(); len(left) != 1 || left[0].Data.Rows() != 5 || f.doc().Data.Rows() != 2 {
		t.Errorf("%+v", left)
	}
}

func TestUnsavedWorkWaitsWhenOtherWorkIsAskedFor(t *testing.T) {
	f := startOn(t, "four-points")
	f.addPoint(2, 5)
	f.quit()
	f = start(t, f.folder, launch.Options{File: exampleFile(t, "xor")})
	if f.doc().Title() != "XOR" || !strings.Contains(f.shown.Message, "under File, Unsaved work") {
		t.Errorf("%q is open, with the message %q", f.doc().Title(), f.shown.Message)
	}
	f.must(f.Recovery.List)
	if len(f.offered) != 1 || !strings.HasSuffix(f.offered[0].Description, "5 points · Perceptron") {
		t.Fatalf("%+v is offered", f.offered)
	}
	f.must(func() error { return f.Recovery.Restore(f.offered[0]) })
	if f.doc().Data.Rows() != 5 || len(f.unsavedWork()) != 0 {
		t.Errorf("%d points are open, and %d more are listed", f.doc().Data.Rows(), len(f.unsavedWork()))
	}
}

func TestTheUserIsToldWhenNoCopyCanBeKept(t *testing.T) {
	notAFolder := labPath(t)
	writeFile(t, notAFolder, "")
	f := start(t, notAFolder, launch.Options{})
	f.addPoint(2, 5)
	f.until(func() bool { return f.shown.Err != nil })
	wantError(t, f.shown.Err, "save it yourself")
}

func TestWorkThatNoFileHoldsAsItStandsCountsAsUnsaved(t *testing.T) {
	table := filepath.Join(t.TempDir(), "a.csv")
	writeFile(t, table, "1,2,3,x\n4,5,6,y")
	importTable := func(choose func(*Import)) *fixture {
		f := start(t, t.TempDir(), launch.Options{Path: table})
		choose(f.previewed)
		f.do(f.previewed.Open)
		return f
	}
	pasted := startOn(t, "and")
	text, err := exampleFile(t, "xor").Encode()
	if err != nil {
		t.Fatal(err)
	}
	pasted.pasteTable(string(text))
	changedByFlags := launch.Options{File: exampleFile(t, "xor"), Unsaved: true}
	for name, f := range map[string]*fixture{
		"a table with other columns": importTable(func(pending *Import) { pending.SetRole(0, Unused) }),
		"a pasted lab file":          pasted,
		"a file changed by flags":    start(t, t.TempDir(), changedByFlags),
	} {
		points := f.doc().Data.X
		if !f.shown.Unsaved || !slices.Equal(f.kill().doc().Data.X, points) {
			t.Errorf("%s is not kept", name)
		}
	}
	if asGuessed := importTable(func(*Import) {}); asGuessed.shown.Unsaved {
		t.Error("a table that opens the same way again counts as unsaved")
	}
}

func TestWorkThatIsBeingRestoredAlwaysHasACopy(t *testing.T) {
	f := startOn(t, "four-points")
	f.addPoint(2, 5)
	f.openExample("xor")
	f.must(f.Recovery.List)
	if err := f.Recovery.Restore(f.offered[0]); err != nil {
		t.Fatal(err)
	}
	restoring := f.Tasks.current
	<-restoring.done
	if err := f.Tasks.conclude(restoring); err != nil { // with no Refresh after it
		t.Fatal(err)
	}
	if rows := f.kill().doc().Data.Rows(); rows != 5 {
		t.Errorf("%d points came back", rows)
	}
}
