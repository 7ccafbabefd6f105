package lab

import (
	"strings"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
)

func mustOpen(t *testing.T, example string) *Document {
	t.Helper()
	doc, err := OpenExample(example)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func mustRead(t *testing.T, table string) *Document {
	t.Helper()
	reading, err := dataset.Parse(table, dataset.Choice{})
	if err != nil {
		t.Fatal(err)
	}
	return FromReading("table", reading)
}

// mustSet changes settings of the first trial.
func mustSet(t *testing.T, doc *Document, values Values) *Document {
	t.Helper()
	changed, err := doc.Set(0, values)
	if err != nil {
		t.Fatal(err)
	}
	return changed
}

func mustCompare(t *testing.T, doc *Document, values Values) *Document {
	t.Helper()
	compared, err := doc.Compare(values)
	if err != nil {
		t.Fatal(err)
	}
	return compared
}

func mustPrepare(t *testing.T, doc *Document, trial int) *model.Learner {
	t.Helper()
	learner, err := doc.Learner(trial)
	if err != nil {
		t.Fatal(err)
	}
	return learner
}

func mustEncode(t *testing.T, file *File) string {
	t.Helper()
	text, err := file.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func mustDecode(t *testing.T, text string) *File {
	t.Helper()
	file, err := Decode([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// wantSettings fails unless a trial has these settings.
func wantSettings(t *testing.T, trial Trial, want Values) {
	t.Helper()
	for name, value := range want {
		if got := trial.Settings.Text(name); got != value {
			t.Errorf("%s is %q, want %q", name, got, value)
		}
	}
}

// wantError fails unless there is an error that mentions something.
func wantError(t *testing.T, err error, mention string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), mention) {
		t.Errorf("the error is %v, want one with %q", err, mention)
	}
}
