package lab

import (
	"encoding/json"
	"math"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
)

// Decode reads a lab file. It checks all of it, as it may come from anywhere.
func Decode(content []byte) (*File, error) {
	text, err := dataset.Decode(content, "")
	if err != nil {
		return nil, damaged(i18n.Errorf("it is not text"))
	}
	// Unmarshal fills in what it can, so a newer file is recognised even if its fields have changed.
	var body fileBody
	err = json.Unmarshal(text, &body)
	switch {
	case body.Format == fileFormat && body.Version > fileVersion:
		return nil, i18n.Errorf("it is a lab file of version %d, and this program reads up to version %d: "+
			"get a newer Perceptron Lab", body.Version, fileVersion)
	case err != nil:
		return nil, damaged(err)
	case body.Format != fileFormat || body.Version < 1:
		return nil, i18n.Errorf("it is JSON, but not a lab file")
	}
	file, err := body.file()
	if err != nil {
		return nil, damaged(err)
	}
	file.Checksum = ChecksumOf(content)
	return file, nil
}

func damaged(why error) error { return i18n.Errorf("the lab file is damaged: %s", i18n.ErrorText(why)) }

func (b *fileBody) file() (*File, error) {
	data, err := b.data()
	switch {
	case err != nil:
		return nil, err
	case len(b.Learners) < 1 || len(b.Learners) > 2:
		return nil, i18n.Errorf("it must have one learner or two")
	case b.Position < 0 || b.KeepGoing < 0 || !b.View.fits(data):
		return nil, i18n.Errorf("its position or view is impossible")
	}
	var trials []Trial
	for _, learner := range b.Learners {
		trial, err := learner.trial(data, b.Version)
		if err != nil {
			return nil, err
		}
		trials = append(trials, trial)
	}
	doc := New(&Source{Title: b.Title, Presets: trials}, data)
	doc.Trials = trials
	cursor := Cursor{Document: doc, Step: b.Position, Extensions: b.KeepGoing}
	return &File{Cursor: cursor, View: b.View, Answers: b.Answers}, nil
}

// fits reports whether the data can be shown in this view. Any can in nil.
func (v *View) fits(data *model.Data) bool {
	if v == nil {
		return true
	}
	features := len(data.Features)
	if v.Letter != nil {
		letter := &model.Data{Features: data.Features, X: v.Letter}
		if len(v.Letter) != features || !dataset.AreLetters(letter) {
			return false
		}
	}
	isFeature := func(axis int) bool { return axis >= 0 && axis < features }
	across, up := v.Axes[0], v.Axes[1]
	upFits := isFeature(up) || (features == 1 && up == -1) // one feature leaves none for the vertical axis
	return v.Width > 0 && v.Height > 0 && across != up && isFeature(across) && upFits
}

func (b *fileBody) data() (*model.Data, error) {
	if err := b.checkSizes(); err != nil {
		return nil, err
	}
	data := &model.Data{Features: b.Features, Classes: b.Classes, Labels: b.Labels, Codes: b.Codes}
	features := len(b.Features)
	for row, point := range b.Points {
		if !b.isPoint(point) {
			return nil, i18n.Errorf("point %d is not %d numbers and then the number of a class", row+1, features)
		}
		for _, x := range point[:features] {
			data.X = append(data.X, *x+0) // adding 0 turns −0 into 0
		}
		data.Class = append(data.Class, uint8(*point[features]))
	}
	return data, nil
}

func (b *fileBody) checkSizes() error {
	classes := len(b.Classes)
	switch {
	case len(b.Features) < 1 || len(b.Features) > dataset.MaxColumns:
		return i18n.Errorf("it must have 1 to %d features", dataset.MaxColumns)
	case classes < 2 || classes > dataset.MaxClasses:
		return i18n.Errorf("it must have 2 to %d classes", dataset.MaxClasses)
	case b.Points == nil || len(b.Points) > dataset.MaxRows:
		return i18n.Errorf("it must list its points, and at most %d", dataset.MaxRows)
	case b.Labels != nil && (len(b.Labels) < 2 || len(b.Labels) > model.MaxUnits || len(b.Codes) != classes):
		return i18n.Errorf("its labels and codes do not match its classes")
	}
	return nil
}

// isPoint reports whether a list has a number for each feature, and then the index of a class.
func (b *fileBody) isPoint(numbers []*float64) bool {
	if len(numbers) != len(b.Features)+1 {
		return false
	}
	for _, x := range numbers {
		if x == nil || math.Abs(*x) > model.MaxMagnitude {
			return false
		}
	}
	class := *numbers[len(b.Features)]
	return class == math.Trunc(class) && class >= 0 && class < float64(len(b.Classes))
}
