package lab

import (
	"bufio"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/atomicfile"
	"perceptron-lab/model/dataset"
)

func steps(t *testing.T, place Cursor) (all []model.Step) {
	t.Helper()
	runs, err := place.Runs()
	if err != nil {
		t.Fatal(err)
	}
	for _, run := range runs {
		all = append(all, run.Seek(0), run.Seek(3), run.Seek(200), run.Seek(math.MaxInt))
	}
	return all
}

func TestEveryExampleReplaysExactlyFromItsFile(t *testing.T) {
	for _, example := range Examples() {
		doc, err := OpenExample(example.Name)
		if err != nil {
			t.Fatal(err)
		}
		learner, _ := doc.Learner(0)
		warmStart := &model.InitialState{FeatureMap: learner.FeatureMap, Weights: model.NewRun(learner).Seek(7).After}
		for _, doc := range []*Document{doc, doc.WithPoints(dataset.Remove(doc.Data, 0), []*model.InitialState{warmStart})} {
			saved := &File{Cursor: Cursor{doc, 3, 1}}
			text, err := saved.Encode()
			if err != nil {
				t.Fatal(err)
			}
			read, err := Decode(text)
			if err != nil {
				t.Fatalf("%s: %v", example.Name, err)
			}
			sameSettings := slices.EqualFunc(read.Trials, doc.Trials, func(a, b Trial) bool { return reflect.DeepEqual(a.Settings, b.Settings) })
			if !sameSettings || !reflect.DeepEqual(steps(t, read.Cursor), steps(t, saved.Cursor)) {
				t.Errorf("%s: %+v, want %+v", example.Name, read.Trials, doc.Trials)
			}
		}
	}
}

func version1(tb testing.TB) []byte {
	text, err := os.ReadFile("testdata/version-1.plab")
	if err != nil {
		tb.Fatal(err)
	}
	return text
}

// The sample is Li Hang's example, which ends at (−3, 1, 1), beside an ADALINE that was carried over an edit.
func TestVersion1OpensWhole(t *testing.T) {
	file, err := Decode(version1(t))
	if err != nil {
		t.Fatal(err)
	}
	got := steps(t, file.Cursor)
	if !got[2].After.Equal(model.Weights{{-3, 1, 1}}) || !got[4].After.Equal(model.Weights{{0.5, -0.25, 0.125}}) ||
		file.Step != 5 || file.View.Width != 6 || file.Trials[0].Settings.Book != "li-hang" || file.Data.Classes[1] != "正" {
		t.Errorf("%+v: %+v", file, got)
	}
}

func TestABadFileNamesItsFault(t *testing.T) {
	for _, c := range [][3]string{
		{`"version": 1`, `"version": 3, "title": 7`, "newer"},
		{`"format": "perceptron-lab"`, `"format": "other"`, "not a lab file"},
		{`[4, 3, 1]`, `[4, null, 1]`, "point 2"},
		{`[4, 3, 1]`, `[4, 3, 2]`, "point 2"},
		{`"rate": "1"`, `"rate": "-1"`, "Rate"},
		{`0.125`, `0.125, 1`, "start weights"},
		{`"position": 5`, `"position": -5`, "position"},
		{`"points"`, `"dots"`, "points"},
	} {
		if _, err := Decode([]byte(strings.Replace(string(version1(t)), c[0], c[1], 1))); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s: %v", c[1], err)
		}
	}
}

// checkDecode accepts a refusal, or a file that trains and can be saved again.
func checkDecode(t *testing.T, text []byte) {
	file, err := Decode(text)
	if err != nil {
		return
	}
	steps(t, file.Cursor)
	again, err := file.Encode()
	if err == nil {
		_, err = Decode(again)
	}
	if err != nil {
		t.Errorf("%s: %v", text, err)
	}
}

func TestMangledFilesAreRefusedOrWork(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 1))
	for range 3000 {
		text := version1(t)
		text[random.IntN(len(text))] = "0123456789-e.,[]{}\" "[random.IntN(20)]
		checkDecode(t, text)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(version1(f))
	f.Fuzz(checkDecode)
}

