package dataset

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// spelling is what a cell's text says about its number.
type spelling uint8

const (
	plain      spelling = iota // a number that means the same everywhere
	withComma                  // a number whose comma can only be a decimal mark
	commaDoubt                 // 1,234: read as a decimal
	pointDoubt                 // 1.234: read as a decimal
	truth                      // TRUE or FALSE: read as 1 or 0
	missing
	word
)

// stored is the mark of a workbook, whose numbers have points whatever they are shown with.
const stored Mark = "stored"

// absent are the ways in which programs and people write that there is no value.
var absent = []string{"", "na", "n/a", "nan", "null", "?", "#n/a", "<na>"}

// notFinite stand for no number, but could name a class.
var notFinite = []string{"-", "--", "—", ".", "none", "missing", "∞", "-∞", "#div/0!", "#value!", "#num!", "#ref!"}

var (
	groupedWithPoint = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}([,' ]\d{3})+(\.\d+)?$`)
	groupedWithComma = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}([.' ]\d{3})+(,\d+)?$`)
	ungroup          = strings.NewReplacer(",", "", "'", "", " ", "")
	ungroupComma     = strings.NewReplacer(".", "", "'", "", " ", "", ",", ".")
)

// readCell is a cell's number, or NaN. The mark may be unknown.
func readCell(text string, mark Mark) (float64, spelling) {
	if v, ok := parsePlain(text); ok && mark != Comma {
		if mark == "" && looksGrouped(text, '.') {
			return v, pointDoubt
		}
		return finite(v, plain)
	}
	text = Narrow(text)
	switch lower := strings.ToLower(text); {
	case slices.Contains(absent, lower) || slices.Contains(notFinite, lower):
		return math.NaN(), missing
	case lower == "true" || lower == "false":
		return float64(score(lower == "true")), truth
	}
	text, how := respell(text, mark)
	if v, ok := parsePlain(text); ok {
		return finite(v, how)
	}
	return math.NaN(), word
}

// respell drops the marks between thousands, and makes the decimal mark a point.
func respell(text string, mark Mark) (string, spelling) {
	switch {
	case !strings.ContainsAny(text, ",' ") && mark != Comma:
		return text, plain
	case mark != Point && mark != Comma && looksGrouped(text, ','):
		return strings.Replace(text, ",", ".", 1), commaDoubt
	case mark != Comma && groupedWithPoint.MatchString(text):
		return ungroup.Replace(text), plain
	case mark == Point:
		return text, plain
	case strings.ContainsAny(text, ".' ") && groupedWithComma.MatchString(text):
		return ungroupComma.Replace(text), withComma
	}
	return strings.Replace(text, ",", ".", 1), withComma
}

// looksGrouped reports whether the one mark in a number could as well stand between thousands.
func looksGrouped(text string, mark byte) bool {
	text = strings.TrimLeft(text, "+-")
	at := len(text) - 4
	return at >= 1 && at <= 3 && text[at] == mark && text[0] != '0' && !strings.ContainsAny(text[:at]+text[at+1:], ".,eE")
}

// parsePlain takes decimal notation only: Go would also read 0x1p3 and 1_000.
func parsePlain(text string) (float64, bool) {
	if text == "" || strings.IndexByte(text, ',') >= 0 {
		return 0, false
	}
	v, err := strconv.ParseFloat(text, 64)
	return v + 0, (err == nil || math.IsInf(v, 0)) && !strings.ContainsAny(text, "xX_")
}

func finite(v float64, how spelling) (float64, spelling) {
	if math.IsNaN(v) || math.IsInf(v, 0) {
		return math.NaN(), missing
	}
	return v, how
}

func isNumber(text string) bool {
	_, how := readCell(text, "")
	return how < missing
}

func isWord(text string) bool {
	_, how := readCell(text, "")
	return how == word
}

// filled is the number of cells up to the last that is not blank.
func filled(cells []string) int {
	n := len(cells)
	for n > 0 && strings.TrimSpace(cells[n-1]) == "" {
		n--
	}
	return n
}

// cellOf is empty past the end of a short row.
func cellOf(cells []string, i int) string {
	if i < len(cells) {
		return strings.TrimSpace(cells[i])
	}
	return ""
}
