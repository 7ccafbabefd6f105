package views

import (
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"

	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
	"perceptron-lab/model/ruletest"
	"perceptron-lab/plotting"
)

var page = vg.Rectangle{Max: vg.Point{X: 700, Y: 560}}

func documentOf(t *testing.T, example string, values lab.Values) *lab.Document {
	t.Helper()
	doc, err := lab.OpenExample(example)
	if err == nil && values != nil {
		doc, err = doc.Set(0, values)
	}
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func withSigmoid(doc *lab.Document) *lab.Document {
	doc.Trials[0].Settings.Rule = ruletest.Sigmoid
	doc.Trials[0].Settings.Targets = model.Binary
	doc.Trials[0].Settings.AtZero = model.Positive
	return doc
}

// sceneOf has all that any view needs, for the run up to a step.
func sceneOf(t *testing.T, doc *lab.Document, step int) *Scene {
	t.Helper()
	runs, err := lab.FileOf(doc).Runs()
	if err != nil {
		t.Fatal(err)
	}
	s := &Scene{
		Name:        doc.Name,
		AreLetters:  dataset.AreLetters(doc.Data),
		Options:     FirstOptions(doc.Data, nil),
		Granularity: explain.Steps,
		Entry:       func(row int) explain.Entry { return explain.Steps.Entry(runs[0], row) },
	}
	for trial, run := range runs {
		run.Curves = new(model.Curves)
		if err := run.ExploreUntil(t.Context(), step); err != nil {
			t.Fatal(err)
		}
		s.Snapshots = append(s.Snapshots, explain.SnapshotAt(run, doc.Trials[trial].Settings.Notation, step))
		s.Curves = append(s.Curves, run.Curves.Upto(run.EpochsIn(run.Length())))
	}
	s.Trail = runs[0].Trail()
	s.Facts, err = analysis.Analyze(t.Context(), runs[0].Learner)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func wordsOf(picture plotting.Picture) string {
	var canvas recorder.Canvas
	picture.Draw(draw.Canvas{Canvas: &canvas, Rectangle: page}, plotting.Light)
	var words []string
	for _, action := range canvas.Actions {
		if text, ok := action.(*recorder.FillString); ok {
			words = append(words, text.String)
		}
	}
	return strings.Join(words, "|")
}

func TestEveryViewDrawsEveryRuleWithoutABrokenNumber(t *testing.T) {
	docs := []*lab.Document{withSigmoid(documentOf(t, "xor-hidden", nil)), withSigmoid(documentOf(t, "letters", nil))}
	for _, rule := range model.Rules {
		docs = append(docs, documentOf(t, "xor-product", lab.Values{"rule": rule.Name}))
	}
	for _, doc := range docs {
		for _, step := range []int{0, 3} {
			s := sceneOf(t, doc, step)
			for _, view := range All {
				words := wordsOf(view.Picture(s))
				isBroken := strings.Contains(words, "NaN") || strings.Contains(words, "%!")
				if !view.Applies(s) || view.Title(s) == "" || ByID(view.ID) != view || words == "" || isBroken {
					t.Errorf("%s of %s at step %d: %s", view.ID, doc.Name(0), step, words)
				}
			}
		}
	}
}

func TestTheInputsViewSuitsTheLearner(t *testing.T) {
	inputs := ByID(Inputs)
	for example, want := range map[string]string{
		"letters": "Letters", "xor-hidden": "Hidden space", "xor-product": "In three dimensions", "xor": "",
	} {
		s := sceneOf(t, documentOf(t, example, nil), 0)
		if inputs.Title(s) != want || inputs.Applies(s) != (want != "") {
			t.Errorf("%s: %q", example, inputs.Title(s))
		}
	}
}

func TestOnlyAFigureNamesTheStep(t *testing.T) {
	for example, id := range map[string]ID{
		"and": Plane, "compare-batch": Plane, "letters": Inputs, "xor-hidden": Inputs, "xor-product": Inputs,
	} {
		s := sceneOf(t, documentOf(t, example, nil), 2)
		for _, figure := range []bool{false, true} {
			s.Figure = figure
			if words := strings.ToLower(wordsOf(ByID(id).Picture(s))); strings.Contains(words, "step 2") != figure {
				t.Errorf("%s, as a figure %v: %s", example, figure, words)
			}
		}
	}
}

func TestAQuestionMovesTheHaloAndHidesTheLineBefore(t *testing.T) {
	s := sceneOf(t, documentOf(t, "four-points", nil), 3)
	if plane := s.Plane(); plane.Current != 2 || plane.Before == nil {
		t.Errorf("after an update on row 2: %+v", plane)
	}
	s.Asked = 4
	if plane := s.Plane(); plane.Current != 3 || plane.Before != nil {
		t.Errorf("when asked about row 3: %+v", plane)
	}
}

func TestFramesShareThePointsAndWhatIsCached(t *testing.T) {
	s := sceneOf(t, documentOf(t, "xor-hidden", nil), 3)
	s.Cache = new(Cache)
	if &s.Plane().Points.X[0] != &s.Snapshot().Data.X[0] {
		t.Error("the points are copied")
	}
	first, second := s.hiddenSpace(), s.hiddenSpace()
	if &first.Points.X[0] != &second.Points.X[0] {
		t.Error("the hidden units' outputs are worked out again")
	}
	other := sceneOf(t, documentOf(t, "xor", nil), 3)
	other.Cache = s.Cache
	if s.PlaneWithProof().Proof.Witnesses != nil || len(other.PlaneWithProof().Proof.Witnesses) != 4 {
		t.Error("XOR needs all four points to show that it cannot be separated, and none behind its hidden layer")
	}
}

// The inputs are x₁ = x₂ = 0 and d = 0, so net is the bias, y = 1/(1 + e⁻¹) and e = −y·y·(1 − y).
func TestTheNetworkOfASmoothUnitHasNoThreshold(t *testing.T) {
	doc := withSigmoid(documentOf(t, "and", lab.Values{"weights": "1,2,3", "order": "cyclic", "standardize": "false"}))
	network := networkOf(sceneOf(t, doc, 1).Snapshot())
	want := plotting.Feedback{
		Tap:       plotting.TapOutput,
		Text:      "e = (d − y)·y·(1 − y) = −0.1437",
		ShortText: "e = −0.1437",
		Caption:   "taken from y",
	}
	if *network.Feedback != want || network.Units[0].Output != "y = 0.7311" || network.Activation(0) != 0.5 {
		t.Errorf("%+v, %+v", network.Feedback, network.Units)
	}
}

// With 0/1 targets, ADALINE's class changes at net = ½.
func TestThePlaneInThreeDimensionsIsWhereTheClassChanges(t *testing.T) {
	values := lab.Values{"rule": "adaline", "targets": "binary", "weights": "2,3,4,5"}
	boundary := sceneOf(t, documentOf(t, "xor-product", values), 0).threeDimensions().Boundaries[0]
	if want := (plotting.FlatPlane{Normal: r3.Vec{X: 3, Y: 4, Z: 5}, Offset: 1.5}); boundary != want {
		t.Errorf("%+v", boundary)
	}
}

func TestAClickInWeightSpaceGivesTheWeightsShownThere(t *testing.T) {
	values := lab.Values{"weights": "0.5,1,2", "bias": "threshold", "standardize": "false"}
	s := sceneOf(t, documentOf(t, "and", values), 0)
	s.WeightAxes = [2]int{0, 2}
	space := s.WeightSpace()
	if space.Now != (plotting.Point{-0.5, 2}) || space.AxisNames[0] != "θ" || space.SliceNote != "Slice at w₁ = 1" {
		t.Errorf("%+v", space)
	}
	if got := s.WeightsAt(3.00000001, 4); !got.Equal(model.Weights{{-3, 1, 4}}) {
		t.Errorf("θ = 3 and w₂ = 4 give %v", got)
	}
	s.Unit = 5
	s.WeightAxes = [2]int{1, 7}
	if unit, axes := s.WeightsShown(); unit != 0 || axes != [2]int{1, 2} {
		t.Errorf("unit %d and axes %v are shown of one unit with three weights", unit, axes)
	}
}

// Fausett gives ½ and ½ as the least-squares weights for AND with ±1 inputs. The inputs are orthonormal,
// so the error grows as the squared distance from there.
func TestTheErrorSurfaceIsLowestAtTheOptimum(t *testing.T) {
	surface := sceneOf(t, documentOf(t, "fausett-adaline", nil), 4).WeightSpace().Surface
	lowest := surface.Lowest
	if math.Hypot(lowest[0]-0.5, lowest[1]-0.5) > 1e-9 || math.Abs(surface.Quadratic(3.5, 4.5)-25) > 1e-9 {
		t.Errorf("it is lowest at %v, and %v higher 5 away", lowest, surface.Quadratic(3.5, 4.5))
	}
}

func TestOnlyALearnerWithALossHasACurveOfIt(t *testing.T) {
	charts := sceneOf(t, documentOf(t, "compare-outlier", nil), 100).errorCharts()
	perceptron, adaline := charts[0].Curves[0], charts[0].Curves[1]
	if len(charts) != 3 || !charts[0].Legend || perceptron.Spans != nil || adaline.Spans == nil {
		t.Errorf("%+v", charts)
	}
}

func TestASavedViewIsRestored(t *testing.T) {
	data := documentOf(t, "iris", nil).Data
	saved := &lab.View{X: 1, Y: 2, Width: 3, Height: 4, Axes: [2]int{3, 0}, Turn: 0.5, Inputs: true}
	options := FirstOptions(data, saved)
	wantLimits := plotting.Limits{X: 1, Y: 2, Width: 3, Height: 4}
	if options.Limits != wantLimits || options.Slice.Axes != saved.Axes || options.Turn != 0.5 {
		t.Errorf("%+v", options)
	}
	letters := documentOf(t, "letters", nil).Data
	if !OpensOnInputs(data, saved) || OpensOnInputs(data, nil) || !OpensOnInputs(letters, nil) {
		t.Error("only letters and a view that was saved there open on the inputs")
	}
}

func TestSetosaIsShownInItsOwnRegion(t *testing.T) {
	for _, rule := range []string{"perceptron", "adaline"} {
		s := sceneOf(t, documentOf(t, "iris", lab.Values{"rule": rule}), math.MaxInt)
		c := s.Plane().Classifier
		for row := range 50 {
			if region := c.Class(c.Scores(s.Slice.Project(s.Snapshot().Data.Row(row)))); region != 0 {
				t.Errorf("%s: row %d lies in region %d", rule, row+1, region)
			}
		}
	}
}

func TestNoTwoViewsShareAnID(t *testing.T) {
	ids := IDs()
	slices.Sort(ids)
	if len(slices.Compact(ids)) != len(All) || ByID("none") != nil {
		t.Errorf("the IDs are %v", IDs())
	}
}