func TestAFailedWriteLeavesTheOldFileWhole(t *testing.T) {
	folder := t.TempDir()
	path, full := filepath.Join(folder, "a.plab"), errors.New("no space left")
	write := func(text string, err error) error {
		return atomicfile.Write(t.Context(), path, func(out *bufio.Writer) error {
			out.WriteString(text)
			return err
		})
	}
	first, second := write("old", nil), write(strings.Repeat("new", 100_000), full)
	text, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(folder); first != nil || !errors.Is(second, full) || string(text) != "old" || len(entries) != 1 {
		t.Errorf("%v, %v, %.10q, %v", first, second, text, entries)
	}
}

func openSample(t *testing.T, name string) *File {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	file, err := Decode(text)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func verdictOf(t *testing.T, doc *Document, values Values) *model.Verdict {
	t.Helper()
	doc, err := doc.Set(0, values)
	if err != nil {
		t.Fatal(err)
	}
	l, err := doc.Learner(0)
	if err != nil {
		t.Fatal(err)
	}
	return model.NewRun(l).Finish()
}

// Release 0.1.0 saved these files with every setting at its default, and printed these figures for them.
func TestVersion1TakesTheStepsThatItTook(t *testing.T) {
	for _, c := range []struct {
		name   string
		values Values
		steps  int
		bias   float64
		status model.Status
	}{
		{"version-1-clicked.plab", nil, 6288, -3.08631295295, model.Stalled},
		{"version-1-clicked.plab", Values{"epochs": "30"}, 480, -0.533593906539, model.Limit},
		{"version-1-marks.plab", nil, 16000, -147.2, model.Limit},
	} {
		old := openSample(t, c.name)
		text, err := old.Encode()
		if err != nil {
			t.Fatal(err)
		}
		savedAgain, err := Decode(text)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range []*File{old, savedAgain} {
			v := verdictOf(t, file.Document, c.values)
			if v.Steps != c.steps || math.Abs(v.Weights[0][0]-c.bias) > 1e-10 || v.Status != c.status {
				t.Errorf("%+v: %+v", c, v)
			}
		}
	}
}

func TestOldWorkGetsTheNewDefaultsOnceItIsChanged(t *testing.T) {
	for _, name := range []string{"version-1-clicked.plab", "version-1-marks.plab"} {
		doc := openSample(t, name).Document
		edited := doc.WithPoints(dataset.Remove(doc.Data, 0), nil)
		for _, v := range []*model.Verdict{verdictOf(t, doc, AllAutomatic()), verdictOf(t, edited, nil)} {
			if v.Wrong > 0 || (v.Status != model.Settled && v.Status != model.Converged) {
				t.Errorf("%s: %+v", name, v)
			}
		}
	}
}

func TestASavedChoiceOverridesWhatTheProgramWouldChoose(t *testing.T) {
	doc, err := OpenExample("apart")
	if err != nil {
		t.Fatal(err)
	}
	text, err := FileOf(doc).Encode()
	if err != nil {
		t.Fatal(err)
	}
	file, err := Decode([]byte(strings.NewReplacer(`"order": "mixed"`, `"order": "cyclic"`, `"rate": 0.1`, `"rate": 0.7`).Replace(string(text))))
	if err != nil {
		t.Fatal(err)
	}
	if l, _ := file.Learner(0); l.Rate != 0.7 || l.Settings.Order.Kind != model.Cyclic {
		t.Errorf("%+v", l.Settings)
	}
	if _, err := Decode([]byte(strings.Replace(string(text), `"rate": 0.1`, `"rate": 0`, 1))); err == nil {
		t.Error("a chosen rate of 0 was taken")
	}
}

// The sample's start is not its settings' own, so it is kept only while its checks are worked out as they were.
func TestVersion2KeepsItsStartAndItsChoice(t *testing.T) {
	trial := openSample(t, "version-2.plab").Trials[0]
	if trial.WarmStart == nil || !trial.WarmStart.Weights.Equal(model.Weights{{0.8, 0.25, -0.37}}) || trial.Chosen == nil {
		t.Errorf("%+v", trial)
	}
}
