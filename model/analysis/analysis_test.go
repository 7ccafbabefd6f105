package analysis

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"perceptron-lab/assets"
	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
)

func learner(tb testing.TB, data *model.Data, change func(*model.Settings)) *model.Learner {
	tb.Helper()
	s := model.Defaults()
	change(&s)
	l, err := model.NewLearner(data, s, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return l
}

func usual(*model.Settings) {}

func parse(t *testing.T, table string, choice dataset.Choice) *model.Data {
	t.Helper()
	reading, err := dataset.Parse(strings.ReplaceAll(table, "|", "\n"), choice)
	if err != nil {
		t.Fatal(err)
	}
	return reading.Data
}

func facts(t *testing.T, l *model.Learner) *Facts {
	t.Helper()
	f, err := Analyze(t.Context(), l)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func near(t *testing.T, what string, got, want, share float64) {
	t.Helper()
	if !(math.Abs(got-want) <= share*math.Abs(want)+1e-12) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestTheBoundOfLiHangsExample(t *testing.T) {
	l := learner(t, parse(t, "3,3,1|4,3,1|1,1,-1", dataset.Choice{}), func(s *model.Settings) {
		s.Start, s.Form, s.AtZero = model.Given(model.Start{Zero: true}), model.Label, model.Zero
	})
	f := facts(t, l)
	bound, _ := f.Bound(l)
	near(t, "R²", f.Radius*f.Radius, 26, 1e-12)
	near(t, "the bound", bound, 117, 1e-12)
	near(t, "the band", f.Band.Width(), math.Sqrt(8), 1e-12)
	near(t, "the updates", float64(model.NewRun(l).Finish().Updates), 7, 0)
}

func TestRateLimits(t *testing.T) {
	iris := parse(t, assets.Iris, dataset.Choice{Features: []string{"1", "3"}, Classes: []string{"setosa", "versicolor"}})
	iris.X[2*37+1] = 1.5 // as in the UCI copy, which the figures are for
	for data, want := range map[*model.Data][4]float64{
		parse(t, "0,0,0|0,1,0|1,0,0|1,1,1", dataset.Choice{}): {0.31386, 1.2554, 0.66667, 1},
		iris: {0.00049383, 0.049383, 0.027541, 0.03881},
	} {
		for i, mode := range []model.Mode{model.BatchSum, model.BatchMean, model.Online} {
			f := facts(t, learner(t, data, func(s *model.Settings) { s.Rule, s.Mode = model.Adaline, mode }))
			if near(t, string(mode), f.RateLimit, want[i], 1e-4); mode == model.Online {
				near(t, "the limit in turn", f.InTurn, want[3], 2e-4)
			}
		}
	}
}

func TestLeastSquares(t *testing.T) {
	for table, want := range map[string][]float64{
		"0,0,0|0,1,0|1,0.5,1|8,0.5,1": {-81. / 179, 36. / 179, 0},
		"0,0,0|0,1,1|1,0,1|1,1,0":     {0, 0, 0},
		"1,-1,-1,0|1,1,-1,1":          {0, 0, 1, 0},
		"1,1,0|2,2,1":                 {-3, 1, 1}, // the shortest of many
	} {
		for i, w := range facts(t, learner(t, parse(t, table, dataset.Choice{}), usual)).Optimum[0] {
			near(t, table, w, want[i], 1e-9)
		}
	}
}

// separableOnGrid tries every direction that could matter on a grid from 0 to 3, in whole numbers.
func separableOnGrid(points [][3]int) bool {
	for a := -7; a <= 7; a++ {
		for b := -7; b <= 7; b++ {
			low, high := math.MaxInt, math.MinInt
			for _, p := range points {
				if height := a*p[0] + b*p[1]; p[2] == 1 {
					low = min(low, height)
				} else {
					high = max(high, height)
				}
			}
			if low > high {
				return true
			}
		}
	}
	return false
}

func checkWitness(t *testing.T, data *model.Data, witness []Share, size float64) {
	t.Helper()
	var mix [2][3]float64
	for _, s := range witness {
		class, p := data.Class[s.Row], data.Row(s.Row)
		mix[class] = [3]float64{mix[class][0] + math.Abs(s.Share), mix[class][1] + s.Share*p[0]/size, mix[class][2] + s.Share*p[1]/size}
	}
	if len(witness) > 4 || math.Abs(mix[0][0]-1)+math.Abs(mix[1][0]-1)+math.Abs(mix[0][1]-mix[1][1])+math.Abs(mix[0][2]-mix[1][2]) > 1e-9 {
		t.Fatalf("%v: %v mixes to %v", data, witness, mix)
	}
}

func TestEveryCertificateAndBoundOnSmallGrids(t *testing.T) {
	random, separable := rand.New(rand.NewPCG(4, 1)), 0
	for range 4000 {
		scale, offset := math.Pow10(random.IntN(7)-3), float64(random.IntN(2)*random.IntN(20))
		data, points := dataset.Blank(), make([][3]int, 2+random.IntN(6))
		for i := range points {
			points[i] = [3]int{random.IntN(4), random.IntN(4), i % 2}
			data = dataset.Add(data, []float64{(float64(points[i][0]) + offset) * scale, float64(points[i][1]) * scale}, i%2)
		}
		l := learner(t, data, func(s *model.Settings) {
			s.Seed, s.Epochs, s.DeadZone = random.Uint64(), model.Given(300), 0.2*float64(random.IntN(2))
			s.Form = []model.Form{model.Difference, model.Label}[random.IntN(2)]
			s.AtZero = []model.AtZero{model.Positive, model.Negative, model.Zero}[random.IntN(3)]
		})
		f := facts(t, l)
		if !separableOnGrid(points) {
			checkWitness(t, data, f.Witness, scale)
			continue
		}
		separable++
		bound, holds := f.Bound(l)
		if updates := model.NewRun(l).Finish().Updates; !holds || float64(updates) > bound {
			t.Fatalf("%v, %+v: %d updates, with a bound of %v", data, l.Settings, updates, bound)
		}
		checkSeparation(t, l, f)
	}
	if separable < 1000 || separable > 3000 {
		t.Errorf("%d of the sets were separable", separable)
	}
}

func checkSeparation(t *testing.T, l *model.Learner, f *Facts) {
	t.Helper()
	from, to := f.Band.From, f.Band.To
	for row := range l.Data.Rows() {
		p, edge := l.Data.Row(row), []Point{from, to}[l.Data.Class[row]]
		side := oneOutput{l, 0}.side(row)
		beyond := ((p[0]-edge[0])*(to[0]-from[0]) + (p[1]-edge[1])*(to[1]-from[1])) / f.Band.Width() / f.Band.Width()
		if net := f.Weights[0] + f.Weights[1]*p[0] + f.Weights[2]*p[1]; side*net < f.Margin*(1-1e-6) || side*beyond < -1e-9 {
			t.Fatalf("%v: row %d is inside the margin of %+v or the band %+v", l.Data, row, f.Separation, f.Band)
		}
	}
}

func TestAHairsBreadthIsEnough(t *testing.T) {
	for table, want := range map[string]bool{"0,0,0|2,2,0|1,1.0000000001,1": true, "0.1,0.7,0|0.3,0.1,0|0.2,0.4,1": false} {
		if f := facts(t, learner(t, parse(t, table, dataset.Choice{}), usual)); f.Inseparable() == want || (f.Weights != nil) != want {
			t.Errorf("%s: %+v", table, f.Separation)
		}
	}
}

func TestAnalysisCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Analyze(ctx, learner(t, parse(t, "0,0,0|1,1,1", dataset.Choice{}), usual)); err == nil {
		t.Error("there was no error")
	}
}

func BenchmarkVerdict(b *testing.B) {
	for _, points := range []int{10_000, 1_000_000} {
		for name, apart := range map[string]float64{"separable": 5, "overlapping": 1} {
			b.Run(fmt.Sprintf("%s/points=%d", name, points), func(b *testing.B) {
				l := learner(b, dataset.Scatter([]dataset.Cloud{
					{Points: points / 2, Along: [2]float64{1, 0.3}, Across: 1},
					{Points: points / 2, Along: [2]float64{1, -1}, Across: 1, Class: 1, Centre: [2]float64{apart, apart}},
				}, 1), usual)
				for b.Loop() {
					Separate(b.Context(), l)
				}
			})
		}
	}
}

// Each set is a point a few last digits off the middle of a segment, or exactly on it, far from the origin.
func TestAGapInTheLastDigitsIsNeverProvedAway(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 2))
	for range 1000 {
		offset := int64(random.IntN(9)+1) * int64(math.Pow10(random.IntN(14)))
		places, off := random.IntN(13), int64(random.IntN(3))
		typed := func(n int64) string { return fmt.Sprintf("%de-%d", offset+n, places) }
		across, up := int64(1+random.IntN(9)), int64(random.IntN(9))
		table := fmt.Sprintf("%s,%s,0|%s,%s,0|%s,%s,1", typed(0), typed(0), typed(2*across), typed(2*up), typed(across), typed(up+off))
		f := facts(t, learner(t, parse(t, table, dataset.Choice{}), usual))
		if f.Inseparable() != (off == 0) || (off == 0 && f.Weights != nil) {
			t.Errorf("%s: %+v", table, f.Separation)
		}
	}
}

