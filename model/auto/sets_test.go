package auto

import (
	"math"
	"math/rand/v2"
	"strconv"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"perceptron-lab/model"
)

func between(random *rand.Rand, low, high float64) float64 { return low + (high-low)*random.Float64() }

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

func newData(features, classes int) *model.Data {
	data := new(model.Data)
	for i := range features {
		data.Features = append(data.Features, "x"+strconv.Itoa(i+1))
	}
	for class := range classes {
		data.Classes = append(data.Classes, strconv.Itoa(class))
	}
	return data
}

func inTenths(x float64) float64 { return math.Round(10*x) / 10 }

// clicked is one class and then the other, in tenths, anywhere in the usual view. Each class is
// a blob, or a stroke from end to end. Their middles are at least gap apart across the strokes.
func clicked(random *rand.Rand, gap float64) *model.Data {
	data := newData(2, 2)
	x, y := between(random, 0, 4.5), between(random, 0, 4.5)
	sin, cos := math.Sincos(between(random, 0, 2*math.Pi))
	length := between(random, 0.2, 2)
	thickness := between(random, 0.05, 0.5)
	stroke := random.IntN(2) == 0
	apart := gap*thickness + between(random, 0.2, 1)
	for class := range 2 {
		count := 1 + random.IntN(30)
		for i := range count {
			along := between(random, -length, length)
			if stroke {
				along = length * (2*float64(i)/float64(count) - 1)
			}
			across := (float64(class)-0.5)*apart + between(random, -thickness, thickness)
			data.X = append(data.X, inTenths(x+along*cos-across*sin), inTenths(y+along*sin+across*cos))
			data.Class = append(data.Class, uint8(class))
		}
	}
	return data
}

// scale is how a feature's values lie.
type scale struct{ middle, spread float64 }

var usualScales = []scale{
	{middle: 60, spread: 15},        // marks
	{middle: 4200, spread: 600},     // grams
	{middle: 128, spread: 50},       // pixels
	{middle: 2008, spread: 6},       // years
	{middle: 1.7e9, spread: 3e5},    // times
	{middle: 3e5, spread: 9e4},      // prices
	{middle: 0.002, spread: 0.0004}, // metres
	{middle: 0, spread: 1},
	{middle: 5, spread: 1},
}

// table has correlated features in all sorts of units, and is sorted by class. Class k lies gap further
// along feature k than the others, whose noise there is at most 1 either way.
func table(random *rand.Rand, classes int, gap float64) *model.Data {
	features := classes + random.IntN(6)
	data := newData(features, classes)
	scales := make([]scale, features)
	for i := range scales {
		scales[i] = pick(random, usualScales...)
	}
	shared := between(random, 0, 0.8)
	for class := range classes {
		for range pick(random, 3, 20, 150) + random.IntN(10) {
			common := between(random, -1, 1)
			for i, scale := range scales {
				z := shared*common + (1-shared)*between(random, -1, 1)
				if i == class {
					z += gap
				}
				data.X = append(data.X, scale.middle+scale.spread*z)
			}
			data.Class = append(data.Class, uint8(class))
		}
	}
	return data
}

// target is ±1 for an output and a row.
func target(data *model.Data, output, row int) float64 {
	firesFor := output
	if len(data.Classes) == 2 {
		firesFor = 1
	}
	if int(data.Class[row]) == firesFor {
		return 1
	}
	return -1
}

// leastError shares no code with the program: it projects the targets on the features' singular vectors.
func leastError(data *model.Data) float64 {
	rows, features := data.Rows(), len(data.Features)
	raw := mat.NewDense(rows, features, data.X)
	x := mat.NewDense(rows, features+1, nil) // standardised, with x₀ last
	for i := range features {
		mean, deviation := stat.PopMeanStdDev(mat.Col(nil, i, raw), nil)
		for row := range rows {
			x.Set(row, features, 1)
			x.Set(row, i, (raw.At(row, i)-mean)/(deviation+1e-9*math.Abs(mean)+1e-300))
		}
	}
	var svd mat.SVD
	svd.Factorize(x, mat.SVDThin)
	sum := 0.0
	for output := range data.Outputs() {
		d := mat.NewVecDense(rows, nil)
		for row := range rows {
			d.SetVec(row, target(data, output, row))
		}
		var w, miss mat.VecDense
		svd.SolveVecTo(&w, d, svd.Rank(1e-7))
		miss.MulVec(x, &w)
		miss.SubVec(&miss, d)
		sum += mat.Dot(&miss, &miss)
	}
	return sum / float64(rows*data.Outputs())
}

// errorOf works out the mean squared error from the table and the weights that a user is shown.
func errorOf(data *model.Data, scaling model.FeatureMap, w model.Weights) (mean float64) {
	for row := range data.Rows() {
		for output, weights := range w {
			net := weights[0]
			for i, x := range data.Row(row) {
				if scaling.Mean != nil {
					x = (x - scaling.Mean[i]) / scaling.Deviation[i]
				}
				net += weights[i+1] * x
			}
			mean += math.Pow(target(data, output, row)-net, 2) / float64(data.Rows()*len(w))
		}
	}
	return mean
}
