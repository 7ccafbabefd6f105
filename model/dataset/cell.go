package dataset

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// cellKind is what a cell's text turns out to be.
type cellKind uint8

const (
	plainNumber    cellKind = iota // a number that means the same everywhere
	commaDecimal                   // a number whose comma can only be a decimal mark
	ambiguousComma                 // 1,234: read as a decimal, but it may be a thousand and more
	ambiguousPoint                 // 1.234: likewise
	boolean                        // TRUE or FALSE: read as 1 or 0
	missing                        // empty, NA, infinite and the like
	word                           // any other text

	cellKinds = word + 1
)

// hasValue reports whether a cell of this kind gives a number.
func (k cellKind) hasValue() bool { return k != missing && k != word }

// isNumeral reports whether it gives a number that is written in digits.
func (k cellKind) isNumeral() bool { return k.hasValue() && k != boolean }

// missingTexts are the ways in which programs and people write that there is no value.
var missingTexts = []string{"", "na", "n/a", "nan", "null", "?", "#n/a", "<na>"}

// noNumberTexts are missing values among numbers, but could name a class.
var noNumberTexts = []string{
	"-", "--", "—", ".", "none", "missing", "∞", "-∞", "#div/0!", "#value!", "#num!", "#ref!",
}

// Numbers with marks between their thousands, and how to make plain numbers of them.
var (
	groupedWithPoint = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}([,' ]\d{3})+(\.\d+)?$`) // 1,234.5
	groupedWithComma = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}([.' ]\d{3})+(,\d+)?$`)  // 1.234,5
	ungroupWithPoint = strings.NewReplacer(",", "", "'", "", " ", "")
	ungroupWithComma = strings.NewReplacer(".", "", "'", "", " ", "", ",", ".")
)

// parseCell gives a cell's number, or NaN if it has none.
func parseCell(text string, mark DecimalMark) (float64, cellKind) {
	// Nearly every cell is a plain number, so that is tried first.
	if value, ok := parseDecimal(text); ok && mark != Comma {
		if mark == unknownMark && couldBeThousands(text, '.') {
			return value, ambiguousPoint
		}
		return finiteOrMissing(value, plainNumber)
	}
	text = ToASCII(text)
	lower := strings.ToLower(text)
	switch {
	case slices.Contains(missingTexts, lower) || slices.Contains(noNumberTexts, lower):
		return math.NaN(), missing
	case lower == "true":
		return 1, boolean
	case lower == "false":
		return 0, boolean
	}
	normalized, kind := normalizeMarks(text, mark)
	if value, ok := parseDecimal(normalized); ok {
		return finiteOrMissing(value, kind)
	}
	return math.NaN(), word
}

// normalizeMarks drops the marks between thousands, and makes the decimal mark a point.
// The kind is the one that the cell has if the result is a number.
func normalizeMarks(text string, mark DecimalMark) (string, cellKind) {
	switch {
	case mark != Comma && !strings.ContainsAny(text, ",' "):
		return text, plainNumber
	case mark != Point && mark != Comma && couldBeThousands(text, ','):
		return commaToPoint(text), ambiguousComma
	case mark != Comma && groupedWithPoint.MatchString(text):
		return ungroupWithPoint.Replace(text), plainNumber
	case mark == Point:
		return text, plainNumber
	case strings.ContainsAny(text, ".' ") && groupedWithComma.MatchString(text):
		return ungroupWithComma.Replace(text), commaDecimal
	}
	return commaToPoint(text), commaDecimal
}

func commaToPoint(text string) string { return strings.Replace(text, ",", ".", 1) }

// couldBeThousands reports whether a number's only mark has one to three digits before it and three after it.
func couldBeThousands(text string, mark byte) bool {
	text = strings.TrimLeft(text, "+-")
	at := len(text) - len(",000")
	if at < 1 || at > 3 || text[at] != mark || text[0] == '0' {
		return false
	}
	return !strings.ContainsAny(text[:at]+text[at+1:], ".,eE")
}

// parseDecimal takes decimal notation only: Go would also read 0x1p3 and 1_000. Too large a number is infinite.
func parseDecimal(text string) (value float64, ok bool) {
	if text == "" || strings.IndexByte(text, ',') >= 0 {
		return 0, false // ParseFloat would take much longer to say so
	}
	value, err := strconv.ParseFloat(text, 64)
	parsed := err == nil || math.IsInf(value, 0)
	value += 0 // turns −0 into 0
	return value, parsed && !strings.ContainsAny(text, "xX_")
}

func finiteOrMissing(value float64, kind cellKind) (float64, cellKind) {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return math.NaN(), missing
	}
	return value, kind
}

func isNumber(text string) bool {
	_, kind := parseCell(text, unknownMark)
	return kind.hasValue()
}

func isWord(text string) bool {
	_, kind := parseCell(text, unknownMark)
	return kind == word
}

// startsLikeANumber is true of 12, but also of 12cm, −12 and $12.
func startsLikeANumber(text string) bool {
	return strings.IndexAny(strings.TrimLeft(text, " +-−($"), "0123456789") == 0
}
