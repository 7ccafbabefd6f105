package dataset

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"perceptron-lab/model/i18n"
)

// A table can be split and its columns guessed in many ways, and most give some
// data. This file is the one test of whether anyone could have meant the result.

// Cells such as these show that the rows were split in the wrong places.
var (
	bracketedCell  = regexp.MustCompile(`^[\[({]+ *[-+]?[\d.]+$|^[-+]?[\d.]+ *[\])}]+[;,]?$`) // 0]
	twoRowsCell    = regexp.MustCompile(`^[-+]?[\d.]+ *[;|\t] *[-+]?\.?\d`)                   // 0;1
	twoNumbersCell = regexp.MustCompile(`^[-+]?[\d.]+([ ,]+[-+]?[\d.]+)+$`)                   // 0 1
	libsvmCell     = regexp.MustCompile(`^[1-9]\d*:[-+]?[\d.]+([eE][-+]?\d+)?( |$)`)          // 3:1
	featureCell    = regexp.MustCompile(`^[xX]_?1 ?[:=]?$`)                                   // x1
)

// maxQuotedLetters is how much of a cell a message quotes.
const maxQuotedLetters = 41

// checkSplit looks for fragments of rows, in the columns whose use the user has left to the program.
func (h usualHeuristics) checkSplit(r *Reading, choice Choice) error {
	for _, c := range h.table.Columns {
		isLabel := slices.Contains(r.Labels, c)
		guessed := (isLabel && choice.Label == nil) || (!isLabel && choice.Features == nil)
		if !guessed || c.declaredClasses != nil {
			continue
		}
		if remedy := c.fragmentRemedy(isLabel); remedy != "" {
			cell := c.firstOf[word]
			return i18n.Errorf("line %d has %q, which is neither a number nor a likely class: %s",
				cell.line, i18n.Shorten(cell.text, maxQuotedLetters), remedy)
		}
	}
	return nil
}

// fragmentRemedy says how to mend a column whose first word is a fragment of a row. It is empty for any other.
func (c *Column) fragmentRemedy(isLabel bool) string {
	text := c.firstOf[word].text
	hasOwnHeading := c.heading != "" && !strings.ContainsAny(c.heading, ";|\t")
	isUnlikelyClass := isLabel && (twoNumbersCell.MatchString(text) || featureCell.MatchString(text))
	switch {
	case bracketedCell.MatchString(text):
		return i18n.T("write the table as one array, or leave out the brackets")
	case hasOwnHeading && !c.Numeric():
		return "" // under a heading of its own, 2:1 may well be a class
	case isLabel && libsvmCell.MatchString(text):
		return i18n.T("libsvm's sparse format cannot be read, so save the table as CSV")
	case twoRowsCell.MatchString(text) || isUnlikelyClass:
		return i18n.T("put each point on a line of its own, with one kind of separator between its numbers")
	}
	return ""
}

// checkPlausible refuses data that has lost a needed class or most of its rows, or whose classes are measurements.
func (h usualHeuristics) checkPlausible(r *Reading, choice Choice) error {
	classesWithRows := countFunc(r.Data.Counts(), func(rows int) bool { return rows > 0 })
	lostAClass := r.Skipped > 0 && classesWithRows < 2
	lostMostRows := r.Skipped > r.Data.Rows() && choice.Features == nil
	if lostAClass || lostMostRows {
		return r.errMissingValues(h.table)
	}
	label := r.Labels[0]
	labelIsGuessed := choice.Label == nil && choice.Classes == nil && label.declaredClasses == nil
	if labelIsGuessed && label.holdsMeasurements() {
		return errRealValued(label)
	}
	return nil
}

// holdsMeasurements is true of a column of numbers that hardly repeat, and are not the codes of classes.
func (c *Column) holdsMeasurements() bool {
	if !c.Numeric() || len(c.texts) <= c.rows()/2 {
		return false // as for nearly every label, and known without a pass over its rows
	}
	values := len(c.Classes())
	areCodes := c.holdsClassCodes() || (c.isHeadedAsLabel() && !c.hasFractions())
	return values > 2 && values > c.rows()/2 && !areCodes
}

func (r *Reading) errMissingValues(t *Table) error {
	emptiest := slices.MaxFunc(slices.Concat(r.Features, r.Labels), func(a, b *Column) int {
		return cmp.Compare(a.countOf[missing], b.countOf[missing])
	})
	return i18n.Errorf("%d of its %d rows have a missing value, most often in column %s: "+
		"fill them in, or choose the features (--features)", r.Skipped, len(t.Lines), emptiest.Name)
}

func errRealValued(c *Column) error {
	examples := c.texts[:min(len(c.texts), 3)]
	return i18n.Errorf("the column %s has too many different numbers (%s, …) to hold classes, "+
		"and a real-valued target cannot be fitted: choose the label (--label)", c.Name, strings.Join(examples, ", "))
}
