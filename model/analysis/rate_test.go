package analysis

import (
	"testing"

	"perceptron-lab/assets"
	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
)

func adalineFacts(t *testing.T, data *model.Data, mode model.Mode) *Facts {
	t.Helper()
	s := model.Defaults()
	s.Rule = model.Adaline
	s.Mode = mode
	return mustAnalyze(t, mustPrepare(t, data, s))
}

func TestRateLimits(t *testing.T) {
	choice := dataset.Choice{Features: []string{"1", "3"}, Classes: []string{"setosa", "versicolor"}}
	iris, err := dataset.Parse(assets.Iris, choice)
	if err != nil {
		t.Fatal(err)
	}
	iris.Data.Row(37)[1] = 1.5 // as in the UCI copy, which the figures are for
	for data, want := range map[*model.Data]struct{ sum, mean, online, inTurn float64 }{
		points(t, "0,0,0|0,1,0|1,0,0|1,1,1"): {sum: 0.31386, mean: 1.2554, online: 0.66667, inTurn: 1},
		iris.Data:                            {sum: 0.00049383, mean: 0.049383, online: 0.027541, inTurn: 0.03881},
	} {
		wantNear(t, "the limit of the sum", adalineFacts(t, data, model.BatchSum).RateLimit, want.sum, 1e-4)
		wantNear(t, "the limit of the mean", adalineFacts(t, data, model.BatchMean).RateLimit, want.mean, 1e-4)
		online := adalineFacts(t, data, model.Online)
		wantNear(t, "the online limit", online.RateLimit, want.online, 1e-4)
		wantNear(t, "the limit in turn", online.RateLimitInOrder, want.inTurn, 2e-4)
	}
}

// With the rows (x, 0) and (−x, 0) for x from 1 to n, XᵀX is diagonal, and its largest entry is 2·Σx².
func TestTheBatchLimitCountsEveryRowOfALongTable(t *testing.T) {
	const n = 1300
	data := dataset.Blank()
	for x := 1.0; x <= n; x++ {
		data.X = append(data.X, x, 0, -x, 0)
		data.Class = append(data.Class, 0, 1)
	}
	const sumOfSquares = n * (n + 1) * (2*n + 1) / 6
	limit := adalineFacts(t, data, model.BatchSum).RateLimit
	wantNear(t, "the limit times Σx²", limit*sumOfSquares, 1, 1e-9)
}
