package lesson

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"perceptron-lab/model/analysis"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

func sceneAt(t *testing.T, place lab.Cursor) Scene {
	t.Helper()
	runs, err := place.Runs()
	if err != nil {
		t.Fatal(err)
	}
	s := Scene{Doc: place.Document}
	for i, run := range runs {
		run.Finish()
		facts, _ := analysis.Analyze(t.Context(), run.Learner)
		s.Snapshots, s.Facts = append(s.Snapshots, explain.SnapshotAt(run, place.Trials[i].Settings.Notation, place.Step)), append(s.Facts, facts)
	}
	return s
}

var figures = regexp.MustCompile(`\d+(\.\d+)?`)

// figuresIn is the numbers in a text, but for the smallest, which either language may spell out.
func figuresIn(text string) []string {
	all := slices.DeleteFunc(figures.FindAllString(text, -1), func(n string) bool { return n == "0" || n == "1" })
	slices.Sort(all)
	return all
}

func TestEveryLessonsClaimsHoldInBothLanguages(t *testing.T) {
	for _, l := range Builtin() {
		if err := l.Prepare(testViews); err != nil {
			t.Fatal(l.Title, err)
		}
		for i, page := range l.Pages {
			after := sceneAt(t, page.After())
			if broken := append(page.Claims.Broken(after), page.Until.Broken(after)...); broken != nil {
				t.Errorf("%s, page %d: in fact %v", l.Title, i+1, broken)
			}
			if page.Until != nil && page.Until.Broken(sceneAt(t, page.Scene())) == nil {
				t.Errorf("%s, page %d waits for nothing", l.Title, i+1)
			}
			for _, text := range []Text{l.Title, page.Text, page.Then} {
				en, zh := text[i18n.English], text[i18n.Chinese]
				if (en == "") != (zh == "") || !slices.Equal(figuresIn(en), figuresIn(zh)) {
					t.Errorf("%s, page %d: %q has other figures than %q", l.Title, i+1, zh, en)
				}
			}
		}
	}
}

const own = `title = "Mine"
[[page]]
text = "Run it."
table = "0,0,a\n1,1,b"
settings = { rate = 0.5 }
until = { status = "converged" }`

func TestALecturersLessonIsReadOrItsFaultNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"", "", ""},
		{"until", "when", "when"},
		{"status", "state", "state"},
		{"converged", "convergd", "settled"},
		{"0.5", "-1", "page 1: Rate"},
		{`title = "Mine"`, "format = 3", "format 3"},
		{"table", "#", "first page"},
		{`"Run it."`, `"Run`, "line 3"},
	} {
		l, err := Read([]byte(strings.Replace(own, c[0], c[1], 1)))
		if err == nil {
			err = l.Prepare(testViews)
		}
		if (err == nil) != (c[2] == "") || (err != nil && !strings.Contains(err.Error(), c[2])) {
			t.Errorf("with %s: %v", c[1], err)
		}
	}
}

// The figures are those that release 0.1.0 gave for these pages.
func TestAFormat1LessonTakesTheStepsThatItTook(t *testing.T) {
	const pages = `
[[page]]
example = "four-points"
settings = { rule = "adaline" }
do = { speed = 1000 }
claims = { status = "settled", epoch = 824, rate = "0.020" }
[[page]]
example = "iris-virginica"
do = { settings = { rule = "adaline" }, step = "end" }
claims = { status = "settled", wrong = 44, order = "cyclic" }`
	for head, holds := range map[string]bool{"": true, "format = 1": true, "format = 2": false} {
		l, err := Read([]byte(head + pages))
		if err == nil {
			err = l.Prepare(testViews)
		}
		if err != nil {
			t.Fatal(err)
		}
		for i, page := range l.Pages {
			if broken := page.Claims.Broken(sceneAt(t, page.After())); (broken == nil) != holds {
				t.Errorf("%q, page %d: in fact %v", head, i+1, broken)
			}
		}
	}
}

func TestAFormat1TableGivesThePointsThatItGave(t *testing.T) {
	const page = "\n[[page]]\ntable = \"1,0,5,a\\n2,1,4,b\\n3,0,2,a\\n4,1,1,b\\n5,1,3,b\""
	for format, features := range map[string]int{"format = 1": 3, "format = 2": 2} {
		l, err := Read([]byte(format + page))
		if err == nil {
			err = l.Prepare(testViews)
		}
		if err != nil || len(l.Pages[0].Scene().Data.Features) != features {
			t.Errorf("%s: %+v, %v", format, l, err)
		}
	}
}

var testViews = []View{"table", "errors", "weights", "network", "why", "inputs", "hand", "predict", "settings"}
