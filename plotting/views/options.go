package views

import (
	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting"
)

// Options are what the user has chosen about the pictures.
type Options struct {
	Slice      model.Slice     // which features the plane shows
	Limits     plotting.Limits // and which part of it
	Turn, Tilt float64         // of three dimensions
	Letter     []float64       // to test, or nil
	Unit       int             // whose weights are shown
	WeightAxes [2]int
	Figure     bool // there is no window around them, so they name the step and not the gestures
}

// FirstOptions are those saved with the data. If saved is nil, they show all the points.
func FirstOptions(data *model.Data, saved *lab.View) Options {
	options := Options{WeightAxes: [2]int{1, 2}}
	if saved == nil {
		options.Slice = model.NewSlice(data, firstAxes(data))
		options.Limits = Fit(data, options.Slice.Axes)
		return options
	}
	limits := plotting.Limits{X: saved.X, Y: saved.Y, Width: saved.Width, Height: saved.Height, Equal: saved.Equal}
	options.Slice = model.NewSlice(data, saved.Axes)
	options.Limits = limits.Sane()
	options.Turn, options.Tilt = saved.Turn, saved.Tilt
	options.Letter = saved.Letter
	return options
}

// OpensOnInputs reports whether data with this saved view, which may be nil, opens on the picture of its inputs.
func OpensOnInputs(data *model.Data, saved *lab.View) bool {
	if saved == nil {
		return dataset.AreLetters(data)
	}
	return saved.Inputs
}
