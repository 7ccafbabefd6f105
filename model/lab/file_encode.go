package lab

import (
	"bytes"
	"encoding/json"
	"strconv"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// Encode is the file's text.
func (f *File) Encode() ([]byte, error) {
	body := fileBody{
		fileHead:  fileHead{Format: fileFormat, Version: fileVersion},
		Title:     f.Title(),
		Features:  f.Data.Features,
		Classes:   f.Data.Classes,
		Labels:    f.Data.Labels,
		Codes:     f.Data.Codes,
		Position:  f.Step,
		KeepGoing: f.Extensions,
		View:      f.View,
		Answers:   f.Answers,
	}
	for i, trial := range f.Trials {
		learner, err := f.Learner(i)
		if err != nil {
			return nil, err
		}
		body.Learners = append(body.Learners, newFileLearner(trial.Settings, learner))
	}
	withoutPoints, err := json.MarshalIndent(body, "", "  ")
	if err != nil {
		return nil, err
	}
	return appendPoints(withoutPoints, f.Data)
}

func newFileLearner(settings Settings, l *model.Learner) fileLearner {
	values := Values{}
	for _, field := range Fields {
		values[field.Name] = field.Get(settings)
	}
	start := &fileStart{
		Weights:   l.Weights,
		Mean:      l.FeatureMap.Mean,
		Deviation: l.FeatureMap.Deviation,
		Hidden:    l.FeatureMap.Hidden,
	}
	return fileLearner{Settings: values, Chosen: chosenFor(l), Start: start, Checks: checksOf(values)}
}

// appendPoints adds the last field to a JSON object, with a line for each point.
// Package json would give a line to each number.
func appendPoints(object []byte, data *model.Data) ([]byte, error) {
	const roomForEnd = 16
	text := bytes.TrimSuffix(object, []byte("\n}"))
	text = append(text, ",\n  \"points\": ["...)
	for row, class := range data.Class {
		if row > 0 {
			text = append(text, ',')
		}
		text = append(text, "\n    ["...)
		for _, x := range data.Row(row) {
			text = append(text, explain.Plain(x)...)
			text = append(text, ", "...)
		}
		text = strconv.AppendInt(text, int64(class), 10)
		text = append(text, ']')
		if len(text) > dataset.MaxBytes-roomForEnd {
			return nil, i18n.Errorf("the lab file would be larger than the limit of %d MB: keep fewer features or rows",
				dataset.MaxBytes>>20)
		}
	}
	return append(text, "\n  ]\n}\n"...), nil
}
