package lab

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
)

func readSample(tb testing.TB, name string) string {
	tb.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

func openSample(t *testing.T, name string) *File {
	t.Helper()
	return mustDecode(t, readSample(t, name))
}

// someSteps are the start, the end and two steps between, of each run.
func someSteps(t *testing.T, cursor Cursor) (steps []model.Step) {
	t.Helper()
	runs, err := cursor.Runs()
	if err != nil {
		t.Fatal(err)
	}
	for _, run := range runs {
		steps = append(steps, run.Seek(0), run.Seek(3), run.Seek(200), run.Seek(math.MaxInt))
	}
	return steps
}

func verdictOf(t *testing.T, doc *Document, values Values) *model.Verdict {
	t.Helper()
	return model.NewRun(mustPrepare(t, mustSet(t, doc, values), 0)).Finish()
}

func TestEveryExampleReplaysExactlyFromItsFile(t *testing.T) {
	sameSettings := func(a, b Trial) bool { return reflect.DeepEqual(a.Settings, b.Settings) }
	for _, example := range Examples() {
		original := mustOpen(t, example.Name)
		learner := mustPrepare(t, original, 0)
		warmStart := &model.InitialState{FeatureMap: learner.FeatureMap, Weights: model.NewRun(learner).Seek(7).After}
		edited := original.WithPoints(dataset.Remove(original.Data, 0), []*model.InitialState{warmStart})
		for _, doc := range []*Document{original, edited} {
			saved := Cursor{Document: doc, Step: 3, Extensions: 1}
			read := mustDecode(t, mustEncode(t, &File{Cursor: saved}))
			if !slices.EqualFunc(read.Trials, doc.Trials, sameSettings) {
				t.Errorf("%s: %+v, want %+v", example.Name, read.Trials, doc.Trials)
			}
			if read.Step != saved.Step || !reflect.DeepEqual(someSteps(t, read.Cursor), someSteps(t, saved)) {
				t.Errorf("%s takes other steps", example.Name)
			}
		}
	}
}

func TestASavedFileIsKnownByItsNameOrItsContent(t *testing.T) {
	path := filepath.Join(t.TempDir(), "work.txt")
	if err := FileOf(mustOpen(t, "and")).Save(t.Context(), path); err != nil {
		t.Fatal(err)
	}
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if file := mustDecode(t, string(content)); file.Data.Rows() != 4 || file.Checksum != ChecksumOf(content) {
		t.Errorf("it reads back as %+v", file)
	}
	table := []byte("x1,x2,class")
	if !IsFile(path, content) || !IsFile("work.PLAB", table) || IsFile(path, table) {
		t.Error("a lab file and a table are not told apart")
	}
}

// The sample is Li Hang's example, which ends at (−3, 1, 1), beside an ADALINE with a warm start.
func TestVersion1OpensWhole(t *testing.T) {
	file := openSample(t, "version-1.plab")
	if end := verdictOf(t, file.Document, nil).Weights; !end.Equal(model.Weights{{-3, 1, 1}}) {
		t.Errorf("the perceptron ends at %v", end)
	}
	if start := mustPrepare(t, file.Document, 1).Weights; !start.Equal(model.Weights{{0.5, -0.25, 0.125}}) {
		t.Errorf("the ADALINE starts at %v", start)
	}
	wantSettings(t, file.Trials[0], Values{"book": "li-hang"})
	if file.Step != 5 || file.View.Width != 6 || file.Data.Classes[1] != "正" {
		t.Errorf("%+v", file)
	}
}

func TestABadFileNamesItsFault(t *testing.T) {
	for _, c := range []struct{ good, bad, mention string }{
		{good: `"version": 1`, bad: `"version": 3, "title": 7`, mention: "newer"},
		{good: `"format": "perceptron-lab"`, bad: `"format": "other"`, mention: "not a lab file"},
		{good: `[4, 3, 1]`, bad: `[4, null, 1]`, mention: "point 2"},
		{good: `[4, 3, 1]`, bad: `[4, 3, 2]`, mention: "point 2"},
		{good: `"rate": "1"`, bad: `"rate": "-1"`, mention: "Rate"},
		{good: `0.125`, bad: `0.125, 1`, mention: "start weights"},
		{good: `"position": 5`, bad: `"position": -5`, mention: "position"},
		{good: `"points"`, bad: `"dots"`, mention: "points"},
	} {
		text := strings.Replace(readSample(t, "version-1.plab"), c.good, c.bad, 1)
		_, err := Decode([]byte(text))
		wantError(t, err, c.mention)
	}
}

func TestAViewMustShowFeaturesThatThereAre(t *testing.T) {
	for _, c := range []struct {
		features int
		axes     [2]int
		fits     bool
	}{
		{features: 3, axes: [2]int{2, 0}, fits: true},
		{features: 1, axes: [2]int{0, -1}, fits: true},
		{features: 2, axes: [2]int{0, -1}},
		{features: 2, axes: [2]int{1, 1}},
		{features: 2, axes: [2]int{0, 2}},
		{features: 2, axes: [2]int{2, 0}},
	} {
		view := &View{Width: 1, Height: 1, Axes: c.axes}
		if view.fits(&model.Data{Features: make([]string, c.features)}) != c.fits {
			t.Errorf("wrong about %+v", c)
		}
	}
}

// checkDecode accepts a refusal, or a file that trains and can be saved again.
func checkDecode(t *testing.T, text []byte) {
	file, err := Decode(text)
	if err != nil {
		return
	}
	someSteps(t, file.Cursor)
	again, err := file.Encode()
	if err == nil {
		_, err = Decode(again)
	}
	if err != nil {
		t.Errorf("%s: %v", text, err)
	}
}

func TestMangledFilesAreRefusedOrWork(t *testing.T) {
	const characters = "0123456789-e.,[]{}\" "
	random := rand.New(rand.NewPCG(6, 1))
	sample := readSample(t, "version-1.plab")
	for range 3000 {
		text := []byte(sample)
		text[random.IntN(len(text))] = characters[random.IntN(len(characters))]
		checkDecode(t, text)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(readSample(f, "version-1.plab")))
	f.Fuzz(checkDecode)
}

// Release 0.1.0 saved these files with every setting at its default, and printed these figures for them.
func TestVersion1TakesTheStepsThatItTook(t *testing.T) {
	const clicked, marks = "version-1-clicked.plab", "version-1-marks.plab"
	for _, c := range []struct {
		sample string
		values Values
		steps  int
		bias   float64
		status model.Status
	}{
		{sample: clicked, steps: 6288, bias: -3.08631295295, status: model.Stalled},
		{sample: clicked, values: Values{"epochs": "30"}, steps: 480, bias: -0.533593906539, status: model.Limit},
		{sample: marks, steps: 16000, bias: -147.2, status: model.Limit},
	} {
		old := openSample(t, c.sample)
		savedAgain := mustDecode(t, mustEncode(t, old))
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
	doc := savedAndEdited(t, "apart", `"order": "mixed"`, `"order": "cyclic"`, `"rate": 0.1`, `"rate": 0.7`)
	if l := mustPrepare(t, doc, 0); l.Rate != 0.7 || l.Settings.Order.Kind != model.Cyclic {
		t.Errorf("%+v", l.Settings)
	}
	text := mustEncode(t, FileOf(mustOpen(t, "apart")))
	_, err := Decode([]byte(strings.Replace(text, `"rate": 0.1`, `"rate": 0`, 1)))
	wantError(t, err, "chosen rate")
}

// The sample's start is not its settings' own, so it is kept only while its checks are worked out as they were.
func TestVersion2KeepsItsStartAndItsChoice(t *testing.T) {
	trial := openSample(t, "version-2.plab").Trials[0]
	if trial.WarmStart == nil || trial.Chosen == nil {
		t.Fatalf("%+v", trial)
	}
	if start := trial.WarmStart.Weights; !start.Equal(model.Weights{{0.8, 0.25, -0.37}}) {
		t.Errorf("it starts from %v", start)
	}
}
