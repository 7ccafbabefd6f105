package dataset

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"perceptron-lab/assets/words"
	"perceptron-lab/model"
)

// Narrow rewrites full-width digits and signs, and the typographic minus, as ASCII.
func Narrow(text string) string {
	return strings.TrimSpace(dashes.Replace(width.Fold.String(text)))
}

var dashes = strings.NewReplacer("−", "-", "–", "-", "\u00a0", " ")

// ParseNumber reads one number as a person types it, with a decimal point or a decimal comma.
func ParseNumber(text string) (float64, error) {
	plain := Narrow(text)
	if whole, fraction, found := strings.Cut(plain, ","); found {
		if digits := strings.TrimLeft(whole, "+-"); len(fraction) == 3 && len(digits) <= 3 && strings.Trim(digits, "0") != "" {
			return 0, words.Errorf("%q could be %s or %s: write one of those", text, whole+fraction, whole+"."+fraction)
		}
		plain = whole + "." + fraction
	}
	v, err := strconv.ParseFloat(plain, 64)
	switch {
	case plain == "":
		return 0, words.Errorf("a number is needed")
	case math.IsNaN(v) || strings.ContainsAny(plain, "iIxX_") || (err != nil && !math.IsInf(v, 0)):
		return 0, words.Errorf("%q is not a number", text)
	case math.Abs(v) > model.MaxMagnitude:
		return 0, words.Errorf("%s is too large: the limit is 1e30", plain)
	}
	return v + 0, nil
}
