package auto

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"perceptron-lab/model"
)

var sets = flag.Int("sets", 200, "how many sets of each kind the property tests draw")

func settings(rule *model.Rule) model.Settings {
	s := model.Defaults()
	s.Rule = rule
	return s
}

func prepare(tb testing.TB, data *model.Data, s model.Settings, warmStart *model.InitialState) *model.Learner {
	tb.Helper()
	l, err := Learner(data, s, warmStart)
	if err != nil {
		tb.Fatal(err)
	}
	return l
}

// reachesLeastSquares holds a run to the promise, and the errors that it reports to independent ones.
func reachesLeastSquares(t *testing.T, l *model.Learner) *model.Verdict {
	t.Helper()
	v := model.NewRun(l).Finish()
	reached := errorOf(l.Data, l.FeatureMap, v.Weights)
	least := leastError(l.Data)
	ended := v.Status == model.Settled || v.Status == model.Converged
	if !ended || reached > 1.05*least+0.01 || math.Abs(v.MSE-reached) > 1e-9 || math.Abs(v.LeastMSE-least) > 1e-7 {
		t.Fatalf("%+v at rate %v: the error is %v and the least %v, on %v", v, l.Rate, reached, least, l.Data)
	}
	return v
}

func logEpochs(t *testing.T, epochs []int) {
	slices.Sort(epochs)
	median := epochs[len(epochs)/2]
	t.Logf("epochs: median %d, nine in ten within %d, worst %d", median, epochs[len(epochs)*9/10], slices.Max(epochs))
}

func TestAdalineReachesLeastSquaresOnClickedPointsInTheirOwnUnits(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 1))
	var epochs []int
	for range *sets {
		data := clicked(random, pick(random, 0.0, 2, 4))
		l := prepare(t, data, settings(model.Adaline), nil)
		epochs = append(epochs, reachesLeastSquares(t, l).Epochs)
		inTurn := l.Settings.Order.Kind == model.Cyclic
		if l.FeatureMap.Mean != nil || inTurn != (data.Rows() <= 12) {
			t.Errorf("%v: order %v, means %v", data, l.Settings.Order, l.FeatureMap.Mean)
		}
	}
	logEpochs(t, epochs)
}

func TestAdalineReachesLeastSquaresOnSortedUnscaledTables(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 2))
	var epochs []int
	for range *sets {
		data := table(random, pick(random, 2, 2, 3), between(random, 0, 4))
		epochs = append(epochs, reachesLeastSquares(t, prepare(t, data, settings(model.Adaline), nil)).Epochs)
	}
	logEpochs(t, epochs)
}

func TestAdalineReachesLeastSquaresInEveryModeAndOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 3))
	for range *sets / 2 {
		s := settings(model.Adaline)
		s.Mode = pick(random, model.Online, model.Online, model.BatchSum, model.BatchMean)
		s.Order.Kind = pick(random, model.Cyclic, model.Shuffle)
		s.Factor = pick(random, 1.0, 2)
		s.Seed = random.Uint64()
		reachesLeastSquares(t, prepare(t, table(random, 2, between(random, 0, 4)), s, nil))
	}
}

func TestThePerceptronSeparatesClassesThatAreWellApart(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 4))
	var epochs []int
	for range *sets {
		byMouse := clicked(random, 3)
		for _, data := range []*model.Data{byMouse, table(random, pick(random, 2, 2, 4), 2.5)} {
			s := settings(model.Perceptron)
			s.Seed = random.Uint64()
			l := prepare(t, data, s, nil)
			v := model.NewRun(l).Finish()
			if v.Status != model.Converged || v.Wrong > 0 || (data == byMouse && l.FeatureMap.Mean != nil) {
				t.Fatalf("%+v, with means %v, on %v", v, l.FeatureMap.Mean, data)
			}
			epochs = append(epochs, v.Epochs)
		}
	}
	logEpochs(t, epochs)
}

func firstRows(data *model.Data, rows int) *model.Data {
	first := *data
	first.X = data.X[:rows*len(data.Features)]
	first.Class = data.Class[:rows]
	return &first
}

