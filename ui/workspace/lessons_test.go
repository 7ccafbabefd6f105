package workspace

import (
	"cmp"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"perceptron-lab/model/lesson"
	"perceptron-lab/plotting/views"
)

func (f *fixture) beginLesson(index int) {
	f.t.Helper()
	f.must(func() error { return f.Lessons.Begin(lesson.Builtin()[index]) })
}

// demonstrate has the page done, and does not wait for a run that plays.
func (f *fixture) demonstrate() {
	next := func() { f.Report(f.Lessons.Next()) }
	f.Do(next)
	f.until(f.Playback.upToDate)
	if f.shown.Frame.Playing && !f.shown.Lesson.Done {
		f.Do(next)
	}
	f.settle()
}

func TestAClickerGivesEveryLessonAndThenTheWorkBack(t *testing.T) {
	f := startOn(t, "and")
	f.addPoint(0.4, 0.4)
	f.seek(3)
	f.do(func() { f.View.Zoom(2) })
	f.do(func() { f.View.OpenTab(views.Network) })
	before := f.shown
	f.beginLesson(0)
	given := map[*lesson.Lesson]bool{}
	for f.shown.Lesson != nil {
		if f.shown.Lesson.Page().Do != nil {
			f.demonstrate()
		}
		progress := f.shown.Lesson
		if !progress.Done || progress.OffScript {
			t.Fatalf("%s, page %d is still waiting", progress.Lesson.Title, progress.PageIndex+1)
		}
		given[progress.Lesson] = true
		f.must(f.Lessons.Next)
	}
	after := f.shown
	sameView := after.Options.Limits == before.Options.Limits && after.Tab == views.Network
	if after.Document != before.Document || after.Frame.Position != 3 || !sameView || !after.CanUndo {
		t.Errorf("the work came back as %+v", after)
	}
	if len(given) != len(lesson.Builtin()) {
		t.Errorf("%d lessons were given", len(given))
	}
}

func TestALessonDoesNotQuoteItsNumbersOfAnotherLearner(t *testing.T) {
	f := startOn(t, "and")
	f.beginLesson(1)
	f.set("rule", "adaline")
	f.seek(2)
	if !f.shown.Lesson.OffScript {
		t.Error("it would say that nothing changed")
	}
}

func TestBackBeginsAPageAgainBeforeItTurnsBack(t *testing.T) {
	f := startOn(t, "and")
	f.beginLesson(1)
	f.demonstrate()
	f.must(f.Lessons.Next)
	f.demonstrate()
	for _, want := range []int{1, 0, 0} {
		f.do(f.Lessons.Back)
		if progress := f.shown.Lesson; progress.PageIndex != want || progress.Done {
			t.Errorf("it came to %+v, not to page %d", progress, want)
		}
	}
}

func TestAPageOpensWhatItShows(t *testing.T) {
	f := startOn(t, "and")
	for show, isOpen := range map[string]func(*State) bool{
		"":         func(s *State) bool { return s.Page == StepsPage && !s.HasTabs() },
		"errors":   func(s *State) bool { return s.OnTab(views.Errors) },
		"why":      func(s *State) bool { return s.OnTab(views.Why) && s.MainView() == views.Proof },
		"inputs":   func(s *State) bool { return s.MainView() == views.Inputs },
		"hand":     func(s *State) bool { return s.Page == HandPage },
		"predict":  func(s *State) bool { return s.Page == PredictPage },
		"settings": func(s *State) bool { return s.Page == SettingsPage },
	} {
		path := filepath.Join(t.TempDir(), "own.toml")
		writeFile(t, path, "format = 2\n[[page]]\nexample = 'xor-product'\nshow = '"+show+"'")
		err := f.openPath(path)
		if err != nil || !isOpen(f.shown) {
			t.Errorf("%q gave %v and %+v", show, err, f.shown.ViewState)
		}
	}
}

func TestALessonsCurvesStopAtTheStepOnShow(t *testing.T) {
	f := startOn(t, "and")
	f.beginLesson(1)
	if shown := f.shown.Scene().Curves[0]; !reflect.DeepEqual(shown, f.shown.Frame.Curves[0].Upto(0)) {
		t.Errorf("before the first step they are %+v", shown)
	}
}

func TestWhatIsDoneOnALessonsPageOutlastsThePageAndAKill(t *testing.T) {
	for name, next := range map[string]func(*fixture) *fixture{
		"the next page": func(f *fixture) *fixture {
			f.do(func() { f.Lessons.openPage(f.shown.Lesson.Lesson, 1) })
			return f
		},
		"a kill": (*fixture).kill,
	} {
		f := startOn(t, "xor")
		f.beginLesson(1)
		f.addPoint(77, 5)
		left := next(f).unsavedWork()
		if len(left) != 1 || !slices.Contains(left[0].Data.X, 77) {
			t.Errorf("%s: %+v", name, left)
		}
	}
}

func TestTheLastEditBeforeALessonOutlastsAKill(t *testing.T) {
	f := startOn(t, "xor")
	f.must(func() error {
		return cmp.Or(f.Editor.AddTypedPoint("77, 5"), f.Lessons.Begin(lesson.Builtin()[1]))
	})
	if points := f.kill().doc().Data.X; !slices.Contains(points, 77) {
		t.Errorf("%v came back", points)
	}
}

func TestOpeningOtherWorkEndsALessonAndListsItsPageOnce(t *testing.T) {
	f := startOn(t, "xor")
	f.beginLesson(1)
	f.addPoint(77, 5)
	f.openExample("or")
	if f.shown.Lesson != nil || f.doc().Title() != "OR" {
		t.Errorf("%q is open, in the lesson %+v", f.doc().Title(), f.shown.Lesson)
	}
	left := f.restart().unsavedWork()
	if len(left) != 1 || !slices.Contains(left[0].Data.X, 77) {
		t.Errorf("%+v", left)
	}
}
