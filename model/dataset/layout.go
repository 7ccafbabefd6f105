package dataset

import (
	"slices"

	"perceptron-lab/model/i18n"
)

// layout is where the table stands among the sample, which is a file's first records.
type layout struct {
	width      int
	numeric    []bool   // whether each column holds numbers
	header     []string // nil if there is none
	headerLine int
	firstRow   int  // the index in the sample of the first record of data
	sparse     bool // any column may be empty throughout
}

func findLayout(sample []record, dialect Dialect) (*layout, error) {
	withNumbers := slices.DeleteFunc(slices.Clone(sample), func(r record) bool {
		return !slices.ContainsFunc(r.cells, isNumber)
	})
	l := &layout{width: usualWidth(withNumbers, 2), sparse: dialect.Trace}
	if l.width == 0 && dialect.Trace {
		l.width = usualWidth(withNumbers, 1)
	}
	l.numeric = numericColumns(withNumbers, l.width)
	l.firstRow = slices.IndexFunc(sample, func(r record) bool { return l.isData(r.cells) })

	found := l.width > 0 && l.firstRow >= 0
	switch {
	case !found && dialect.Trace:
		return nil, i18n.Errorf("there is no table in it: each row needs one or more numbers, written as decimals")
	case !found:
		return nil, errNoTable()
	case dialect.Header == Headless:
		return l, nil
	}
	if l.firstRow == 0 && (dialect.Header == Headed || startsWithNumericHeader(sample)) {
		l.firstRow = 1
	}
	if l.firstRow == len(sample) {
		return nil, i18n.Errorf("it has a header but no rows")
	}
	return l, l.findHeader(sample)
}

func errNoTable() error {
	return i18n.Errorf("there is no table in it: each row needs one or more numbers and a class, " +
		"and dates and percentages do not count as numbers")
}

// usualWidth is the commonest width among the records that have at least minWidth cells, or 0 if none has.
func usualWidth(records []record, minWidth int) int {
	recordsOfWidth := map[int]int{}
	usual := 0
	for _, r := range records {
		width := len(r.cells)
		if width < minWidth {
			continue
		}
		recordsOfWidth[width]++
		if recordsOfWidth[width] >= recordsOfWidth[usual] {
			usual = width
		}
	}
	return usual
}

// numericColumns says of each column whether it has more numbers than words, in the records that are not short.
func numericColumns(records []record, width int) []bool {
	numeric := make([]bool, width)
	for column := range numeric {
		numbers, words := 0, 0
		for _, r := range records {
			if len(r.cells) >= width {
				numbers += oneIf(isNumber(r.cells[column]))
				words += oneIf(isWord(r.cells[column]))
			}
		}
		numeric[column] = numbers > words
	}
	return numeric
}

// isData tells a row, perhaps with gaps or a typing mistake, from a title or a header.
// It goes by what stands in the columns of numbers.
func (l *layout) isData(cells []string) bool {
	numbers, words := 0, 0
	for column, cell := range cells[:min(len(cells), l.width)] {
		if l.numeric[column] {
			numbers += oneIf(isNumber(cell))
			words += oneIf(isWord(cell))
		}
	}
	fullWidth := len(cells) == l.width
	if words == 0 {
		return numbers > 0 || fullWidth
	}
	return numbers >= words && fullWidth && !isComment(cells)
}
