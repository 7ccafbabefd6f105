package model

import "math"

// Front is the fixed part of a network: it turns a point into the inputs of
// the layer that learns.
type Front struct {
	Mean, Deviation []float64 // one per feature, or nil when not standardising
}

func newFront(data *Data, s Settings) Front {
	var front Front
	if s.Standardizes() {
		front.Mean, front.Deviation = moments(data)
	}
	return front
}

// moments gives each feature's mean and population deviation. A constant
// feature is given deviation 1, so that it becomes 0 and not NaN.
func moments(data *Data) (mean, deviation []float64) {
	n, rows := len(data.Features), float64(max(data.Rows(), 1))
	mean, deviation = make([]float64, n), make([]float64, n)
	for i := range n {
		var sum, squares float64
		for at := i; at < len(data.X); at += n {
			sum += data.X[at]
		}
		mean[i] = sum / rows
		for at := i; at < len(data.X); at += n {
			squares += float64((data.X[at] - mean[i]) * (data.X[at] - mean[i]))
		}
		deviation[i] = math.Sqrt(squares / rows)
		if low, high := data.Range(i); low == high || deviation[i] == 0 {
			mean[i], deviation[i] = low, 1
		}
	}
	return mean, deviation
}

// Inputs appends x₀ = 1 and the other inputs for a point to x.
func (f *Front) Inputs(x, point []float64) []float64 {
	x = append(x, 1)
	if f.Mean == nil {
		return append(x, point...)
	}
	for i, value := range point {
		x = append(x, denoise(value-f.Mean[i], math.Abs(value))/f.Deviation[i])
	}
	return x
}

// denoise is 0 for what is only the rounding left by numbers of the given size.
func denoise(value, size float64) float64 {
	if math.Abs(value) <= residue*size {
		return 0
	}
	return value
}
