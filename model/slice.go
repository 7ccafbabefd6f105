package model

import "slices"

// Slice is a plane through the space of features: two of them vary, and the
// others keep their values in Through. With one feature, Axes[1] is −1.
type Slice struct {
	Axes    [2]int
	Through []float64
}

// NewSlice goes through the middle of the data.
func NewSlice(data *Data, axes [2]int) Slice {
	through := make([]float64, len(data.Features))
	if len(through) > 2 {
		through, _ = data.Moments()
	}
	return Slice{Axes: axes, Through: through}
}

// At is the point of the slice with the given two coordinates.
func (s Slice) At(x, y float64) []float64 {
	point := slices.Clone(s.Through)
	point[s.Axes[0]] = x
	if s.Axes[1] >= 0 {
		point[s.Axes[1]] = y
	}
	return point
}

// Project is a point's two coordinates.
func (s Slice) Project(point []float64) (x, y float64) {
	if s.Axes[1] >= 0 {
		y = point[s.Axes[1]]
	}
	return point[s.Axes[0]], y
}
