package export

import (
	"image"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
)

// Format is a kind of file, named by its extension.
type Format string

// The formats.
const (
	PNG Format = ".png"
	SVG Format = ".svg"
	PDF Format = ".pdf"
	GIF Format = ".gif"
)

// FormatOf is the format that a file's name asks for.
func FormatOf(path string) (Format, error) {
	format := Format(strings.ToLower(filepath.Ext(path)))
	if !slices.Contains([]Format{PNG, SVG, PDF, GIF}, format) {
		return "", i18n.Errorf("%q must end in .png, .svg, .pdf or .gif", path)
	}
	return format, nil
}

const leastSide, mostSide = 200, 8000

// ParseSize reads a size such as 800x600: pixels, or points in SVG and PDF.
func ParseSize(text string) (image.Point, error) {
	plain := strings.NewReplacer("×", "x", "X", "x", "*", "x", " ", "").Replace(dataset.ToASCII(text))
	width, height, _ := strings.Cut(plain, "x")
	w, _ := strconv.Atoi(width) // what is no number is 0 or huge, and so refused
	h, _ := strconv.Atoi(height)
	if min(w, h) < leastSide || max(w, h) > mostSide {
		err := i18n.Errorf("%q is not a size such as 800x600, with sides from %d to %d", text, leastSide, mostSide)
		return image.Point{}, err
	}
	return image.Pt(w, h), nil
}
