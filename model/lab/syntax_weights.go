package lab

import (
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// The words that may stand in place of weights.
const (
	randomWeights = "random"
	zeroWeights   = "zero"
)

var (
	startSyntax         = syntax[model.Start]{parse: parseStart, write: writeStart}
	hiddenWeightsSyntax = syntax[model.Weights]{parse: parseHiddenWeights, write: WriteWeights}
)

// ParseWeights reads weights with commas or spaces between them, and ; between units.
func ParseWeights(text string) (model.Weights, error) {
	return parseLists(dataset.ToASCII(text), dataset.ParseNumber)
}

// WriteWeights is the text that ParseWeights reads back exactly.
func WriteWeights(w model.Weights) string {
	units := make([]string, len(w))
	for unit, weights := range w {
		numbers := make([]string, len(weights))
		for i, weight := range weights {
			numbers[i] = explain.Plain(weight)
		}
		units[unit] = strings.Join(numbers, ", ")
	}
	return strings.Join(units, "; ")
}

func parseStart(text string) (model.Start, error) {
	switch text {
	case randomWeights:
		return model.Start{}, nil
	case zeroWeights:
		return model.Start{Zero: true}, nil
	}
	typed, err := ParseWeights(text)
	if err != nil {
		return model.Start{}, i18n.Errorf("%w; give random, zero, or weights such as -0.2, 0.3, -0.1", err)
	}
	return model.Start{Typed: typed}, nil
}

func writeStart(start model.Start) string {
	switch {
	case start.Typed != nil:
		return WriteWeights(start.Typed)
	case start.Zero:
		return zeroWeights
	}
	return randomWeights
}

// parseHiddenWeights gives nil for random ones.
func parseHiddenWeights(text string) (model.Weights, error) {
	if text == "" || text == randomWeights {
		return nil, nil
	}
	typed, err := ParseWeights(text)
	if len(typed) > model.MaxUnits {
		return nil, i18n.Errorf("%d units are more than the limit of %d", len(typed), model.MaxUnits)
	}
	return typed, err
}
