package dataset

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"perceptron-lab/model/i18n"
)

// Some lines of Python, NumPy or MATLAB become a table in three steps: arraysyntax.go nests their brackets,
// arraycode.go finds the arrays among their statements, and this file joins the arrays.

// array is a list or a matrix of a program, as rows of cells.
type array struct {
	name string // of the variable that holds it, if any
	rows []record
}

func (a array) height() int { return len(a.rows) }

func (a array) width() int { return len(a.rows[0].cells) }

func (a array) hasSeveralColumns() bool { return a.width() > 1 }

// openArrays reads one array with a row for each point, or the points and their classes in arrays of their own.
func (b *builder) openArrays(text []byte) (recordSource, error) {
	code, err := parseCode(text)
	if err != nil {
		return nil, err
	}
	if code.unusedLines != nil {
		lines := listLines(slices.Compact(code.unusedLines))
		b.table.note(i18n.T("Passed over the other statements in line %s.", lines))
	}
	b.dialect.Decimal = Point

	arrays := code.arrays
	if len(arrays) == 2 { // the classes may be either one
		arrays[1] = arrays[1].unwrapped(arrays[0].height())
		arrays[0] = arrays[0].unwrapped(arrays[1].height())
	}
	for _, a := range arrays {
		err := a.checkRows()
		if err != nil {
			return nil, err
		}
	}
	if len(arrays) == 1 {
		return sourceOf(arrays[0].rows), nil
	}
	b.dialect.Header = Headed
	rows, err := joinArrays(arrays)
	return sourceOf(rows), err
}

// unwrapped makes one row of an array that has a number for each point, as a long one is printed on several lines.
func (a array) unwrapped(points int) array {
	row := record{line: a.rows[0].line}
	for _, part := range a.rows {
		row.cells = append(row.cells, part.cells...)
	}
	if len(row.cells) == points {
		a.rows = []record{row}
	}
	return a
}

// arithmetic is a sum such as 1 - 2 or 1/2.
var arithmetic = regexp.MustCompile(`\d( [-+] | ?[*/] ?)[\d.]`)

// checkRows refuses a sum, and a short row: unlike a table's, that has no empty cell to show which number is missing.
func (a array) checkRows() error {
	for _, row := range a.rows {
		if arithmetic.MatchString(strings.Join(row.cells, " ")) {
			return i18n.Errorf("line %d computes in an array, and only plain numbers can be read: "+
				"print it, and copy that", row.line)
		}
		if len(row.cells) != a.width() {
			return i18n.Errorf("the array's first row has %d numbers, but one in line %d has %d",
				a.width(), row.line, len(row.cells))
		}
	}
	return nil
}

// joinArrays sets arrays side by side, under a header.
func joinArrays(arrays []array) ([]record, error) {
	parts, ok := arrangeArrays(arrays)
	if !ok {
		return nil, errArraysDoNotFit(arrays)
	}
	var header record
	rows := make([]record, parts[0].height())
	for _, part := range parts {
		if part.height() != len(rows) {
			return nil, errArraysDoNotFit(arrays)
		}
		header.cells = append(header.cells, part.headings()...)
		for i, row := range part.rows {
			rows[i].line = parts[0].rows[i].line
			rows[i].cells = append(rows[i].cells, row.cells...)
		}
	}
	return append([]record{header}, rows...), nil
}

// pointName is what Hagan's book calls one point. An array of that name is no column.
var pointName = regexp.MustCompile(`^p_?\d+$`)

// arrangeArrays turns the arrays so that each has a row for each point, and puts them in the table's order.
// Either each is one column, or one holds the points and the other their classes.
func arrangeArrays(arrays []array) (parts []array, ok bool) {
	for _, a := range arrays {
		if a.height() == 1 {
			a.rows = transpose(a.rows)
		}
		parts = append(parts, a)
	}
	matrices := countFunc(parts, array.hasSeveralColumns)
	if matrices == 0 {
		// With as many arrays of features as each has numbers, each may as well be a point as a column.
		couldBePoints := pointName.MatchString(parts[0].name) || len(parts)-1 == parts[0].height()
		return parts, !couldBePoints
	}
	if matrices > 1 || len(parts) > 2 {
		return nil, false
	}
	points, classes := parts[0], parts[1]
	if classes.hasSeveralColumns() {
		points, classes = classes, points
	}
	if points.hasColumnForEach(classes) {
		points.rows = transpose(points.rows)
	}
	classes.name = classHeading
	return []array{points, classes}, true
}

// hasColumnForEach is true of points as MATLAB's books have them, in a matrix P with a column for each class in T.
func (a array) hasColumnForEach(classes array) bool {
	looksSideways := a.width() > a.height() || strings.EqualFold(a.name, "p")
	couldBeClasses := classes.name == "" || classesName.MatchString(classes.name)
	return looksSideways && couldBeClasses && a.width() == classes.height()
}

func (a array) headings() []string {
	if !a.hasSeveralColumns() {
		return []string{a.name}
	}
	names := make([]string, a.width())
	for i := range names {
		names[i] = featureName(i)
	}
	return names
}

func errArraysDoNotFit(arrays []array) error {
	sizes := make([]string, len(arrays))
	for i, a := range arrays {
		sizes[i] = strings.TrimSpace(fmt.Sprintf("%s (%d×%d)", a.name, a.height(), a.width()))
	}
	return i18n.Errorf("the arrays %s do not make one table: give one array of points and one of their classes",
		listNames(sizes))
}
