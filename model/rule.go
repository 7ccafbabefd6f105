package model

// formula names a learning rule's e, which is all there is to the rule:
//
//	Δwᵢ = factor · rateᵢ · e · xᵢ
type formula uint8

const (
	adalineFormula formula = iota
	perceptronFormula
	labelFormula
	hebbFormula
)

func (s Settings) formula() formula {
	switch {
	case s.LeastSquares():
		return adalineFormula
	case s.Rule == Hebb:
		return hebbFormula
	case s.Form == Label:
		return labelFormula
	}
	return perceptronFormula
}

// e takes the target d, the thresholded output y and the weighted sum net. It is a
// switch, and not a function value, so that the compiler can put it inside the driver's loop.
func (f formula) e(d, y, net float64) float64 {
	switch f {
	case adalineFormula:
		return adaline(d, y, net)
	case perceptronFormula:
		return perceptron(d, y, net)
	case labelFormula:
		return perceptronByLabel(d, y, net)
	}
	return hebb(d, y, net)
}
