package model

// adaline is the least-mean-squares rule of Widrow and Hoff. The error is taken
// before the threshold, so even a point on the right side moves the line, and
// each change is a step downhill on (d − net)².
//
//	Δw = η · (d − net) · x
func adaline(d, _, net float64) float64 {
	return d - net
}
