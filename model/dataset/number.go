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

// ParseNumber reads one number as a person types it, with a decimal point or a decimal comma.
func ParseNumber(text string) (float64, error) {
	value, kind := parseCell(text, unknownMark)
	typed := ToASCII(text)
	switch {
	case typed == "":
		return 0, i18n.Errorf("a number is needed")
	case kind == ambiguousComma:
		return 0, i18n.Errorf("%q could be %s or %s: write one of those",
			text, ungroupWithPoint.Replace(typed), commaToPoint(typed))
	case !kind.isNumeral():
		return 0, errNotANumber(text)
	case math.Abs(value) > model.MaxMagnitude:
		return 0, i18n.Errorf("%s is too large: the limit is 1e30", typed)
	}
	return value, nil
}

func errNotANumber(text string) error { return i18n.Errorf("%q is not a number", text) }

// ToASCII rewrites full-width digits and signs, the typographic minus, and powers such as ×10⁻⁶, as ASCII.
// It also trims the spaces round the text.
func ToASCII(text string) string {
	if strings.ContainsFunc(text, isNotASCII) {
		text = punctuationToASCII.Replace(width.Fold.String(text))
		text = powerOfTen.ReplaceAllStringFunc(text, exponentToASCII.Replace)
	}
	return strings.TrimSpace(text)
}

func isNotASCII(r rune) bool { return r >= utf8.RuneSelf }

var (
	powerOfTen      = regexp.MustCompile(`×10⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+`)
	exponentToASCII = strings.NewReplacer("×10", "e", "⁻", "-",
		"⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")

	punctuationToASCII = strings.NewReplacer(
		"−", "-", "–", "-", // the minus sign and the en dash
		"’", "'",
		"\u00a0", " ", "\u202f", " ", "\u2009", " ", // spaces that are thin or do not break
		"\u200b", "", "\ufeff", "", // spaces of no width
	)
)
