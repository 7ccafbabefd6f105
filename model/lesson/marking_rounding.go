package lesson

import (
	"math"
	"strconv"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
)

// The coarsest rounding that is allowed for, and the finest that a float64 can check.
const (
	leastDecimals = 2
	mostDecimals  = 15
)

// roundsTo reports whether a number is the exact one rounded to some decimals. A half may go either way.
func roundsTo(exact, rounded float64, decimals int) bool {
	floatError := 1e-11 * (1 + math.Abs(exact))
	return math.Abs(rounded-exact) <= 0.5*math.Pow10(-decimals)+floatError
}

// decimalsOf counts the decimals of a number as it is written: 2 for 0.25 and for 25e-2.
func decimalsOf(number string) int {
	digits, exponentText, _ := strings.Cut(strings.ToLower(dataset.ToASCII(number)), "e")
	exponent, _ := strconv.Atoi(exponentText) // 0 when there is none
	afterPoint := 0
	if point := strings.LastIndexAny(digits, ".,"); point >= 0 {
		afterPoint = len(digits) - point - 1
	}
	return afterPoint - exponent
}

// decimalsToShow is the fewest with which a change of this size is sure to alter the last digit.
func decimalsToShow(change float64) int {
	const slack = 1e-6 // so that 0.000999…9 counts as 0.001
	return min(int(math.Ceil(-math.Log10(change)-slack)), mostDecimals)
}

// changeSize is how far a step moves one weight.
func changeSize(step model.Step, unit, i int) float64 {
	return math.Abs(step.After[unit][i] - step.Before[unit][i])
}

// weightChanges sums up the changes that some steps make to one weight.
type weightChanges struct {
	count     int
	total     float64
	firstStep int
}

func (c *weightChanges) add(step int, size float64) {
	if size == 0 {
		return
	}
	if c.count == 0 {
		c.firstStep = step
	}
	c.count++
	c.total += size
}

// decimalsNeeded is the fewest that show the average change.
func (c *weightChanges) decimalsNeeded() int {
	if c.count == 0 {
		return 0
	}
	return decimalsToShow(c.total / float64(c.count))
}
