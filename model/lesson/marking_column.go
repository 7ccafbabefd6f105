package lesson

import (
	"math"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// studentColumn is a column of a student's table, with what it stands for.
type studentColumn struct {
	meaning
	heading  string    // as the student wrote it
	values   []float64 // by row, NaN where blank
	decimals int       // to which its cells must be right
	filled   bool      // some row has a number

	exerciseDecimals explain.Decimals // how the program itself rounds this exercise's numbers
}

func readColumn(table *dataset.Table, written *dataset.Column, meant meaning) (*studentColumn, error) {
	c := &studentColumn{meaning: meant, heading: written.Name, values: written.Numbers, decimals: leastDecimals}
	for row := range c.values {
		mayBeLabel := row == 0 && meant.numbersRows() // the first row may be labelled "start"
		if text := written.Stray(row); text != "" && !mayBeLabel {
			notNumber := i18n.Errorf("%q is not a number", text)
			return nil, i18n.Errorf("line %d, column %s: %w", table.Lines[row], written.Name, notNumber)
		}
		if c.has(row) {
			c.filled = true
			c.decimals = max(c.decimals, min(decimalsOf(written.Text(row)), mostDecimals))
		}
	}
	return c, table.CheckDecimalMark(written)
}

// has reports whether there is such a column, with a number in this row.
func (c *studentColumn) has(row int) bool { return c != nil && !math.IsNaN(c.values[row]) }

// isFilled reports whether there is such a column, with a number in some row.
func (c *studentColumn) isFilled() bool { return c != nil && c.filled }

// value is a cell as the model has it: w₀ where the student wrote θ.
func (c *studentColumn) value(row int) float64 { return c.sign * c.values[row] }

// fits reports whether a cell agrees with a step.
func (c *studentColumn) fits(row int, step model.Step) bool {
	exact, known := c.Value(&explain.Entry{Step: step})
	return !known || c.accepts(row, exact)
}

// accepts reports whether a cell is blank, or is a fair rounding of the exact number.
func (c *studentColumn) accepts(row int, exact float64) bool {
	written := c.value(row)
	return !c.has(row) ||
		roundsTo(exact, written, c.decimals) ||
		c.roundedByProgram(exact, written) ||
		roundedByCalculator(exact, written)
}

// roundedByProgram allows for the program's own tables, where small numbers have more decimals than the rest.
func (c *studentColumn) roundedByProgram(exact, written float64) bool {
	var usual explain.Decimals
	if written == usual.Round(exact) {
		return true
	}
	return c.exerciseDecimals.Value >= leastDecimals && written == c.exerciseDecimals.Round(exact)
}

// roundedByCalculator allows for a fixed number of digits, which leaves large numbers fewer decimals than the rest.
func roundedByCalculator(exact, written float64) bool {
	const calculatorDigits = 8
	decimals := decimalsOf(explain.Plain(written))
	digits := float64(decimals) + math.Log10(math.Abs(written)) + 1
	return digits >= calculatorDigits && roundsTo(exact, written, decimals)
}

// onlyTooRounded is true of a wrong cell that would be right in a column with no more decimals than it has itself.
func (c *studentColumn) onlyTooRounded(row int, exact model.Step) bool {
	alone := *c
	alone.decimals = max(leastDecimals, decimalsOf(explain.Plain(c.values[row])))
	return alone.fits(row, exact)
}
