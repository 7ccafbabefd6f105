package dataset

import (
	"slices"
	"strings"

	"perceptron-lab/model"
)

// LetterSide is the number of pixels along each side of a letter.
const LetterSide = 5

// Letters makes data from patterns written as a class and then five rows of # and ., with spaces between.
func Letters(patterns []string) *model.Data {
	data := new(model.Data)
	for i := range LetterSide * LetterSide {
		data.Features = append(data.Features, featureName(i))
	}
	for _, pattern := range patterns {
		name, pixels, _ := strings.Cut(pattern, " ")
		if !slices.Contains(data.Classes, name) {
			data.Classes = append(data.Classes, name)
		}
		for _, pixel := range strings.ReplaceAll(pixels, " ", "") {
			data.X = append(data.X, model.Binary.Value(pixel == '#'))
		}
		data.Class = append(data.Class, uint8(slices.Index(data.Classes, name)))
	}
	return data
}

// AreLetters reports whether every point is a square of pixels that are 0 or 1.
func AreLetters(data *model.Data) bool {
	isNoPixel := func(x float64) bool { return x != 0 && x != 1 }
	return len(data.Features) == LetterSide*LetterSide && !slices.ContainsFunc(data.X, isNoPixel)
}

// Toggle is a letter with one pixel the other way.
func Toggle(letter []float64, pixel int) []float64 {
	letter = slices.Clone(letter)
	letter[pixel] = 1 - letter[pixel]
	return letter
}

// BlankLetter has no pixel set.
func BlankLetter() []float64 { return make([]float64, LetterSide*LetterSide) }
