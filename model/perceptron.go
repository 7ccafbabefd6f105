package model

// perceptron is Rosenblatt's rule: learn from the difference between the
// target and the output. A point that is right changes nothing.
//
//	Δw = η · (d − y) · x
func perceptron(d, y, _ float64) float64 {
	return d - y
}

// perceptronByLabel is the same rule as other books write it: add a wrong
// point of the positive class to the weights, subtract one of the negative.
//
//	Δw = ±η · x, if y ≠ d
func perceptronByLabel(d, y, _ float64) float64 {
	switch {
	case y == d:
		return 0
	case d > 0:
		return +1
	}
	return -1
}
