package analysis

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
)

func TestTheBoundOfLiHangsExample(t *testing.T) {
	s := model.Defaults()
	s.Start = model.Given(model.Start{Zero: true})
	s.Form = model.Label
	s.AtZero = model.Zero
	l := mustPrepare(t, points(t, "3,3,1|4,3,1|1,1,-1"), s)
	f := mustAnalyze(t, l)
	bound, _ := f.Bound(l)
	wantNear(t, "R²", f.Radius*f.Radius, 26, 1e-12)
	wantNear(t, "the bound", bound, 117, 1e-12)
	wantNear(t, "the band", f.Band.Width(), math.Sqrt(8), 1e-12)
	wantNear(t, "the updates", float64(model.NewRun(l).Finish().Updates), 7, 0)
}

func TestATieThatMakesHalfAStepDoublesTheBound(t *testing.T) {
	for atZero, want := range map[model.AtZero]float64{model.Positive: 117, model.Zero: 234} {
		s := model.Defaults()
		s.Start = model.Given(model.Start{Zero: true})
		s.AtZero = atZero
		l := mustPrepare(t, points(t, "3,3,1|4,3,1|1,1,-1"), s)
		bound, _ := mustAnalyze(t, l).Bound(l)
		wantNear(t, "the bound", bound, want, 1e-12)
	}
}

// gridPoint has whole coordinates from 0 to 3.
type gridPoint struct{ x, y, class int }

// separableOnGrid tries, in whole numbers, every direction that could matter on so small a grid.
func separableOnGrid(grid []gridPoint) bool {
	for a := -7; a <= 7; a++ {
		for b := -7; b <= 7; b++ {
			lowestPositive, highestNegative := math.MaxInt, math.MinInt
			for _, p := range grid {
				height := a*p.x + b*p.y
				if p.class == 1 {
					lowestPositive = min(lowestPositive, height)
				} else {
					highestNegative = max(highestNegative, height)
				}
			}
			if lowestPositive > highestNegative {
				return true
			}
		}
	}
	return false
}

// checkWitness mixes each class as the witness says, and fails unless the two meet.
func checkWitness(t *testing.T, data *model.Data, witness []Share, scale float64) {
	t.Helper()
	var totals [2]float64
	var mixed [2]Point
	for _, s := range witness {
		class := data.Class[s.Row]
		totals[class] += math.Abs(s.Share)
		floats.AddScaled(mixed[class][:], s.Share/scale, data.Row(s.Row))
	}
	miss := math.Abs(totals[0]-1) + math.Abs(totals[1]-1) + floats.Distance(mixed[0][:], mixed[1][:], 1)
	if len(witness) > 4 || miss > 1e-9 {
		t.Fatalf("%v: %v mixes to %v, with the totals %v", data, witness, mixed, totals)
	}
}

// checkSeparation fails if a point lies inside the margin or the band.
func checkSeparation(t *testing.T, data *model.Data, f *Facts) {
	t.Helper()
	from, to := f.Band.From, f.Band.To
	for row, class := range data.Class {
		p := data.Row(row)
		sign := model.Bipolar.Value(class == 1)
		net := f.Weights[0] + f.Weights[1]*p[0] + f.Weights[2]*p[1]
		// This is 0 on the band's first edge, and 1 on its second.
		position := ((p[0]-from[0])*(to[0]-from[0]) + (p[1]-from[1])*(to[1]-from[1])) / f.Band.Width() / f.Band.Width()
		if sign*net < f.Margin*(1-1e-6) || sign*(position-float64(class)) < -1e-9 {
			t.Fatalf("%v: row %d is inside the margin of %+v or the band %+v", data, row, f.Separation, f.Band)
		}
	}
}

func randomConventions(random *rand.Rand) model.Settings {
	forms := []model.Form{model.Difference, model.Label}
	ties := []model.AtZero{model.Positive, model.Negative, model.Zero}
	s := model.Defaults()
	s.Seed = random.Uint64()
	s.Epochs = model.Given(300)
	s.DeadZone = 0.2 * float64(random.IntN(2))
	s.Form = forms[random.IntN(len(forms))]
	s.AtZero = ties[random.IntN(len(ties))]
	return s
}

func TestEveryProofAndBoundOnSmallGrids(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 1))
	separable := 0
	for range 4000 {
		scale := math.Pow10(random.IntN(7) - 3)
		offset := float64(random.IntN(2) * random.IntN(20))
		data := dataset.Blank()
		var grid []gridPoint
		for i := range 2 + random.IntN(6) {
			p := gridPoint{x: random.IntN(4), y: random.IntN(4), class: i % 2}
			grid = append(grid, p)
			data = dataset.Add(data, []float64{(float64(p.x) + offset) * scale, float64(p.y) * scale}, p.class)
		}
		l := mustPrepare(t, data, randomConventions(random))
		f := mustAnalyze(t, l)
		if !separableOnGrid(grid) {
			checkWitness(t, data, f.Witness, scale)
			continue
		}
		separable++
		bound, holds := f.Bound(l)
		if updates := model.NewRun(l).Finish().Updates; !holds || float64(updates) > bound {
			t.Fatalf("%v, %+v: %d updates, with a bound of %v", data, l.Settings, updates, bound)
		}
		checkSeparation(t, data, f)
	}
	if separable < 1000 || separable > 3000 {
		t.Errorf("%d of the sets were separable", separable)
	}
}
