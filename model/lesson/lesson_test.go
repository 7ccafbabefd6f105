package lesson

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

var testViews = []View{"table", "errors", "weights", "network", "why", "inputs", "hand", "predict", "settings"}

func readAndPrepare(text string) (*Lesson, error) {
	lesson, err := Read([]byte(text))
	if err != nil {
		return nil, err
	}
	return lesson, lesson.Prepare(testViews)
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

const lecturersLesson = `title = "Mine"
[[page]]
text = "Run it."
table = "0,0,a\n1,1,b"
settings = { rate = 0.5 }
show = "table"
until = { status = "converged" }`

func TestALecturersLessonIsReadOrItsFaultNamed(t *testing.T) {
	if _, err := readAndPrepare(lecturersLesson); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ good, bad, mention string }{
		{good: "until", bad: "when", mention: "when"},
		{good: "status", bad: "state", mention: "state"},
		{good: "converged", bad: "convergd", mention: "settled"},
		{good: "0.5", bad: "-1", mention: "page 1: Rate"},
		{good: `title = "Mine"`, bad: "format = 3", mention: "format 3"},
		{good: "table", bad: "#", mention: "first page"},
		{good: `"table"`, bad: `"chart"`, mention: "not one of table errors weights"},
		{good: `"Run it."`, bad: `"Run`, mention: "line 3"},
	} {
		_, err := readAndPrepare(strings.Replace(lecturersLesson, c.good, c.bad, 1))
		if err == nil || !strings.Contains(err.Error(), c.mention) {
			t.Errorf("with %s: %v", c.bad, err)
		}
	}
}

func TestAPageStaysAtTheLastOnesStepUnlessItChangesTheRun(t *testing.T) {
	lesson, err := readAndPrepare(`format = 2
[[page]]
example = "and"
do = { step = 5 }
[[page]]
settings = { bias = "threshold" }
[[page]]
settings = { rate = 1 }`)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []int{0, 5, 0} {
		if got := lesson.Pages[i].Scene().Step; got != want {
			t.Errorf("page %d begins at step %d, want %d", i+1, got, want)
		}
	}
}

// Li Hang's example 2.1 ends at (−3, 1, 1), after 7 updates. Its longest input is (1, 4, 3), so R = √26 = 5.099….
func TestAClaimHoldsToAsManyDecimalsAsItHas(t *testing.T) {
	end := sceneAt(t, lab.Cursor{Document: exercise(t, "li-hang", nil), Step: math.MaxInt})
	for name, values := range map[string]map[Value]bool{
		"radius":    {"5": true, "5.1": true, "5.099": true, "5.09": false, "5.100": false},
		"updates":   {"7": true, ">=7": true, ">=8": false, "seven": false},
		"weights":   {"-3,1,1": true, "(-3 1 1)": true, "-3,1": false, "3,1,1": false},
		"book":      {"li-hang": true, "hagan": false},
		"b-updates": {"7": false}, // there is no second learner
	} {
		for value, want := range values {
			if broken := (Claims{name: value}).Broken(end); (broken == nil) != want {
				t.Errorf("%s = %s: in fact %v", name, value, broken)
			}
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
		l, err := readAndPrepare(head + pages)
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
		l, err := readAndPrepare(format + page)
		if err != nil || len(l.Pages[0].Scene().Data.Features) != features {
			t.Errorf("%s: %+v, %v", format, l, err)
		}
	}
}
