package lab

import (
	"math/rand/v2"
	"slices"
	"testing"

	"perceptron-lab/model/dataset"
)

func TestChoosingFeaturesLeavesTheClassesAlone(t *testing.T) {
	random := rand.New(rand.NewPCG(12, 4))
	for range 500 {
		data := trickyData(random)
		doc, err := New(&Source{}, data).Choose(dataset.Choice{Features: data.Features[:1]})
		if err != nil {
			t.Fatalf("%+v: %v", data, err)
		}
		got := doc.Data
		if !slices.Equal(got.Classes, data.Classes) || !slices.Equal(got.Class, data.Class) || got.X[1] != 2 {
			t.Fatalf("%+v became %+v", data, got)
		}
	}
}

func TestOnlyTheUsersOwnSettingsLeaveAWorkedExample(t *testing.T) {
	changed := mustSet(t, mustOpen(t, "li-hang"), Values{"rate": "0.37"})
	moved := changed.WithLearnersOn(mustOpen(t, "and"))
	wantSettings(t, moved.Trials[0], Values{"rate": "0.37", "book": "default", "weights": "auto"})
}

func TestAWorkedExampleKeepsItsOwnSettings(t *testing.T) {
	own := mustSet(t, mustOpen(t, "and"), Values{"rate": "0.37"})
	moved := own.WithLearnersOn(mustOpen(t, "li-hang"))
	wantSettings(t, moved.Trials[0], Values{"rate": "1", "book": "li-hang"})
	if moved.HasSettingsOf(own) || !own.WithLearnersOn(mustOpen(t, "or")).HasSettingsOf(own) {
		t.Error("the rate should be lost in the worked example, and only there")
	}
}

func TestASecondLearnerGoesAlongOnlyIfTheUserAddedIt(t *testing.T) {
	added := mustCompare(t, mustOpen(t, "li-hang"), Values{"rule": "adaline"})
	for doc, trials := range map[*Document]int{added: 2, mustOpen(t, "compare-outlier"): 1} {
		moved := doc.WithLearnersOn(mustOpen(t, "and"))
		if len(moved.Trials) != trials || !moved.HasSettingsOf(doc) {
			t.Errorf("from %s came %+v", doc.Title(), moved.Trials)
		}
	}
	if added.Only(0).HasSettingsOf(added) {
		t.Error("the loss of the second learner was not noticed")
	}
}

func TestSettingsThatDoNotFitOtherPointsAreDroppedWithANote(t *testing.T) {
	doc := mustSet(t, mustOpen(t, "xor"), Values{
		"rule": "madaline", "add": "x1*x2,x1^2", "hidden-weights": "1,2,3,4,5", "seed": "8",
	})
	moved := doc.WithLearnersOn(mustRead(t, "x,class\n1,a\n2,b\n3,c"))
	wantSettings(t, moved.Trials[0], Values{"rule": "adaline", "add": "x1^2", "hidden-weights": "", "seed": "8"})
	const note = "Not kept, as it does not fit these points: Rule, Extra inputs, Their weights."
	if !slices.Contains(moved.Source.Notes, note) {
		t.Errorf("the notes are %q", moved.Source.Notes)
	}
}
