package model

// errorFunc is all there is to a learning rule. From the target d, the
// thresholded output y and the weighted sum net it gives the e in
//
//	Δwᵢ = factor · rateᵢ · e · xᵢ
type errorFunc func(d, y, net float64) (e float64)

func (s Settings) errorFunc() errorFunc {
	switch {
	case s.LeastSquares():
		return adaline
	case s.Rule == Hebb:
		return hebb
	case s.Form == Label:
		return perceptronByLabel
	}
	return perceptron
}
