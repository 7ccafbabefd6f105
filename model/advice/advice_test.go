package advice

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/lab"
)

// clouds are two of 40 points, one listed after the other, so many of their widths apart, in some unit.
func clouds(t *testing.T, seed uint64, apart, unit float64) *lab.Document {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 1))
	var table strings.Builder
	for row := range 80 {
		class := row / 40
		fmt.Fprintf(&table, "%v,%v,%d\n", unit*(1+apart*float64(class)+random.Float64()), unit*(1+random.Float64()), class)
	}
	reading, err := dataset.Parse(table.String(), dataset.Choice{})
	if err != nil {
		t.Fatal(err)
	}
	return lab.FromReading("", reading)
}

func finish(t *testing.T, doc *lab.Document, values lab.Values) (*lab.Document, *model.Learner, *model.Verdict) {
	t.Helper()
	doc, err := doc.Set(0, values)
	if err != nil {
		t.Fatal(err)
	}
	l, err := doc.Learner(0)
	if err != nil {
		t.Fatal(err)
	}
	return doc, l, model.NewRun(l).Finish()
}

// advise also makes any change that is offered, and fails unless the run then ends well and as promised.
func advise(t *testing.T, doc *lab.Document, values lab.Values) *Advice {
	t.Helper()
	doc, l, v := finish(t, doc, values)
	a := For(t.Context(), doc, 0, l, v)
	if !a.HasRemedy() {
		return a
	}
	_, mended, after := finish(t, doc, a.Change)
	works := after.Wrong == 0
	if mended.Settings.Rule == model.Adaline {
		works = after.Status == model.Converged || after.MSE <= 1.05*after.LeastMSE+0.01
	}
	if !works || after.Epochs != a.After.Epochs || after.Wrong != a.After.Wrong {
		t.Errorf("%v: with %v it ends as %+v, and not %+v", values, a.Change, after, a.After)
	}
	return a
}

func TestEachCauseIsNamedAndMended(t *testing.T) {
	for _, c := range []struct {
		apart, unit float64
		settings    string
		cause       Cause
		flag        string
	}{
		{0.5, 1, "rule=adaline rate=1 order=mixed", RateTooHigh, "--rate"},
		{0.5, 1, "rule=adaline rate=0.1 order=mixed", RateTooHigh, "--rate"},
		{0.5, 1, "rule=adaline rate=1 mode=batch-sum", RateTooHigh, "--rate"},
		{0.5, 1, "rule=adaline rate=1e-7 order=mixed", RateTooLow, "--rate"},
		{0.5, 1, "rule=adaline rate=0.01", Order, "--order mixed"},
		{0.5, 1, "rule=adaline order=1,2,3", Order, "--order mixed"},
		{0.5, 100, "rule=adaline standardize=false", Scale, "--standardize"},
		{0.5, 1e-3, "rule=adaline weights=zero order=mixed", Scale, "--standardize"},
		{0.5, 1, "rule=adaline epochs=1", TooFewEpochs, "--epochs"},
		{0.5, 1, "rule=adaline normalized=true", Normalizing, "--normalized=false"},
		{0.5, 1, "rule=adaline bias-rate=5 order=mixed", BiasRate, "--bias-rate auto"},
		{0.5, 1, "rule=adaline", Classes, ""},
		{0.5, 1, "rule=perceptron", Classes, ""},
		{1.2, 1e4, "rate=1", Scale, "--standardize"},
		{1.2, 1, "rate=1e-9", RateTooLow, "--rate 0.1"},
		{1.2, 1, "epochs=1 weights=zero", TooFewEpochs, "--epochs"},
		{1.2, 1, "order=1,2,3", Order, "--order mixed"},
		{1.2, 1, "bias-rate=0 weights=zero", FrozenBias, "--bias-rate auto"},
	} {
		values := lab.Values{}
		for setting := range strings.FieldsSeq(c.settings) {
			name, value, _ := strings.Cut(setting, "=")
			values[name] = value
		}
		a := advise(t, clouds(t, 1, c.apart, c.unit), values)
		if a == nil || !slices.Equal(a.Causes, []Cause{c.cause}) || !strings.HasPrefix(a.Flags(), c.flag) || a.HasRemedy() != (c.flag != "") {
			t.Errorf("%+v: %+v", c, a)
		}
	}
}

