package views

import (
	"slices"

	"gonum.org/v1/plot/vg"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/plotting"
)

// pointsOf shares the data's memory.
func pointsOf(data *model.Data) plotting.Points {
	return plotting.Points{X: data.X, Features: len(data.Features), Class: data.Class, Classes: len(data.Classes)}
}

func classNames(snapshot *explain.Snapshot) []string {
	names := make([]string, len(snapshot.Data.Classes))
	for class := range names {
		names[class] = snapshot.ClassName(class)
	}
	return names
}

// Fit is limits that show all the points, with room around them.
func Fit(data *model.Data, axes [2]int) plotting.Limits {
	var box plotting.Box
	for i, feature := range axes {
		if feature >= 0 {
			box.Low[i], box.High[i] = data.Range(feature)
		}
	}
	sameUnit := slices.Equal(data.Features, dataset.Blank().Features) // named columns may each have their own
	return plotting.FitPoints(box, data.Rows(), sameUnit)
}

// RowAt is the point under the pointer, or −1. The data may be an edit ahead of the picture.
func RowAt(plane *plotting.Plane, v *plotting.Viewport, data *model.Data, at vg.Point) int {
	return plane.RowAt(v, pointsOf(data), at)
}
