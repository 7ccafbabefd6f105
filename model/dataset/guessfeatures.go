package dataset

import (
	"regexp"
	"slices"

	"perceptron-lab/model/i18n"
)

// guessFeatures takes every column of numbers that is not a label or a row counter.
func (r *Reading) guessFeatures(t *Table) {
	var counters, notNumbers []string
	for _, c := range t.Columns {
		isLabel := slices.Contains(r.Labels, c) || c.declaredClasses != nil
		isBlank := c.heading == "" && c.Empty()
		switch {
		case isLabel || isBlank:
			continue
		case t.heuristics().isRowCounter(c):
			counters = append(counters, c.Name)
		case t.heuristics().couldBeFeature(c):
			r.Features = append(r.Features, c)
		default:
			notNumbers = append(notNumbers, c.Name)
		}
	}
	if counters != nil {
		r.note(i18n.T("Left out as it only counts the rows: column %s.", listNames(counters)))
	}
	if notNumbers != nil {
		r.note(i18n.T("Left out as not numbers: column %s.", listNames(notNumbers)))
	}
}

func (usualHeuristics) couldBeFeature(c *Column) bool { return c.Numeric() }

// The headings of a column that numbers the rows. Format 1 lessons know only the basic ones.
var (
	basicCounterNames = regexp.MustCompile(`^(|id|#|no\.?|nr|index|row|rownames|unnamed: 0|编号|序号|学号|.*[ _]id)$`)
	otherCounterNames = regexp.MustCompile(
		`^(n°|nr\.|s[lr]?\.? ?no\.?|idx|row[ ._]?(names?|number|no|id)|obs|sample|example|pattern|point)$`)
)

func isCounterName(heading string) bool {
	name := foldName(heading)
	return basicCounterNames.MatchString(name) || otherCounterNames.MatchString(name)
}

// isRowCounter goes by the heading, as a real feature may count 1, 2, 3 too.
// With no headings, a counter must come first, and leave two features and a label.
func (h usualHeuristics) isRowCounter(c *Column) bool {
	t := h.table
	if t.Headed {
		return isCounterName(c.heading) && t.holdsRowNumbers(c)
	}
	return c == t.Columns[0] && len(t.Columns) > 3 && c.countsUp()
}

// holdsRowNumbers is true of whole numbers that are all different.
// A table that declares its classes has no such column, as nothing about it is guessed.
func (t *Table) holdsRowNumbers(c *Column) bool {
	allDifferent := !c.keepsTexts() || len(c.texts) >= c.rows()-c.countOf[missing]
	return c.Numeric() && !c.hasFractions() && allDifferent && t.declaredLabels() == nil
}

// countsUp is true of a column that goes 1, 2, 3 or 0, 1, 2 for too long to do so by chance.
func (c *Column) countsUp() bool {
	const minRows = 5
	for row, value := range c.Numbers {
		if value != c.Numbers[0]+float64(row) {
			return false
		}
	}
	isNumberedList := c.Text(0) == "1."
	return (c.rows() >= minRows || isNumberedList) && (c.Numbers[0] == 0 || c.Numbers[0] == 1)
}