func TestWhateverIsTypedABadEndingHasACauseAndARemedy(t *testing.T) {
	random, bad := rand.New(rand.NewPCG(12, 1)), 0
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	for seed := range uint64(80) {
		values := lab.Values{
			"rule": pick("adaline", "adaline", "perceptron"), "book": pick("default", "default", "hagan", "raschka", "li-hang"),
			"rate": pick("auto", "1", "0.1", "0.01", "1e-6"), "order": pick("auto", "cyclic", "shuffle"),
			"epochs": pick("auto", "3", "100"), "no-early-stop": pick("false", "false", "true"),
		}
		doc := clouds(t, seed, 1.3, []float64{1, 1, 80, 0.001}[random.IntN(4)])
		_, l, v := finish(t, doc, values)
		if l.Reached(v) || (v.Wrong == 0 && l.Settings.Rule == model.Perceptron) {
			continue
		}
		bad++
		if a := advise(t, doc, values); !a.HasRemedy() || a.Reason(doc.Trials[0].Settings.Notation) == "" {
			t.Errorf("seed %d, %v: %+v after %+v", seed, values, a, v)
		}
	}
	if bad < 30 {
		t.Errorf("only %d runs ended badly", bad)
	}
}

func TestAGoodEndingOrACancelledSearchGivesNoAdvice(t *testing.T) {
	if a := advise(t, clouds(t, 1, 3, 1), lab.Values{"rule": "adaline"}); a != nil {
		t.Errorf("%+v", a)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	doc, l, v := finish(t, clouds(t, 1, 3, 1), lab.Values{"rule": "adaline", "rate": "1"})
	if a := For(ctx, doc, 0, l, v); a != nil {
		t.Errorf("%+v", a)
	}
}

func TestUnlikeUnitsAreBlamedThoughTheBiasIsFrozen(t *testing.T) {
	doc := clouds(t, 1, 1.2, 1)
	for row := range doc.Data.Rows() {
		doc.Data.Row(row)[1] *= 1e4
	}
	a := advise(t, doc, lab.Values{"rule": "adaline", "bias-rate": "0", "weights": "zero", "order": "mixed"})
	if !a.HasRemedy() || !slices.Equal(a.Causes, []Cause{Scale}) {
		t.Errorf("%+v", a)
	}
}

func TestOddPointsAndSettingsGiveAVerdictThatCanBeSaved(t *testing.T) {
	random := rand.New(rand.NewPCG(12, 2))
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	for range 150 {
		data := dataset.Blank()
		scales := []float64{0, 1e-30, 1e-3, 1, 1e9, 3e29}
		across, up := scales[random.IntN(6)], scales[random.IntN(6)]
		for range 1 + random.IntN(4) {
			data = dataset.Add(data, []float64{across * float64(random.IntN(3)), up * float64(random.IntN(3))}, random.IntN(2))
		}
		values := lab.Values{
			"rule": pick("adaline", "perceptron"), "mode": pick("online", "batch-sum"), "bias-rate": pick("auto", "0"),
			"add": pick("", "", "x1^2"), "hidden": pick("0", "0", "2"), "standardize": pick("auto", "false"), "epochs": "50",
		}
		doc, l, v := finish(t, lab.New(new(lab.Source), data), values)
		notation := doc.Trials[0].Settings.Notation
		text := notation.Ending(l, v, For(t.Context(), doc, 0, l, v).Reason(notation)).Detail
		file, err := lab.FileOf(doc).Encode()
		if err == nil {
			_, err = lab.Decode(file)
		}
		if err != nil || strings.Contains(text, "NaN") || strings.Contains(text, "Inf") || !(l.Rate > 0) {
			t.Fatalf("%v on %v at rate %v: %q, %v", values, data, l.Rate, text, err)
		}
	}
}

func TestOverlapDoesNotHideSettingsThatMakeItWorse(t *testing.T) {
	doc, l, v := finish(t, clouds(t, 1, 0.8, 100), lab.Values{"rate": "1"})
	a := For(t.Context(), doc, 0, l, v)
	if !slices.Equal(a.Causes, []Cause{Scale, Order, Classes}) {
		t.Fatalf("%+v after %+v", a, v)
	}
	if _, _, after := finish(t, doc, a.Change); 2*after.Wrong > v.Wrong {
		t.Errorf("%d were wrong, and with %v, %d", v.Wrong, a.Change, after.Wrong)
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
