package dataset

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"perceptron-lab/assets/words"
)

// array is a list or a matrix of a program, as rows of cells.
type array struct {
	name string // of the variable that holds it, if any
	rows []record
}

// openArrays reads the table in some lines of Python, NumPy or MATLAB: one array
// with a row for each point, or the points and their classes in arrays of their own.
func (b *builder) openArrays(text []byte) (source, error) {
	arrays, unused, err := parseArrays(text)
	if err != nil {
		return nil, err
	}
	b.asides = unused
	b.dialect.Decimal = Point
	for _, a := range arrays {
		if err := a.checkRows(); err != nil {
			return nil, err
		}
	}
	if len(arrays) == 1 {
		return listOf(arrays[0].rows), nil
	}
	rows, err := joinArrays(arrays)
	b.dialect.Header = Headed
	return listOf(rows), err
}

// joinArrays sets arrays side by side under their names. Either each is one column,
// or one holds the points and the other their classes.
func joinArrays(arrays []array) ([]record, error) {
	sizes := make([]string, len(arrays))
	for i, a := range arrays {
		sizes[i] = strings.TrimSpace(fmt.Sprintf("%s (%d×%d)", a.name, len(a.rows), a.width()))
		if len(a.rows) == 1 {
			arrays[i].rows = transposed(a.rows)
		}
	}
	misfit := words.Errorf("the arrays %s do not make one table: give one array of points and one of their classes", listed(sizes))
	if slices.ContainsFunc(arrays, array.isMatrix) {
		if arrays[1].isMatrix() {
			arrays[0], arrays[1] = arrays[1], arrays[0]
		}
		if len(arrays) > 2 || arrays[1].isMatrix() {
			return nil, misfit
		}
		if len(arrays[0].rows) != len(arrays[1].rows) {
			arrays[0].rows = transposed(arrays[0].rows) // MATLAB's books have a column for each point
		}
		arrays[1].name = "class"
	}
	table := make([]record, 1+len(arrays[0].rows))
	for _, a := range arrays {
		if len(a.rows) != len(arrays[0].rows) {
			return nil, misfit
		}
		table[0].cells = append(table[0].cells, a.headings()...)
		for i, row := range a.rows {
			table[1+i].line = arrays[0].rows[i].line
			table[1+i].cells = append(table[1+i].cells, row.cells...)
		}
	}
	return table, nil
}

// checkRows refuses a short row. Unlike a table's, it has no empty cell to show which number is missing.
func (a array) checkRows() error {
	for _, row := range a.rows {
		if len(row.cells) != a.width() {
			return words.Errorf("the array's first row has %d numbers, but one in line %d has %d", a.width(), row.line, len(row.cells))
		}
	}
	return nil
}

func (a array) width() int { return len(a.rows[0].cells) }

func (a array) isMatrix() bool { return a.width() > 1 }

func (a array) headings() []string {
	if !a.isMatrix() {
		return []string{a.name}
	}
	names := make([]string, a.width())
	for i := range names {
		names[i] = "x" + strconv.Itoa(i+1)
	}
	return names
}

// splitDisplay is a line that MATLAB prints over a matrix whose numbers are scaled, or whose columns come in parts.
var splitDisplay = regexp.MustCompile(`(?m)^ +(1\.0+e[-+]\d+ \*|Columns 1 through \d+:?)\s*$`)

func checkDisplay(text []byte) error {
	if line := splitDisplay.Find(text[:min(len(text), 4096)]); line != nil {
		return words.Errorf("under %q, MATLAB does not show a matrix as it is: copy what mat2str gives", strings.TrimSpace(string(line)))
	}
	return nil
}
