// Package dataset makes data: by hand, from a seed, or from a table.
package dataset

import (
	"slices"

	"perceptron-lab/model"
)

// Blank is a plane with two classes and no points.
func Blank() *model.Data {
	return &model.Data{Features: []string{"x1", "x2"}, Classes: []string{"-1", "1"}}
}

// Add is the data with one more point.
func Add(data *model.Data, point []float64, class int) *model.Data {
	next := *data
	next.X, next.Class = slices.Concat(data.X, point), slices.Concat(data.Class, []uint8{uint8(class)})
	return &next
}

// Move is the data with one point elsewhere.
func Move(data *model.Data, row int, point []float64) *model.Data {
	next := *data
	next.X = slices.Clone(data.X)
	copy(next.Row(row), point)
	return &next
}

// Reclass is the data with one point in another class.
func Reclass(data *model.Data, row, class int) *model.Data {
	next := *data
	next.Class = slices.Clone(data.Class)
	next.Class[row] = uint8(class)
	return &next
}

// Remove is the data without one point.
func Remove(data *model.Data, row int) *model.Data {
	next, n := *data, len(data.Features)
	next.X = slices.Concat(data.X[:row*n], data.X[(row+1)*n:])
	next.Class = slices.Concat(data.Class[:row], data.Class[row+1:])
	return &next
}
