package advice

import (
	"context"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

func TestEachCauseIsNamedAndMended(t *testing.T) {
	overlapping := func(unit float64) *lab.Document { return twoSquares(t, 1, 0.5, unit) }
	separable := func(unit float64) *lab.Document { return twoSquares(t, 1, 1.2, unit) }
	for _, c := range []struct {
		doc      *lab.Document
		settings string
		cause    Cause
		flag     string
	}{
		{overlapping(1), "rule=adaline rate=1 order=mixed", RateTooHigh, "--rate"},
		{overlapping(1), "rule=adaline rate=0.1 order=mixed", RateTooHigh, "--rate"},
		{overlapping(1), "rule=adaline rate=1 mode=batch-sum", RateTooHigh, "--rate"},
		{overlapping(1), "rule=adaline rate=1e-7 order=mixed", RateTooLow, "--rate"},
		{overlapping(1), "rule=adaline rate=0.01", Order, "--order mixed"},
		{overlapping(1), "rule=adaline order=1,2,3", Order, "--order mixed"},
		{overlapping(100), "rule=adaline standardize=false", Scale, "--standardize"},
		{overlapping(1e-3), "rule=adaline weights=zero order=mixed", Scale, "--standardize"},
		{overlapping(1), "rule=adaline epochs=1", TooFewEpochs, "--epochs"},
		{overlapping(1), "rule=adaline normalized=true", Normalizing, "--normalized=false"},
		{overlapping(1), "rule=adaline bias-rate=5 order=mixed", BiasRate, "--bias-rate auto"},
		{overlapping(1), "rule=adaline", Classes, ""},
		{overlapping(1), "rule=perceptron", Classes, ""},
		{separable(1e4), "rate=1", Scale, "--standardize"},
		{separable(1), "rate=1e-9", RateTooLow, "--rate 0.1"},
		{separable(1), "epochs=1 weights=zero", TooFewEpochs, "--epochs"},
		{separable(1), "order=1,2,3", Order, "--order mixed"},
		{separable(1), "bias-rate=0 weights=zero", FrozenBias, "--bias-rate auto"},
	} {
		a := advise(t, c.doc, valuesOf(c.settings))
		if a == nil || !slices.Equal(a.Causes, []Cause{c.cause}) {
			t.Errorf("%s: %+v, want the cause %q", c.settings, a, c.cause)
		} else if !strings.HasPrefix(a.Flags(), c.flag) || a.HasRemedy() != (c.flag != "") {
			t.Errorf("%s: the flags are %q, want %q", c.settings, a.Flags(), c.flag)
		}
	}
}

func TestWhateverIsTypedABadEndingHasACauseAndARemedy(t *testing.T) {
	random := rand.New(rand.NewPCG(12, 1))
	badEndings := 0
	for seed := range uint64(80) {
		values := lab.Values{
			"rule":          pick(random, "adaline", "adaline", "perceptron"),
			"book":          pick(random, "default", "default", "hagan", "raschka", "li-hang"),
			"rate":          pick(random, "auto", "1", "0.1", "0.01", "1e-6"),
			"order":         pick(random, "auto", "cyclic", "shuffle"),
			"epochs":        pick(random, "auto", "3", "100"),
			"no-early-stop": pick(random, "false", "false", "true"),
		}
		doc := twoSquares(t, seed, 1.3, pick(random, 1, 1, 80, 0.001))
		run := finish(t, doc, values)
		if run.learner.Reached(run.verdict) || (run.verdict.Wrong == 0 && run.learner.Settings.Rule.MistakeDriven) {
			continue
		}
		badEndings++
		if a := advise(t, doc, values); !a.HasRemedy() || a.Reason(explain.DefaultNotation()) == "" {
			t.Errorf("seed %d, %v: %+v after %+v", seed, values, a, run.verdict)
		}
	}
	if badEndings < 30 {
		t.Errorf("only %d runs ended badly", badEndings)
	}
}

func TestAGoodEndingOrACancelledSearchGivesNoAdvice(t *testing.T) {
	doc := twoSquares(t, 1, 3, 1)
	if a := advise(t, doc, lab.Values{"rule": "adaline"}); a != nil {
		t.Errorf("%+v", a)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if a := finish(t, doc, lab.Values{"rule": "adaline", "rate": "1"}).advice(ctx); a != nil {
		t.Errorf("%+v", a)
	}
}

func TestUnlikeUnitsAreBlamedThoughTheBiasIsFrozen(t *testing.T) {
	doc := twoSquares(t, 1, 1.2, 1)
	for row := range doc.Data.Rows() {
		doc.Data.Row(row)[1] *= 1e4
	}
	a := advise(t, doc, lab.Values{"rule": "adaline", "bias-rate": "0", "weights": "zero", "order": "mixed"})
	if !a.HasRemedy() || !slices.Equal(a.Causes, []Cause{Scale}) {
		t.Errorf("%+v", a)
	}
}

// oddPoints are a few, on axes of any scale, and may well coincide or be all of one class.
func oddPoints(random *rand.Rand) *model.Data {
	scales := []float64{0, 1e-30, 1e-3, 1, 1e9, 3e29}
	across, up := pick(random, scales...), pick(random, scales...)
	data := dataset.Blank()
	for range 1 + random.IntN(4) {
		point := []float64{across * float64(random.IntN(3)), up * float64(random.IntN(3))}
		data = dataset.Add(data, point, random.IntN(2))
	}
	return data
}

func TestOddPointsAndSettingsGiveAVerdictThatCanBeSaved(t *testing.T) {
	random := rand.New(rand.NewPCG(12, 2))
	notation := explain.DefaultNotation()
	for range 150 {
		data := oddPoints(random)
		values := lab.Values{
			"rule":        pick(random, "adaline", "perceptron"),
			"mode":        pick(random, "online", "batch-sum"),
			"bias-rate":   pick(random, "auto", "0"),
			"add":         pick(random, "", "", "x1^2"),
			"hidden":      pick(random, "0", "0", "2"),
			"standardize": pick(random, "auto", "false"),
			"epochs":      "50",
		}
		run := finish(t, lab.New(new(lab.Source), data), values)
		reason := run.advice(t.Context()).Reason(notation)
		text := notation.Ending(run.learner, run.verdict, reason).Detail
		file, err := lab.FileOf(run.doc).Encode()
		if err == nil {
			_, err = lab.Decode(file)
		}
		hasRate := run.learner.Rate > 0 // false for NaN too
		if err != nil || !hasRate || strings.Contains(text, "NaN") || strings.Contains(text, "Inf") {
			t.Fatalf("%v on %v at rate %v: %q, %v", values, data, run.learner.Rate, text, err)
		}
	}
}

func TestOverlapDoesNotHideSettingsThatMakeItWorse(t *testing.T) {
	run := finish(t, twoSquares(t, 1, 0.8, 100), lab.Values{"rate": "1"})
	a := run.advice(t.Context())
	if !slices.Equal(a.Causes, []Cause{Scale, Order, Classes}) {
		t.Fatalf("%+v after %+v", a, run.verdict)
	}
	if after := finish(t, run.doc, a.Change).verdict; 2*after.Wrong > run.verdict.Wrong {
		t.Errorf("%d were wrong, and with %v, %d", run.verdict.Wrong, a.Change, after.Wrong)
	}
}

func TestOldWorkIsToldWhatItsOldDefaultsDid(t *testing.T) {
	for name, want := range map[string]Cause{"version-1-clicked.plab": Order, "version-1-marks.plab": Scale} {
		text, err := os.ReadFile("../lab/testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		file, err := lab.Decode(text)
		if err != nil {
			t.Fatal(err)
		}
		if a := advise(t, file.Document, nil); !a.HasRemedy() || a.Causes[0] != want {
			t.Errorf("%s: %+v", name, a)
		}
	}
}
