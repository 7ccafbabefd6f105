package explain

import (
	"math"
	"strconv"
	"strings"

	"perceptron-lab/model"
)

// Clean drops the last digits of a float64, which hold only rounding: 0.30000000000000004 becomes 0.3.
func Clean(v float64) float64 {
	var buffer [32]byte
	twelveDigits := strconv.AppendFloat(buffer[:0], v, 'e', 11, 64)
	clean, _ := strconv.ParseFloat(string(twelveDigits), 64)
	return clean + 0 // −0 becomes 0
}

// Plain writes a number in full for programs and fields to read back.
func Plain(v float64) string {
	if size := math.Abs(v); size != 0 && (size < 1e-6 || size >= 1e15) {
		return strconv.FormatFloat(v, 'e', -1, 64)
	}
	return strconv.FormatFloat(v+0, 'f', -1, 64)
}

// Exact writes a number for people, with all the digits that are not rounding.
func Exact(v float64) string { return typeset(Clean(v)) }

var superscripts = strings.NewReplacer("+", "", "-", "⁻",
	"0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹")

// Superscript writes a whole number as a power.
func Superscript(power string) string { return superscripts.Replace(power) }

func typeset(v float64) string {
	text := strconv.FormatFloat(v+0, 'f', -1, 64)
	if size := math.Abs(v); size != 0 && (size < 1e-5 || size >= 1e9) {
		digits, exponent, _ := strings.Cut(strconv.FormatFloat(v, 'e', -1, 64), "e")
		power, _ := strconv.Atoi(exponent)
		text = digits + "×10" + Superscript(strconv.Itoa(power))
	}
	return strings.Replace(text, "-", "−", 1)
}

// Decimals is how many decimals numbers are shown with. Left to the program, it
// is four, and more for a number that needs them to show three digits.
type Decimals model.Optional[int]

// Round rounds halves away from zero, as a person does. Only zero comes out as zero.
func (d Decimals) Round(v float64) float64 {
	size := math.Abs(v)
	if size == 0 {
		return 0
	}
	power := int(math.Floor(math.Log10(size)))
	places := max(4, 2-power)
	switch {
	case size >= 1e9:
		places = 3 - power
	case d.Given:
		places = max(d.Value, -power)
	case size >= 1000:
		places = 2
	}
	if places > 300 { // the scale would overflow
		return v
	}
	scale := math.Pow10(places)
	return Clean(math.Round(Clean(v*scale)) / scale)
}

// Number writes a rounded number.
func (d Decimals) Number(v float64) string { return typeset(d.Round(v)) }

// Numbers writes a vector in brackets, leaving out the middle of a long one.
func (d Decimals) Numbers(values []float64) string { return tuple(values, d.Number) }

// A list or a sum of more than mostTerms is written as its first few and its last.
const (
	mostTerms  = 40
	firstTerms = 5
)

func isWritten(i, count int) bool { return count <= mostTerms || i < firstTerms || i == count-1 }

func tuple[T any](values []T, write func(T) string) string {
	var parts []string
	for i, v := range values {
		if isWritten(i, len(values)) {
			parts = append(parts, write(v))
		} else if i == firstTerms {
			parts = append(parts, "…")
		}
	}
	return "(" + strings.Join(parts, ", ") + ")"
}

// oneOrTuple writes a single value without brackets.
func oneOrTuple(values []float64, write func(float64) string) string {
	if len(values) == 1 {
		return write(values[0])
	}
	return tuple(values, write)
}

// Subscript writes a whole number as an index.
func Subscript(i int) string {
	return strings.Map(func(digit rune) rune { return digit - '0' + '₀' }, strconv.Itoa(i))
}

// AsTyped writes a number that the user gave: as it was typed, unless that is very long.
func (d Decimals) AsTyped(v float64) string {
	if exact := Exact(v); len(exact) <= 11 {
		return exact
	}
	return d.Number(v)
}
