package lesson

import (
	"bufio"
	"errors"
	"strings"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

// exercise is an example with some settings changed.
func exercise(t *testing.T, example string, values lab.Values) *lab.Document {
	t.Helper()
	doc, err := lab.OpenExample(example)
	if err == nil {
		doc, err = doc.Set(0, values)
	}
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func settingsWith(t *testing.T, values lab.Values) lab.Settings {
	t.Helper()
	settings, err := lab.Defaults().With(values)
	if err != nil {
		t.Fatal(err)
	}
	return settings
}

func mustMakeExercises(t *testing.T, settings lab.Settings, count int) []*lab.Document {
	t.Helper()
	exercises, err := Exercises(t.Context(), settings, count)
	if err != nil {
		t.Fatal(settings.Book, settings.Rule, err)
	}
	return exercises
}

func runOf(t *testing.T, doc *lab.Document) *model.Run {
	t.Helper()
	learner, err := doc.Learner(0)
	if err != nil {
		t.Fatal(err)
	}
	return model.NewRun(learner)
}

func sceneAt(t *testing.T, cursor lab.Cursor) Scene {
	t.Helper()
	runs, err := cursor.Runs()
	if err != nil {
		t.Fatal(err)
	}
	scene := Scene{Doc: cursor.Document}
	for i, run := range runs {
		run.Finish()
		facts, err := analysis.Analyze(t.Context(), run.Learner)
		if err != nil {
			t.Fatal(err)
		}
		notation := cursor.Trials[i].Settings.Notation
		scene.Snapshots = append(scene.Snapshots, explain.SnapshotAt(run, notation, cursor.Step))
		scene.Facts = append(scene.Facts, facts)
	}
	return scene
}

func snapshotAt(t *testing.T, doc *lab.Document, step int) *explain.Snapshot {
	t.Helper()
	return sceneAt(t, lab.Cursor{Document: doc, Step: step}).Snapshots[0]
}

// ownTable is the program's table of a run, as a student would copy it: without Markdown's escapes.
func ownTable(t *testing.T, doc *lab.Document, format explain.Format) string {
	t.Helper()
	var text strings.Builder
	out := bufio.NewWriter(&text)
	err := doc.Trials[0].Settings.WriteTable(out, runOf(t, doc), explain.Steps, format)
	if err := errors.Join(err, out.Flush()); err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(text.String(), `\`, "")
}

// check marks a student's table.
func check(t *testing.T, doc *lab.Document, text string) Result {
	t.Helper()
	table, err := ReadAnswers(t.Context(), []byte(text), dataset.Dialect{})
	if err != nil {
		t.Fatal(text, err)
	}
	result, err := Check(t.Context(), lab.Cursor{Document: doc}, 0, table)
	if err != nil {
		t.Fatal(text, err)
	}
	return result
}

func wantVerdict(t *testing.T, doc *lab.Document, table string, want Verdict) {
	t.Helper()
	if result := check(t, doc, table); result.Verdict != want {
		t.Errorf("%q is %s, want %s: %s", table, result.Verdict, want, result.Working().Text())
	}
}
