package explain_test

import (
	"bufio"
	"errors"
	"strings"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

// exercise is a run, and the way in which it is written down.
type exercise struct {
	*model.Run
	notation explain.Notation
}

func (e exercise) at(step int) *explain.Snapshot { return explain.SnapshotAt(e.Run, e.notation, step) }

func (e exercise) ending() explain.Ending { return e.notation.Ending(e.Learner, e.Finish(), "") }

func openExample(t *testing.T, name string) *lab.Document {
	t.Helper()
	doc, err := lab.OpenExample(name)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func runOf(t *testing.T, doc *lab.Document) exercise {
	t.Helper()
	learner, err := doc.Learner(0)
	if err != nil {
		t.Fatal(err)
	}
	return exercise{Run: model.NewRun(learner), notation: doc.Trials[0].Settings.Notation}
}

// run takes an example's name, and settings as name=value with spaces between them.
func run(t *testing.T, example, settings string) exercise {
	t.Helper()
	values := lab.Values{}
	for setting := range strings.FieldsSeq(settings) {
		name, value, _ := strings.Cut(setting, "=")
		values[name] = value
	}
	doc, err := openExample(t, example).Set(0, values)
	if err != nil {
		t.Fatal(err)
	}
	return runOf(t, doc)
}

func written(w explain.Working) string {
	text := w.Headline + "\n" + w.Given + "\n"
	for _, line := range w.Lines {
		text += line.BeforeValue() + line.Value + "\n"
	}
	return text + strings.Join(w.Notes, "\n")
}

func wantParts(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in\n%s", part, text)
		}
	}
}

func printed(t *testing.T, write func(*bufio.Writer) error) string {
	t.Helper()
	var text strings.Builder
	out := bufio.NewWriter(&text)
	if err := errors.Join(write(out), out.Flush()); err != nil {
		t.Fatal(err)
	}
	return text.String()
}
