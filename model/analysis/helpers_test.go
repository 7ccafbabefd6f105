package analysis

import (
	"math"
	"strings"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
)

// points reads a table that has | between its rows.
func points(t *testing.T, table string) *model.Data {
	t.Helper()
	reading, err := dataset.Parse(strings.ReplaceAll(table, "|", "\n"), dataset.Choice{})
	if err != nil {
		t.Fatal(err)
	}
	return reading.Data
}

func mustPrepare(tb testing.TB, data *model.Data, s model.Settings) *model.Learner {
	tb.Helper()
	l, err := model.NewLearner(data, s, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return l
}

func mustAnalyze(t *testing.T, l *model.Learner) *Facts {
	t.Helper()
	facts, err := Analyze(t.Context(), l)
	if err != nil {
		t.Fatal(err)
	}
	return facts
}

// factsOf are those of a table at the default settings.
func factsOf(t *testing.T, table string) *Facts {
	t.Helper()
	return mustAnalyze(t, mustPrepare(t, points(t, table), model.Defaults()))
}

func wantNear(t *testing.T, what string, got, want, relativeError float64) {
	t.Helper()
	near := math.Abs(got-want) <= relativeError*math.Abs(want)+1e-12 // false for NaN too
	if !near {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