func TestPointsAddedInMidRunKeepTheLineAndThePromise(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 5))
	for range *sets {
		data := pick(random, clicked(random, 3), table(random, 2, 2.5))
		s := settings(pick(random, model.Adaline, model.Perceptron))
		before := prepare(t, firstRows(data, 1+random.IntN(data.Rows())), s, nil)
		if random.IntN(4) == 0 && s.Rule.Loss == model.LeastSquares { // and one more, far outside the view
			data.X = append(data.X, data.Row(0)...)
			data.X[len(data.X)-1] += 500
			data.Class = append(data.Class, 1)
		}
		atEdit := model.NewRun(before).Seek(random.IntN(300)).After
		warmStart := &model.InitialState{FeatureMap: before.FeatureMap, Weights: atEdit}
		after := prepare(t, data, s, warmStart)

		was := before.Activations(atEdit, data.Row(0))[0].Net
		is := after.Activations(after.Weights, data.Row(0))[0].Net
		if math.Abs(was-is) > 1e-6*(1+math.Abs(was)) {
			t.Fatalf("the first point's net jumped from %v to %v, on %v", was, is, data)
		}
		if s.Rule.Loss == model.LeastSquares {
			reachesLeastSquares(t, after)
		} else if v := model.NewRun(after).Finish(); v.Status != model.Converged {
			t.Fatalf("%+v on %v", v, data)
		}
	}
}

func TestAnExerciseByHandKeepsItsOrderAndUnits(t *testing.T) {
	data := newData(1, 2)
	for row := range 20 {
		data.X = append(data.X, float64(1990+row))
		data.Class = append(data.Class, uint8(row/10))
	}
	for name, change := range map[string]func(*model.Settings){
		"none":      func(*model.Settings) {},
		"book":      func(s *model.Settings) { s.ByBook = true },
		"rate":      func(s *model.Settings) { s.Rate = model.Given(0.1) },
		"bias rate": func(s *model.Settings) { s.BiasRate = model.Given(0.0) },
		"zero":      func(s *model.Settings) { s.Start = model.Given(model.Start{Zero: true}) },
		"typed":     func(s *model.Settings) { s.Start = model.Given(model.Start{Typed: model.Weights{{1, 2}}}) },
	} {
		for _, rule := range []*model.Rule{model.Perceptron, model.Adaline} {
			s := settings(rule)
			change(&s)
			l := prepare(t, data, s, nil)
			byHand := name != "none"
			wantSecond := 10 // the classes take turns
			if byHand {
				wantSecond = 1
			}
			second := model.NewRun(l).Seek(2).Row
			if second != wantSecond || (l.FeatureMap.Mean == nil) != byHand {
				t.Errorf("%s, %q: step 2 presents row %d, and the means are %v", rule, name, second, l.FeatureMap.Mean)
			}
		}
	}
}

// The resting point is checked against training itself.
func TestTheRestingErrorIsWhereALongRunEnds(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 6))
	for range 20 {
		s := settings(model.Adaline)
		s.Standardize = model.Given(true)
		s.NoEarlyStop = true
		s.Epochs = model.Given(20_000)
		l := prepare(t, clicked(random, 2), s, nil)
		v := model.NewRun(l).Finish()
		allowed := 0.01*v.LeastMSE + 0.001
		if forecast := restingExcess(l, allowed); math.Abs(forecast-(v.MSE-v.LeastMSE)) > 0.1*allowed {
			t.Errorf("at rate %v it was to rest %v above the least: %+v", l.Rate, forecast, v)
		}
	}
}

func BenchmarkChoice(b *testing.B) {
	for _, size := range []struct{ rows, features int }{{30, 2}, {10_000, 2}, {1_000_000, 2}, {1000, 784}} {
		b.Run(fmt.Sprintf("rows=%d/features=%d", size.rows, size.features), func(b *testing.B) {
			random := rand.New(rand.NewPCG(11, 7))
			data := newData(size.features, 2)
			for row := range size.rows {
				class := 2 * row / size.rows
				for range size.features {
					data.X = append(data.X, 3+float64(class)+random.NormFloat64())
				}
				data.Class = append(data.Class, uint8(class))
			}
			for b.Loop() {
				prepare(b, data, settings(model.Adaline), nil)
			}
		})
	}
}