func TestLeastSquaresLeavesAFrozenBiasAlone(t *testing.T) {
	// By hand: XᵀX is diagonal, with 2 and 4, so each weight is Σ(d − w₀)·x over that.
	data := parse(t, "1,0,1|1,0,1|0,2,-1", dataset.Choice{})
	for bias, want := range map[float64][]float64{0: {0, 1, -0.5}, 0.5: {0.5, 0.5, -0.75}} {
		l := learner(t, data, func(s *model.Settings) {
			s.Rule, s.BiasRate = model.Adaline, model.Given(0.0)
			s.Start = model.Given(model.Start{Typed: model.Weights{{bias, 3, 3}}})
		})
		f := facts(t, l)
		for i, w := range f.Optimum[0] {
			near(t, "a weight", w, want[i], 1e-9)
		}
		near(t, "the rate limit", f.RateLimit, 0.5, 1e-12)
		for _, w := range [][]float64{{bias, 2, 1}, {bias + 1, -1, 0.5}} {
			near(t, "the surface", l.Surface().At(0, w), l.MeanSquaredError(model.Weights{w}), 1e-9)
		}
	}
}

func TestAnExactFitGetsNoPointWrong(t *testing.T) {
	for _, table := range []string{"19991231,3,0|20000101,3,1", "5000.00000001,7,1|5000,7,0|5000,8,0"} {
		for _, targets := range []model.Targets{model.Bipolar, model.Binary} {
			l := learner(t, parse(t, table, dataset.Choice{}), func(s *model.Settings) { s.Targets = targets })
			if l.LeastError() != 0 || l.WrongByLeastSquares() != 0 {
				t.Errorf("%s, %s: an error of %v, with %d wrong", table, targets, l.LeastError(), l.WrongByLeastSquares())
			}
		}
	}
}
