package dataset

import (
	"slices"

	"perceptron-lab/model"
)

// These edits give new data and leave the old as it was, so that undo can keep it.

// Blank is a plane with two classes and no points.
func Blank() *model.Data {
	return &model.Data{Features: []string{"x1", "x2"}, Classes: []string{"-1", "1"}}
}

// Add is the data with one more point.
func Add(data *model.Data, point []float64, class int) *model.Data {
	next := *data
	next.X = slices.Concat(data.X, point)
	next.Class = slices.Concat(data.Class, []uint8{uint8(class)})
	return &next
}

// Move is the data with one point elsewhere.
func Move(data *model.Data, row int, point []float64) *model.Data {
	next := *data
	next.X = slices.Clone(data.X)
	copy(next.Row(row), point)
	return &next
}

// SetClass is the data with one point in another class.
func SetClass(data *model.Data, row, class int) *model.Data {
	next := *data
	next.Class = slices.Clone(data.Class)
	next.Class[row] = uint8(class)
	return &next
}

// Remove is the data without one point.
func Remove(data *model.Data, row int) *model.Data {
	width := len(data.Features)
	next := *data
	next.X = slices.Concat(data.X[:row*width], data.X[(row+1)*width:])
	next.Class = slices.Concat(data.Class[:row], data.Class[row+1:])
	return &next
}

// MaxClassesByHand is the most classes that can be added by hand: each has a shape and a colour of its own.
const MaxClassesByHand = 6

// AddClass is the data with one more class, named by a letter. Classes that were only −1 and 1 become A and B.
func AddClass(data *model.Data) *model.Data {
	classes := slices.Clone(data.Classes)
	if data.Numbered() {
		classes = []string{"A", "B"}
	}
	letter := 'A'
	for slices.Contains(classes, string(letter)) {
		letter++
	}
	next := *data
	next.Classes = append(classes, string(letter))
	return &next
}

// RemoveClass is the data without a class and its points.
func RemoveClass(data *model.Data, removed int) *model.Data {
	next := &model.Data{
		Features: data.Features,
		Classes:  slices.Concat(data.Classes[:removed], data.Classes[removed+1:]),
	}
	for row, class := range data.Class {
		if int(class) == removed {
			continue
		}
		if int(class) > removed {
			class-- // the later classes move up
		}
		next.X = append(next.X, data.Row(row)...)
		next.Class = append(next.Class, class)
	}
	return next
}
