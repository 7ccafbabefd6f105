package dataset

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"perceptron-lab/model/i18n"
)

// A table can be split and its columns guessed in many ways, and most give some
// data. This file is the one test of whether anyone could have meant the result.

// Cells such as these show that the rows were split in the wrong places.
var (
	bracketed   = regexp.MustCompile(`^[\[({]+ *[-+]?[\d.]+$|^[-+]?[\d.]+ *[\])}]+[;,]?$`) // 0]
	twoRows     = regexp.MustCompile(`^[-+]?[\d.]+ *[;|\t] *[-+]?\.?\d`)                   // 0;1
	twoNumbers  = regexp.MustCompile(`^[-+]?[\d.]+([ ,]+[-+]?[\d.]+)+$`)                   // 0 1
	sparsePair  = regexp.MustCompile(`^[1-9]\d*:[-+]?[\d.]+([eE][-+]?\d+)?( |$)`)          // 3:1
	featureName = regexp.MustCompile(`^[xX]_?1 ?[:=]?$`)                                   // x1
)

// longestQuoted is the most letters of a cell that a message quotes.
const longestQuoted = 41

// checkCells refuses a table in which a column that was not asked for by name holds fragments of rows.
func (r *Reading) checkCells(t *Table, choice Choice) error {
	for _, c := range t.Columns {
		isClass := slices.Contains(r.Labels, c)
		if t.FirstGuesses || c.declared != nil || (isClass && choice.Label != nil) || (!isClass && choice.Features != nil) {
			continue
		}
		if remedy := c.remedy(isClass); remedy != "" {
			cell := c.first[word]
			return i18n.Errorf("line %d has %q, which is neither a number nor a likely class: %s", cell.line, i18n.Shorten(cell.text, longestQuoted), remedy)
		}
	}
	return nil
}

// remedy says how to mend a column whose first text is a fragment. It is empty for any other.
func (c *Column) remedy(isClass bool) string {
	text := c.first[word].text
	switch {
	case bracketed.MatchString(text):
		return i18n.T("write the table as one array, or leave out the brackets")
	case c.heading != "" && !strings.ContainsAny(c.heading, ";|\t") && !c.Numeric():
		return "" // under a heading of its own, 2:1 may well be a class
	case isClass && sparsePair.MatchString(text):
		return i18n.T("libsvm's sparse format cannot be read, so save the table as CSV")
	case twoRows.MatchString(text) || (isClass && (twoNumbers.MatchString(text) || featureName.MatchString(text))):
		return i18n.T("put each point on a line of its own, with one kind of separator between its numbers")
	}
	return ""
}

// checkMeant refuses data that has lost most of its rows, or whose classes are measurements.
func (r *Reading) checkMeant(t *Table, choice Choice) error {
	data, label := r.Data, r.Labels[0]
	filledClasses := slices.DeleteFunc(data.Counts(), func(count int) bool { return count == 0 })
	switch {
	case t.FirstGuesses && data.Rows() > 0:
		return nil
	case data.Rows() == 0 || (r.Skipped > 0 && len(filledClasses) < 2) || (r.Skipped > data.Rows() && choice.Features == nil):
		gappiest := slices.MaxFunc(slices.Concat(r.Features, r.Labels), func(a, b *Column) int { return a.counts[missing] - b.counts[missing] })
		return i18n.Errorf("%d of its %d rows have a missing value, most often in column %s: fill them in, or choose the features (--features)",
			r.Skipped, len(t.Lines), gappiest.Name)
	case choice.Label == nil && choice.Classes == nil && label.declared == nil && label.isMeasured():
		return errRealValued(label)
	}
	return nil
}

// isMeasured is true of a column of numbers that hardly repeat, and are not the codes of classes.
func (c *Column) isMeasured() bool {
	if !c.Numeric() || len(c.spellings) <= len(c.Numbers)/2 {
		return false // as for nearly every label, and known without a pass over its rows
	}
	different := len(c.Classes())
	isCode := c.holdsCodes() || (c.whole() && c.isHeadedAsLabel())
	return different > 2 && different > len(c.Numbers)/2 && !isCode
}

// holdsCodes is true of whole numbers that are as small as those that people give to classes.
func (c *Column) holdsCodes() bool {
	largest := float64(max(len(c.spellings), 9))
	return c.spelled != nil && c.whole() && !slices.ContainsFunc(c.Numbers, func(v float64) bool { return math.Abs(v) > largest })
}

func errRealValued(c *Column) error {
	return i18n.Errorf("the column %s has too many different numbers (%s, …) to hold classes, and a real-valued target cannot be fitted: choose the label (--label)",
		c.Name, strings.Join(c.spellings[:min(len(c.spellings), 3)], ", "))
}
