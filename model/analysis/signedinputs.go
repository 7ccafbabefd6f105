package analysis

import (
	"context"
	"math"

	"perceptron-lab/model"
)

// oneOutput is a learner with one of its outputs singled out.
type oneOutput struct {
	*model.Learner
	output int
}

// sign is +1 for a row on which the output should fire, and else −1.
func (l oneOutput) sign(row int) float64 {
	return model.Bipolar.Value(l.Data.Fires(int(l.Data.Class[row]), l.output))
}

// signedInputs is each row's inputs times its sign. Weights separate the classes when their dot product with
// every one of these is positive. There are such weights exactly when the convex hull of these misses the origin,
// and the hull's point nearest the origin is then the direction with the widest margin.
type signedInputs struct {
	width  int
	values []float64 // row after row
}

func newSignedInputs(l oneOutput, scale scaling) signedInputs {
	values := make([]float64, 0, l.Width*l.Data.Rows())
	for row := range l.Data.Rows() {
		sign := l.sign(row)
		for i, x := range l.Inputs(row) {
			values = append(values, sign*scale.apply(i, x))
		}
	}
	return signedInputs{width: l.Width, values: values}
}

func (s signedInputs) row(i int) []float64 { return s.values[i*s.width : (i+1)*s.width] }

// lowest is the row that has the least dot product with a direction.
func (s signedInputs) lowest(direction []float64) vertex {
	lowest := 0
	leastHeight := math.Inf(1)
	for row := range len(s.values) / s.width {
		height := 0.0
		for i, x := range s.row(row) {
			height += x * direction[i]
		}
		if height < leastHeight {
			lowest = row
			leastHeight = height
		}
	}
	return vertex{point: s.row(lowest), index: lowest}
}

func (s signedInputs) nearestToOrigin(ctx context.Context) (point []float64, mixture []vertex) {
	return nearestToOrigin(ctx, s.row(0), s.lowest)
}
