package explain

import (
	"math"
	"strings"
)

// Line is one line of working: a formula, the same with its numbers put in, and their value.
type Line struct {
	Label     string
	Formula   string
	Numbers   string // empty if there is nothing to work out
	Value     string
	Rounded   bool   // some number in it is not shown in full
	Separator string // stands before the value, if that is not an equals sign
}

// BeforeValue is all of the line before its value.
func (l Line) BeforeValue() string {
	equals := " = "
	if l.Rounded {
		equals = " ≈ "
	}
	switch {
	case l.Value == "" || l.Separator != "":
		return l.Formula + l.Separator
	case l.Numbers == "":
		return l.Formula + equals
	}
	return l.Formula + " = " + l.Numbers + equals
}

// numberWriter writes the numbers of one line, and notices if it had to round any.
type numberWriter struct {
	Decimals
	rounded bool
}

func (nw *numberWriter) number(v float64) string {
	nw.rounded = nw.rounded || nw.Round(v) != Clean(v)
	return nw.Number(v)
}

// typed is for an input or a rate, which is shown as the user typed it.
func (nw *numberWriter) typed(v float64) string {
	text := nw.AsTyped(v)
	nw.rounded = nw.rounded || text != Exact(v)
	return text
}

// line finishes a line, and starts afresh for the next.
func (nw *numberWriter) line(label, formula, numbers, value string) Line {
	line := Line{Label: label, Formula: formula, Numbers: numbers, Value: value, Rounded: nw.rounded}
	nw.rounded = false
	return line
}

// bracket guards a number that follows a sign.
func bracket(number string) string {
	if strings.HasPrefix(number, "−") || strings.Contains(number, "×") {
		return "(" + number + ")"
	}
	return number
}

// addTerm adds a signed number to a sum.
func (nw *numberWriter) addTerm(sum string, v float64) string {
	if sum == "" {
		return nw.number(v)
	}
	return sum + plusOrMinus(v) + nw.number(math.Abs(v))
}
