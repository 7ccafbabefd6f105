package dataset

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"perceptron-lab/model/i18n"
)

// array is a list or a matrix of a program, as rows of cells.
type array struct {
	name string // of the variable that holds it, if any
	rows []record
}

// openArrays reads the table in some lines of Python, NumPy or MATLAB: one array
// with a row for each point, or the points and their classes in arrays of their own.
func (b *builder) openArrays(text []byte) (source, error) {
	found, err := parseCode(text)
	if err != nil {
		return nil, err
	}
	arrays := found.arrays
	if found.unused != nil {
		b.table.note(i18n.T("Passed over the other statements in line %s.", lineList(slices.Compact(found.unused))))
	}
	b.dialect.Decimal = Point
	if len(arrays) == 2 {
		arrays[1].unwrap(len(arrays[0].rows))
		arrays[0].unwrap(len(arrays[1].rows))
	}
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
	misfit := i18n.Errorf("the arrays %s do not make one table: give one array of points and one of their classes", listed(sizes))
	if slices.ContainsFunc(arrays, array.isMatrix) {
		if arrays[1].isMatrix() {
			arrays[0], arrays[1] = arrays[1], arrays[0]
		}
		if len(arrays) > 2 || arrays[1].isMatrix() {
			return nil, misfit
		}
		if arrays[0].hasColumnForEach(arrays[1]) {
			arrays[0].rows = transposed(arrays[0].rows)
		}
		arrays[1].name = "class"
	} else if pointName.MatchString(arrays[0].name) || len(arrays)-1 == len(arrays[0].rows) {
		return nil, misfit // each may as well be a point as a column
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

// pointName is what Hagan's book calls one point. An array of that name is no column.
var pointName = regexp.MustCompile(`^p_?\d+$`)

// hasColumnForEach is true of points as MATLAB's books have them, in a matrix P with a column for each class in T.
func (a array) hasColumnForEach(classes array) bool {
	likely := a.width() > len(a.rows) || strings.EqualFold(a.name, "p")
	return likely && a.width() == len(classes.rows) && (classes.name == "" || classesName.MatchString(classes.name))
}

// unwrap makes one row of an array with just so many numbers, as a long one is printed on several lines.
func (a *array) unwrap(count int) {
	row := record{line: a.rows[0].line}
	for _, part := range a.rows {
		row.cells = append(row.cells, part.cells...)
	}
	if len(row.cells) == count {
		a.rows = []record{row}
	}
}

var arithmetic = regexp.MustCompile(`\d( [-+] | ?[*/] ?)[\d.]`)

// checkRows refuses a sum, and a short row: unlike a table's, that has no empty cell to show which number is missing.
func (a array) checkRows() error {
	for _, row := range a.rows {
		if arithmetic.MatchString(strings.Join(row.cells, " ")) {
			return i18n.Errorf("line %d computes in an array, and only plain numbers can be read: print it, and copy that", row.line)
		}
		if len(row.cells) != a.width() {
			return i18n.Errorf("the array's first row has %d numbers, but one in line %d has %d", a.width(), row.line, len(row.cells))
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
