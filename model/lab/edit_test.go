package lab

import (
	"errors"
	"slices"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
)

var weightsAtEdit = model.Weights{{0.5, -1, 2}}

// editedInMidRun adds a point to a document whose first learner has reached weightsAtEdit.
func editedInMidRun(doc *Document) *Document {
	data := dataset.Add(doc.Data, []float64{2, 2}, 1)
	return doc.WithPoints(data, []*model.InitialState{{Weights: weightsAtEdit}})
}

func TestNoEditChangesTheDocumentThatItIsMadeTo(t *testing.T) {
	doc := mustSet(t, editedInMidRun(mustOpen(t, "and")), Values{"order": "2,1,3,4,5"})
	doc = mustCompare(t, doc, doc.Rival())
	before := mustEncode(t, FileOf(doc))
	for name, edit := range map[string]func() *Document{
		"Set":        func() *Document { return mustSet(t, doc, Values{"seed": "5"}) },
		"Compare":    func() *Document { return mustCompare(t, doc, Values{"rate": "2"}) },
		"WithPoints": func() *Document { return editedInMidRun(doc) },
		"Moved":      func() *Document { return doc.WithLearnersOn(mustOpen(t, "iris")) },
		"Only":       func() *Document { return doc.Only(1) },
		"Reset":      doc.Reset,
		"NewStart":   doc.NewStart,
		"Clear":      doc.Clear,
	} {
		if edited := edit(); edited.SameRuns(doc) {
			t.Errorf("%s changed nothing", name)
		}
		if mustEncode(t, FileOf(doc)) != before {
			t.Fatalf("%s changed the old document", name)
		}
	}
}

func TestABadChangeIsRefusedWhole(t *testing.T) {
	doc := mustOpen(t, "and")
	for mention, values := range map[string]Values{
		"no setting named": {"rate": "1", "speed": "2"},
		"Epoch limit":      {"rate": "1", "epochs": "0"},
		"3 start weights":  {"rate": "1", "weights": "1,2"},
		"0/1 targets":      {"targets": "binary", "at-zero": "zero"},
	} {
		changed, err := doc.Set(0, values)
		wantError(t, err, mention)
		if changed != nil {
			t.Errorf("%v gave a document", values)
		}
	}
	_, err := doc.Set(0, Values{"rate": "fast"})
	var bad *SettingError
	if !errors.As(err, &bad) || bad.Field.Name != "rate" {
		t.Errorf("the error does not name its setting: %v", err)
	}
}

func TestLearningGoesOnFromAnEditUntilTheStartChanges(t *testing.T) {
	edited := editedInMidRun(mustOpen(t, "and"))
	for _, c := range []struct {
		change Values
		goesOn bool
	}{
		{change: nil, goesOn: true},
		{change: Values{"rate": "0.5"}, goesOn: true},
		{change: Values{"rule": "adaline"}, goesOn: true},
		{change: Values{"seed": "1"}}, // the same seed, but asked for again
		{change: Values{"seed": "2"}},
		{change: Values{"weights": "random"}},
		{change: Values{"rule": "hebb"}}, // which starts from zero
		{change: Values{"standardize": "true"}},
		{change: Values{"add": "x1*x2"}},
		{change: Values{"hidden": "2"}},
	} {
		start := mustPrepare(t, mustSet(t, edited, c.change), 0).Weights
		if start.Equal(weightsAtEdit) != c.goesOn {
			t.Errorf("after %v it starts from %v", c.change, start)
		}
	}
}

func TestResetGoesBackToTheSettingsOwnStart(t *testing.T) {
	edited := editedInMidRun(mustSet(t, mustOpen(t, "and"), Values{"weights": "1,2,3"}))
	reset := edited.Reset()
	start := mustPrepare(t, reset, 0).Weights
	if !start.Equal(model.Weights{{1, 2, 3}}) || reset.Data != edited.Data {
		t.Errorf("it starts from %v, with %d points", start, reset.Data.Rows())
	}
}

