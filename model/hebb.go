package model

// hebb strengthens a weight when its input and the target agree in sign. It
// never looks at the output, so it learns from every point, right or wrong.
//
//	Δw = η · d · x
func hebb(d, _, _ float64) float64 {
	return d
}
