package explain

import (
	"math"
	"strings"
)

// Line is one line of working: a formula, the same with its numbers put in, and their value.
type Line struct {
	Label   string
	Formula string
	Numbers string // empty if there is nothing to work out
	Value   string
	Rounded bool   // some number in it is not shown in full
	Joint   string // stands before the value, if that is not an equals sign
}

// Lead is all of the line before its value.
func (l Line) Lead() string {
	equals := " = "
	if l.Rounded {
		equals = " ≈ "
	}
	switch {
	case l.Value == "" || l.Joint != "":
		return l.Formula + l.Joint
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

func (s *numberWriter) number(v float64) string {
	s.rounded = s.rounded || s.Round(v) != Clean(v)
	return s.Number(v)
}

// given is for an input or a rate, which the user typed.
func (s *numberWriter) given(v float64) string {
	text := s.Datum(v)
	s.rounded = s.rounded || text != Exact(v)
	return text
}

func (s *numberWriter) vector(values []float64, write func(float64) string) string {
	if len(values) == 1 {
		return bracket(write(values[0]))
	}
	return tuple(values, write)
}

func (s *numberWriter) line(label, formula, numbers, value string) Line {
	line := Line{label, formula, numbers, value, s.rounded, ""}
	s.rounded = false
	return line
}

// bracket guards a number that follows a sign.
func bracket(number string) string {
	if strings.HasPrefix(number, "−") || strings.Contains(number, "×") {
		return "(" + number + ")"
	}
	return number
}

// term adds a signed number to a sum.
func (s *numberWriter) term(sum string, v float64) string {
	if sum == "" {
		return s.number(v)
	}
	return sum + plusOrMinus(v) + s.number(math.Abs(v))
}
