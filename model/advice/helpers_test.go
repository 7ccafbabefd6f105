package advice

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/lab"
)

func example(t *testing.T, name string) *lab.Document {
	t.Helper()
	doc, err := lab.OpenExample(name)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func table(t *testing.T, text string) *lab.Document {
	t.Helper()
	reading, err := dataset.Parse(text, dataset.Choice{})
	if err != nil {
		t.Fatal(err)
	}
	return lab.FromReading("", reading)
}

// valuesOf reads settings such as "rule=adaline rate=1".
func valuesOf(settings string) lab.Values {
	values := lab.Values{}
	for setting := range strings.FieldsSeq(settings) {
		name, value, _ := strings.Cut(setting, "=")
		values[name] = value
	}
	return values
}

// twoSquares has two classes of 40 points, one listed after the other. Each fills a square
// whose side is the unit, and the second square lies so many sides to the right of the first.
func twoSquares(t *testing.T, seed uint64, apart, unit float64) *lab.Document {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 1))
	var text strings.Builder
	for row := range 80 {
		class := row / 40
		x := 1 + apart*float64(class) + random.Float64()
		y := 1 + random.Float64()
		fmt.Fprintf(&text, "%v,%v,%d\n", unit*x, unit*y, class)
	}
	return table(t, text.String())
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// finishedRun is a document's only trial, run to its end.
type finishedRun struct {
	doc     *lab.Document
	learner *model.Learner
	verdict *model.Verdict
}

func finish(t *testing.T, doc *lab.Document, values lab.Values) finishedRun {
	t.Helper()
	doc, err := doc.Set(0, values)
	if err != nil {
		t.Fatal(err)
	}
	learner, err := doc.Learner(0)
	if err != nil {
		t.Fatal(err)
	}
	return finishedRun{doc: doc, learner: learner, verdict: model.NewRun(learner).Finish()}
}

func (r finishedRun) advice(ctx context.Context) *Advice {
	return For(ctx, r.doc, 0, r.learner, r.verdict)
}

// advise also makes any change that is offered, and fails unless the run then ends well and as promised.
func advise(t *testing.T, doc *lab.Document, values lab.Values) *Advice {
	t.Helper()
	run := finish(t, doc, values)
	advice := run.advice(t.Context())
	if !advice.HasRemedy() {
		return advice
	}
	mended := finish(t, run.doc, advice.Change)
	after := mended.verdict
	works := after.Wrong == 0
	if mended.learner.Settings.Rule.Loss == model.LeastSquares {
		works = after.Status == model.Converged || after.MSE <= 1.05*after.LeastMSE+0.01
	}
	if !works || after.Epochs != advice.After.Epochs || after.Wrong != advice.After.Wrong {
		t.Errorf("%v: with %v it ends as %+v, and not %+v", values, advice.Change, after, advice.After)
	}
	return advice
}
