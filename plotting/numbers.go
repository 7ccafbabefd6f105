package plotting

import (
	"math"
	"strconv"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
)

// Only this file imports the model, so that an axis writes its numbers as the working does.

// farthest bounds the coordinates in sight, with room to zoom out from the largest that a user may give.
const farthest = 100 * model.MaxMagnitude

func formatNumber(x float64) string { return explain.Exact(x) }

func formatPowerOfTen(power int) string { return "10" + explain.Superscript(strconv.Itoa(power)) }

// printable has spaces in place of control characters.
func printable(text string) string { return explain.Printable(text) }

// roundDown is the greatest of 1, 2 or 5 times a power of ten that is at most x.
func roundDown(x float64) float64 { return model.RoundDown(x) }

// roundUp is the least of 1, 2 or 5 times a power of ten that is at least x.
func roundUp(x float64) float64 {
	if round := roundDown(2 * x); round >= x {
		return round
	}
	return roundDown(2.5 * x)
}

// nearestMultiple is the closest multiple of step, as the number a person would type.
func nearestMultiple(x, step float64) float64 { return explain.Clean(math.Round(x/step) * step) }
