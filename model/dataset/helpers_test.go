package dataset

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"perceptron-lab/model"
)

// cleanTable has nothing in it to trouble a reader. Many tests write it in other ways, and expect cleanData.
const cleanTable = "a,b,kind\n1.5,-2,cat\n0.25,3,dog\n4,1200,cat\n2,0.5,dog\n7,8,dog\n"

var cleanData = &model.Data{
	Features: []string{"a", "b"},
	X:        []float64{1.5, -2, 0.25, 3, 4, 1200, 2, 0.5, 7, 8},
	Class:    []uint8{0, 1, 0, 1, 1},
	Classes:  []string{"cat", "dog"},
}

// cleanWith is the clean table with each old text replaced by the new one after it.
func cleanWith(oldAndNew ...string) string {
	return strings.NewReplacer(oldAndNew...).Replace(cleanTable)
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// readAs reads a file and guesses its features and its label.
func readAs(t *testing.T, file string, dialect Dialect) (*Reading, error) {
	table, err := Read(t.Context(), []byte(file), dialect, nil)
	if err != nil {
		return nil, err
	}
	return table.Choose(Choice{})
}

func mustParse(t *testing.T, file string, choice Choice) *Reading {
	t.Helper()
	reading, err := Parse(file, choice)
	if err != nil {
		t.Fatalf("%.200q: %v", file, err)
	}
	return reading
}

func checkEqual[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func checkReadsClean(t *testing.T, file string, dialect Dialect) {
	t.Helper()
	reading, err := readAs(t, file, dialect)
	must(t, err)
	checkEqual(t, "the data", reading.Data, cleanData)
}

func checkCause(t *testing.T, input string, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("%.60q: the error is %v, but should name %q", input, err, cause)
	}
}

// refusal is a file that cannot be read, and some words of the error.
type refusal struct{ file, cause string }

func checkRefused(t *testing.T, refusals []refusal) {
	t.Helper()
	for _, r := range refusals {
		_, err := Parse(r.file, Choice{})
		checkCause(t, r.file, err, r.cause)
	}
}

// checkRefusedOrSound accepts an error, or data that a learner can use.
func checkRefusedOrSound(t *testing.T, file string) {
	reading, err := Parse(file, Choice{})
	if err != nil {
		return
	}
	data := reading.Data
	isUnusable := func(x float64) bool { return math.IsNaN(x) || math.Abs(x) > model.MaxMagnitude }
	numbersAreSound := len(data.X) == data.Rows()*len(data.Features) && !slices.ContainsFunc(data.X, isUnusable)
	classesAreSound := len(data.Classes) >= 2 && int(slices.Max(data.Class)) < len(data.Classes)
	if !numbersAreSound || !classesAreSound {
		t.Errorf("%q gave %+v", file, data)
	}
}

// mangle overwrites up to maxChanges of a text's bytes with some of the given ones.
func mangle(random *rand.Rand, text string, maxChanges int, with string) string {
	mangled := []byte(text)
	for range 1 + random.IntN(maxChanges) {
		at := random.IntN(len(mangled))
		mangled[at] = with[random.IntN(len(with))]
	}
	return string(mangled)
}
