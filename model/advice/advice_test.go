package advice

import (
	"context"
	"fmt"
	"math/rand/v2"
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
