package lab

import (
	"strings"
	"testing"

	"perceptron-lab/model"
)

// savedAndEdited saves an example, makes replacements in the file's text, and opens that.
func savedAndEdited(t *testing.T, example string, oldAndNew ...string) *Document {
	t.Helper()
	text := mustEncode(t, FileOf(mustOpen(t, example)))
	for i := 0; i < len(oldAndNew); i += 2 {
		if !strings.Contains(text, oldAndNew[i]) {
			t.Fatalf("the file has no %s", oldAndNew[i])
		}
	}
	return mustDecode(t, strings.NewReplacer(oldAndNew...).Replace(text)).Document
}

func TestASavedChoiceLastsUntilTheRunIsAnother(t *testing.T) {
	doc := savedAndEdited(t, "apart", `"rate": 0.1`, `"rate": 0.7`)
	for _, c := range []struct {
		change Values
		rate   float64
	}{
		{change: Values{"seed": "2"}, rate: 0.7},
		{change: Values{"epochs": "5", "tolerance": "1", "pocket": "true", "no-early-stop": "true"}, rate: 0.7},
		{change: Values{"bias": "b", "decimals": "2"}, rate: 0.7},
		{change: Values{"rate": "auto"}, rate: 0.1},
		{change: Values{"epochs": ""}, rate: 0.1},
		{change: Values{"targets": "binary"}, rate: 0.1},
	} {
		if got := mustPrepare(t, mustSet(t, doc, c.change), 0).Rate; got != c.rate {
			t.Errorf("after %v the rate is %v, want %v", c.change, got, c.rate)
		}
	}
}

func TestSettingsEditedInAFileWinOverItsStartAndItsChoice(t *testing.T) {
	zeroed := savedAndEdited(t, "apart", `"weights": "auto"`, `"weights": "zero"`)
	if start := mustPrepare(t, zeroed, 0).Weights; !start.Equal(model.Weights{{0, 0, 0}}) {
		t.Errorf("it starts from %v", start)
	}
	batch := savedAndEdited(t, "apart", `"mode": "online"`, `"mode": "batch-sum"`, `"rate": 0.1`, `"rate": 0.7`)
	if rate := mustPrepare(t, batch, 0).Rate; rate != 0.1 {
		t.Errorf("the rate is %v", rate)
	}
}

func TestASettingInAFileNeedsNoQuotationMarks(t *testing.T) {
	doc := savedAndEdited(t, "and", `"rate": "auto"`, `"rate": 0.25`, `"pocket": "false"`, `"pocket": true`)
	wantSettings(t, doc.Trials[0], Values{"rate": "0.25", "pocket": "true"})
}

func TestAllAutomaticLeavesEveryChoiceToTheProgram(t *testing.T) {
	for name, value := range (Values{"rate": "1", "order": "cyclic", "standardize": "false", "epochs": "9"}) {
		settings := with(t, Defaults(), Values{name: value})
		if settings.Automatic() || !with(t, settings, AllAutomatic()).Automatic() {
			t.Errorf("%s is not one of the automatic settings", name)
		}
	}
}

func TestFactsAreFoundInTheFeaturesOwnUnitsUnlessAsked(t *testing.T) {
	doc := mustRead(t, "year,class\n1990,a\n1991,a\n2000,b\n2001,b")
	if !mustPrepare(t, doc, 0).Settings.Standardizes() {
		t.Fatal("years are not standardised for training")
	}
	saved := mustDecode(t, mustEncode(t, FileOf(doc))).Document
	asked := mustSet(t, doc, Values{"standardize": "true"})
	for doc, want := range map[*Document]bool{doc: false, saved: false, asked: true} {
		learner, err := doc.LearnerInOwnUnits(0)
		if err != nil {
			t.Fatal(err)
		}
		if got := learner.Settings.Standardizes(); got != want {
			t.Errorf("%+v: standardised is %v", doc.Trials[0], got)
		}
	}
}
