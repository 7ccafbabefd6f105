package model

import (
	"math"
	"strconv"
	"strings"
)

// DefaultRate is η when none has been given or chosen.
func (l *Learner) DefaultRate() float64 { return l.Settings.Rule.DefaultRate(l) }

// FixedRate is a rule's DefaultRate that is the same for all data.
func FixedRate(rate float64) func(*Learner) float64 {
	return func(*Learner) float64 { return rate }
}

// SafeRate is a rule's DefaultRate that suits the size of the inputs: size/‖x‖², rounded down.
// ADALINE is stable for any size under 2, whereas a fixed 0.1 blows up on points as near as (4, 3).
func SafeRate(size float64) func(*Learner) float64 {
	return func(l *Learner) float64 {
		return RoundDown(1 / (l.largestUpdateNorm() / size * l.Settings.Factor))
	}
}

// largestUpdateNorm is the largest ‖x‖² that one update learns from: a row's, or in batch an epoch's sum or mean.
func (l *Learner) largestUpdateNorm() float64 {
	result := 1.0 // x₀ alone gives that
	for _, rows := range l.lists {
		var largest, sum float64
		for _, row := range rows {
			norm := squaredLength(l.Inputs(int(row))) / l.Divisor(int(row))
			largest = max(largest, norm)
			sum += norm
		}
		switch l.Settings.Mode {
		case Online:
			result = max(result, largest)
		case BatchSum:
			result = max(result, sum)
		case BatchMean:
			result = max(result, sum/float64(max(len(rows), 1)))
		}
	}
	return result
}

// RoundDown is the largest of …, 0.1, 0.2, 0.5, 1, 2, 5, … that is at most x > 0.
func RoundDown(x float64) float64 {
	// Going through decimal digits gives exactly the number a person would type.
	text := strconv.FormatFloat(min(x, math.MaxFloat64/2), 'e', 12, 64)
	_, exponent, _ := strings.Cut(text, "e")
	digit := "1"
	switch {
	case text[0] >= '5':
		digit = "5"
	case text[0] >= '2':
		digit = "2"
	case text[0] == '0':
		digit = "0"
	}
	round, _ := strconv.ParseFloat(digit+"e"+exponent, 64)
	return round
}
