package dataset

import (
	"math"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// Narrow rewrites full-width digits and signs, the typographic minus, and powers such as ×10⁻⁶, as ASCII.
func Narrow(text string) string {
	if strings.IndexFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) >= 0 {
		text = dashes.Replace(width.Fold.String(text))
		text = powerOfTen.ReplaceAllStringFunc(text, exponent.Replace)
	}
	return strings.TrimSpace(text)
}

var (
	powerOfTen = regexp.MustCompile(`×10⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+`)
	exponent   = strings.NewReplacer("×10", "e", "⁻", "-",
		"⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")
)

var dashes = strings.NewReplacer("−", "-", "–", "-", "\u00a0", " ", "\u202f", " ", "\u2009", " ", "’", "'", "\u200b", "", "\ufeff", "")

// ParseNumber reads one number as a person types it, with a decimal point or a decimal comma.
func ParseNumber(text string) (float64, error) {
	v, how := readCell(text, "")
	switch typed := Narrow(text); {
	case typed == "":
		return 0, i18n.Errorf("a number is needed")
	case how == commaDoubt:
		return 0, i18n.Errorf("%q could be %s or %s: write one of those", text, ungroup.Replace(typed), strings.Replace(typed, ",", ".", 1))
	case how >= truth:
		return 0, i18n.Errorf("%q is not a number", text)
	case math.Abs(v) > model.MaxMagnitude:
		return 0, i18n.Errorf("%s is too large: the limit is 1e30", typed)
	}
	return v, nil
}
