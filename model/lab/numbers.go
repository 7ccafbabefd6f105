package lab

import (
	"math"
	"strconv"
	"strings"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
)

// ParseWhole reads a whole number within a range.
func ParseWhole[T int | uint64](text string, least, most T) (T, error) {
	number, err := strconv.ParseFloat(strings.TrimSpace(dataset.ToASCII(text)), 64)
	if err != nil || number != math.Trunc(number) || number < float64(least) || number > float64(most) {
		return 0, i18n.Errorf("%q is not a whole number from %d to %d", text, least, most)
	}
	return T(number), nil
}

// EndOfRun is a step beyond the end of any run.
const EndOfRun = math.MaxInt

// ParseStep reads a step's number, or end for a step beyond any run.
func ParseStep(text string) (int, error) {
	if text == "end" {
		return EndOfRun, nil
	}
	step, err := strconv.Atoi(text)
	if err != nil || step < 0 {
		return 0, i18n.Errorf("%q is neither a whole number from 0 nor end", text)
	}
	return step, nil
}

// separatorsToSpaces leaves only the commas that may be decimal commas: those with no space after them.
var separatorsToSpaces = strings.NewReplacer(", ", " ", ";", " ", "(", " ", ")", " ", "[", " ", "]", " ")

// SplitNumbers splits a text that should have count numbers. A comma inside
// a number is a decimal comma if that gives the count, and else a separator.
func SplitNumbers(text string, count int) []string {
	spaced := separatorsToSpaces.Replace(dataset.ToASCII(text))
	if parts := strings.Fields(spaced); len(parts) == count {
		return parts
	}
	return strings.Fields(strings.ReplaceAll(spaced, ",", " "))
}

// ParsePoint reads a coordinate for each feature.
func ParsePoint(text string, features int) ([]float64, error) {
	parts := SplitNumbers(text, features)
	if len(parts) != features {
		return nil, i18n.Errorf("a point needs %d coordinates here, with commas between them, but %q has %d",
			features, text, len(parts))
	}
	point := make([]float64, features)
	for i, part := range parts {
		coordinate, err := dataset.ParseNumber(part)
		if err != nil {
			return nil, err
		}
		point[i] = coordinate
	}
	return point, nil
}
