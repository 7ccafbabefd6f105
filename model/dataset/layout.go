package dataset

import (
	"slices"
	"strconv"
	"strings"

	"perceptron-lab/model/i18n"
)

// layout is where the table stands among a file's first records.
type layout struct {
	width      int
	numeric    []bool // by column
	header     []string
	headerLine int
	body       int  // the first record of data
	sparse     bool // any column may be empty throughout
}

func isComment(cells []string) bool {
	first := strings.TrimSpace(cells[0])
	return strings.HasPrefix(first, "#") || strings.HasPrefix(first, "%") || strings.HasPrefix(first, "//") ||
		strings.HasPrefix(first, "```") // a Markdown fence
}

func errNoTable() error {
	return i18n.Errorf("there is no table in it: each row needs one or more numbers and a class, and dates and percentages do not count as numbers")
}

func findLayout(sample []record, dialect Dialect) (*layout, error) {
	l, header := measure(sample, 2), dialect.Header
	if l.width == 0 && dialect.Trace {
		l = measure(sample, 1)
	}
	l.sparse = dialect.Trace
	l.body = slices.IndexFunc(sample, func(r record) bool { return l.isData(r.cells) })
	if l.width == 0 || l.body < 0 {
		if dialect.Trace {
			return nil, i18n.Errorf("there is no table in it: each row needs one or more numbers, written as decimals")
		}
		return nil, errNoTable()
	}
	switch {
	case header == Headless:
		return l, nil
	case l.body == 0 && (header == Headed || namesColumns(sample)):
		l.body++
	}
	if l.body == len(sample) {
		return nil, i18n.Errorf("it has a header but no rows")
	}
	return l, l.findHeader(sample)
}

// measure finds the usual width of the rows that hold numbers, and which columns hold them.
func measure(sample []record, least int) *layout {
	l, widths := new(layout), map[int]int{}
	withNumbers := slices.DeleteFunc(slices.Clone(sample), func(r record) bool { return !slices.ContainsFunc(r.cells, isNumber) })
	for _, r := range withNumbers {
		if width := len(r.cells); width >= least {
			if widths[width]++; widths[width] >= widths[l.width] {
				l.width = width
			}
		}
	}
	for i := range l.width {
		balance := 0
		for _, r := range withNumbers {
			if len(r.cells) >= l.width {
				balance += score(isNumber(r.cells[i])) - score(isWord(r.cells[i]))
			}
		}
		l.numeric = append(l.numeric, balance > 0)
	}
	return l
}

func score(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// isData tells a row, perhaps with gaps or a slip, from a title or a header.
func (l *layout) isData(cells []string) bool {
	numbers, others := 0, 0
	for i, cell := range cells[:min(len(cells), l.width)] {
		if l.numeric[i] {
			numbers, others = numbers+score(isNumber(cell)), others+score(isWord(cell))
		}
	}
	if others == 0 {
		return numbers > 0 || len(cells) == l.width
	}
	return numbers >= others && len(cells) == l.width && !isComment(cells)
}

// namesColumns knows the headers that look like data: numbers beside a name for the class, or 0, 1, 2, ….
func namesColumns(sample []record) bool {
	first := sample[0].cells
	last, skip := len(first)-1, score(first[0] == "")
	unique := func(i int) bool {
		return !slices.ContainsFunc(sample[1:], func(r record) bool { return i < len(r.cells) && fold(r.cells[i]) == fold(first[i]) })
	}
	counting := last > 1 && len(sample) > 4 && unique(last)
	for i, cell := range first {
		if _, declared := parseHeading(cell); declared != nil || (labelRank(cell) >= 0 && len(cell) > 1 && unique(i)) {
			return true
		}
		counting = counting && (i < skip || cell == strconv.Itoa(i-skip))
	}
	return counting
}

// findHeader takes the fullest of the records above the data; of equals, the one that names the class, or the last.
func (l *layout) findHeader(sample []record) error {
	best := 0
	for _, r := range sample[:l.body] {
		cells, rank := l.asHeader(r.cells, sample[l.body:]), 0
		for _, cell := range cells {
			rank += 4*score(strings.Trim(cell, " -:=") != "") + 2*score(labelRank(cell) >= 0) - 2*score(startsLikeANumber(cell))
		}
		if rank += score(!isComment(r.cells)); len(cells) >= l.width && rank >= max(best, 4) && l.fits(cells, sample[l.body:]) {
			best, l.header, l.headerLine = rank, cells, r.line
		}
	}
	for l.header != nil && sample[l.body-1].line > l.headerLine && l.isBadRow(sample[l.body-1].cells) {
		l.body--
	}
	l.width = max(l.width, len(l.header))
	l.numeric = append(l.numeric, make([]bool, l.width-len(l.numeric))...)
	if l.body == 0 || l.header != nil {
		return nil
	}
	if above := sample[l.body-1]; len(above.cells) > l.width && !isComment(above.cells) {
		return i18n.Errorf("line %d names %d columns, but the rows under it fill only %d: is the last one empty?", above.line, len(above.cells), l.width)
	} else if len(above.cells) > 1 && !isComment(above.cells) {
		return i18n.Errorf("line %d has %d names, but the rows under it have %d cells: start it with # if it is a title, or use ; between numbers that have decimal commas",
			above.line, len(above.cells), l.width)
	}
	return nil
}

func startsLikeANumber(cell string) bool {
	return strings.IndexAny(strings.TrimLeft(cell, " +-−($"), "0123456789") == 0
}

// isBadRow tells a first row whose numbers cannot be read, which is an error, from a row of units.
func (l *layout) isBadRow(cells []string) bool {
	return !isComment(cells) && len(cells) == l.width && slices.ContainsFunc(cells, startsLikeANumber)
}

// fits allows a header more names than the usual row has cells, for columns that are mostly empty.
func (l *layout) fits(header []string, body []record) bool {
	return l.sparse || len(header) == l.width || (len(header) == l.width+1 && header[0] == "") || slices.ContainsFunc(header[:l.width], func(name string) bool { return labelRank(name) >= 0 }) ||
		slices.ContainsFunc(body, func(r record) bool { return len(r.cells) == len(header) })
}

// dropLeadingSeparator mends a header that starts with a separator, when the rows have no cell to stand under it.
func (l *layout) dropLeadingSeparator(cellsInRow int) {
	if len(l.header) == cellsInRow+1 && l.header[0] == "" && !l.sparse {
		l.header = l.header[1:]
		l.width--
	}
}

// asHeader undoes two habits: NumPy's # before the names, and R's and pandas' lack of a name over the row numbers.
func (l *layout) asHeader(cells []string, body []record) []string {
	switch {
	case cells[0] == "#" && len(cells) == l.width+1:
		return cells[1:]
	case strings.HasPrefix(cells[0], "#") && len(cells[0]) > 1:
		return append([]string{strings.TrimLeft(cells[0], "# ")}, cells[1:]...)
	case len(cells) == l.width-1 && len(body) > 2 && isNumbered(body):
		return append([]string{""}, cells...)
	}
	return cells
}

func isNumbered(body []record) bool {
	first, last := body[0].cells[0], body[len(body)-1].cells[0]
	return (first == "1" && last == strconv.Itoa(len(body))) || (first == "0" && last == strconv.Itoa(len(body)-1))
}