func TestNewStartGivesBothLearnersTheNextSeed(t *testing.T) {
	for seed, next := range map[string]string{"7": "8", "4294967295": "0"} {
		doc := mustSet(t, mustOpen(t, "and"), Values{"weights": "zero", "seed": seed})
		doc = mustCompare(t, editedInMidRun(doc), doc.Rival()).NewStart()
		for _, trial := range doc.Trials {
			wantSettings(t, trial, Values{"seed": next, "weights": "random"})
			if trial.WarmStart != nil {
				t.Error("it still starts from the weights at the edit")
			}
		}
	}
}

func TestATypedOrderLastsWhileTheRowsAreTheSame(t *testing.T) {
	doc := mustSet(t, mustOpen(t, "and"), Values{"order": "4,3,2,1"})
	moved := doc.WithPoints(dataset.Move(doc.Data, 0, []float64{-1, -1}), nil)
	wantSettings(t, moved.Trials[0], Values{"order": "4, 3, 2, 1"})
	removed := doc.WithPoints(dataset.Remove(doc.Data, 0), nil)
	wantSettings(t, removed.Trials[0], Values{"order": "auto"})
}

func TestStartWeightsForAnotherShapeAreDropped(t *testing.T) {
	doc := mustSet(t, mustOpen(t, "and"), Values{"weights": "1,2,3"})
	wantSettings(t, mustSet(t, doc, Values{"add": "x1^2"}).Trials[0], Values{"weights": "auto"})

	threeClasses, err := editedInMidRun(doc).WithClasses(dataset.AddClass(doc.Data))
	if err != nil {
		t.Fatal(err)
	}
	wantSettings(t, threeClasses.Trials[0], Values{"weights": "auto"})
	if start := mustPrepare(t, threeClasses, 0).Weights; len(start) != 3 {
		t.Errorf("three classes start from %v", start)
	}
}

func TestAThirdClassIsRefusedToMadaline(t *testing.T) {
	doc := mustOpen(t, "xor-madaline")
	_, err := doc.WithClasses(dataset.AddClass(doc.Data))
	wantError(t, err, "two classes")
}

func TestPickedWeightsKeepTheUnitsAndOrderThatTypedOnesLose(t *testing.T) {
	doc := mustRead(t, "year,class\n"+
		"1990,a\n1991,a\n1992,a\n1993,a\n1994,a\n1995,a\n1996,a\n"+
		"2000,b\n2001,b\n2002,b\n2003,b\n2004,b\n2005,b\n2006,b")
	picked, err := doc.SetWeights(0, mustPrepare(t, doc, 0), model.Weights{{0.25, -1}})
	if err != nil {
		t.Fatal(err)
	}
	wantSettings(t, picked.Trials[0], Values{"weights": "0.25, -1", "standardize": "true", "order": "mixed"})

	typed := mustPrepare(t, mustSet(t, doc, Values{"weights": "0.25, -1"}), 0).Settings
	if typed.Standardizes() || typed.Order.Kind != model.Cyclic {
		t.Errorf("typed weights run with %+v", typed)
	}
}

func TestClearLeavesAnEmptyPlaneWithTheSameLearner(t *testing.T) {
	for example, classes := range map[string]int{"and": 2, "three-clouds": 3} {
		cleared := mustSet(t, mustOpen(t, example), Values{"rate": "0.3"}).Clear()
		wantSettings(t, cleared.Trials[0], Values{"rate": "0.3"})
		if cleared.Data.Rows() != 0 || len(cleared.Data.Classes) != classes {
			t.Errorf("%s became %+v", example, cleared.Data)
		}
	}
	wide := mustSet(t, mustRead(t, "a,b,c,class\n1,5,3,x\n4,2,7,y"), Values{"rate": "0.3"}).Clear()
	wantSettings(t, wide.Trials[0], Values{"rate": "0.3"})
	if wide.Data.Rows() != 0 || !slices.Equal(wide.Data.Features, []string{"x1", "x2"}) {
		t.Errorf("a table of three features became %+v", wide.Data)
	}
}
