package dataset

import (
	"slices"
	"strconv"
	"strings"

	"perceptron-lab/model/i18n"
)

// startsWithNumericHeader knows the headers that look like data: numbers beside a name for the class, or 0, 1, 2, ….
func startsWithNumericHeader(sample []record) bool {
	first := sample[0].cells
	recursBelow := func(column int) bool {
		return slices.ContainsFunc(sample[1:], func(r record) bool {
			return column < len(r.cells) && foldName(r.cells[column]) == foldName(first[column])
		})
	}
	for column, cell := range first {
		_, declaredClasses := parseHeading(cell)
		if declaredClasses != nil || (isLabelWord(cell) && !recursBelow(column)) {
			return true
		}
	}
	// A row of data may be 0, 1, 2 as well. Its class would come again, in a table that is long enough.
	return len(first) > 2 && len(sample) > 4 && numbersColumnsFromZero(first) && !recursBelow(len(first)-1)
}

// numbersColumnsFromZero is true of pandas' header 0, 1, 2, …, which has an empty cell over any row numbers.
func numbersColumnsFromZero(cells []string) bool {
	if cells[0] == "" {
		cells = cells[1:]
	}
	for i, cell := range cells {
		if cell != strconv.Itoa(i) {
			return false
		}
	}
	return true
}

// findHeader looks for it among the records above the data.
func (l *layout) findHeader(sample []record) error {
	l.chooseHeader(sample[:l.firstRow], sample[l.firstRow:])
	if l.header == nil {
		if l.firstRow == 0 {
			return nil
		}
		return l.checkIsTitle(sample[l.firstRow-1])
	}
	// A row whose numbers cannot be read belongs to the data, where it gives an error and is not lost.
	for sample[l.firstRow-1].line > l.headerLine && l.isUnreadableRow(sample[l.firstRow-1].cells) {
		l.firstRow--
	}
	for l.width < len(l.header) {
		l.width++
		l.numeric = append(l.numeric, false)
	}
	return nil
}

// chooseHeader takes the record with the best score that fits the rows, and of equals the last.
func (l *layout) chooseHeader(above, rows []record) {
	bestScore := pointsForName // a header has at least one name
	for _, r := range above {
		names := l.headerNames(r.cells, rows)
		score := headerScore(names, isComment(r.cells))
		if score >= bestScore && l.fitsRows(names, rows) {
			bestScore = score
			l.header = names
			l.headerLine = r.line
		}
	}
}

// What counts for and against a record being the header.
const (
	pointsForName      = 4
	pointsForLabelName = 2
	pointsForNumber    = -2
	pointsForNoComment = 1
)

func headerScore(names []string, isComment bool) int {
	score := 0
	if !isComment {
		score += pointsForNoComment
	}
	for _, name := range names {
		if strings.Trim(name, " -:=") != "" { // not blank, nor a line ruled under the header
			score += pointsForName
		}
		if isLabelName(name) {
			score += pointsForLabelName
		}
		if startsLikeANumber(name) {
			score += pointsForNumber
		}
	}
	return score
}

// headerNames undoes two habits: NumPy's # before the names, and R's and pandas' lack of a name over the row numbers.
func (l *layout) headerNames(cells []string, rows []record) []string {
	switch {
	case cells[0] == "#" && len(cells) == l.width+1:
		return cells[1:]
	case strings.HasPrefix(cells[0], "#") && len(cells[0]) > 1:
		return append([]string{strings.TrimLeft(cells[0], "# ")}, cells[1:]...)
	case len(cells) == l.width-1 && len(rows) > 2 && startWithRowNumbers(rows):
		return append([]string{""}, cells...)
	}
	return cells
}

// startWithRowNumbers reports whether the first and the last row begin with their numbers, counted from 0 or 1.
func startWithRowNumbers(rows []record) bool {
	first, last := rows[0].cells[0], rows[len(rows)-1].cells[0]
	fromOne := first == "1" && last == strconv.Itoa(len(rows))
	fromZero := first == "0" && last == strconv.Itoa(len(rows)-1)
	return fromOne || fromZero
}

// fitsRows reports whether there is a name for each column. There may be more names than the usual row has cells,
// for columns that are mostly empty, but only with some other sign that this is the header.
func (l *layout) fitsRows(names []string, rows []record) bool {
	if len(names) <= l.width {
		return len(names) == l.width
	}
	startsWithSeparator := len(names) == l.width+1 && names[0] == ""
	namesLabel := slices.ContainsFunc(names[:l.width], isLabelName)
	someRowIsAsWide := slices.ContainsFunc(rows, func(r record) bool { return len(r.cells) == len(names) })
	return l.sparse || startsWithSeparator || namesLabel || someRowIsAsWide
}

// isUnreadableRow tells a row such as "1.5cm, 2cm" from a row of units such as "cm, cm".
func (l *layout) isUnreadableRow(cells []string) bool {
	return !isComment(cells) && len(cells) == l.width && slices.ContainsFunc(cells, startsLikeANumber)
}

// checkIsTitle refuses a record just above the data that looks like a header of the wrong width.
func (l *layout) checkIsTitle(above record) error {
	names := len(above.cells)
	switch {
	case isComment(above.cells):
		return nil
	case names > l.width:
		return i18n.Errorf("line %d names %d columns, but the rows under it fill only %d: is the last one empty?",
			above.line, names, l.width)
	case names > 1:
		return i18n.Errorf("line %d has %d names, but the rows under it have %d cells: "+
			"start it with # if it is a title, or use ; between numbers that have decimal commas",
			above.line, names, l.width)
	}
	return nil
}

// dropLeadingSeparator mends a header that starts with a separator, when the rows have no cell to stand under it.
func (l *layout) dropLeadingSeparator(cellsInRow int) {
	if len(l.header) == cellsInRow+1 && l.header[0] == "" && !l.sparse {
		l.header = l.header[1:]
		l.width--
	}
}
