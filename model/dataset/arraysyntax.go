package dataset

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"perceptron-lab/model/i18n"
)

const maxNesting = 8

var (
	// arrayToken is a comment, a string, MATLAB's "goes on in the next line", a sign, or a number or name.
	arrayToken   = regexp.MustCompile(`(?:#|//|%).*|[\])]\.?['T]|"[^"\n]*"|'[^'\n]*'|\.\.\.[ \t]*\r?\n|[-=]>|[\[\](){},;=\n]|[^\s\[\](){},;=#%]+%?`)
	skippedToken = regexp.MustCompile("^(#|//|%|\\.\\.\\.|```)")
)

// item is a word, a sign, or a pair of brackets and what is in them.
type item struct {
	text       string // the opening bracket, if it is a group
	line       int
	items      []item
	transposed bool // by ' or .T after it
}

func (it item) isGroup() bool { return len(it.text) == 1 && strings.Contains("[({", it.text) }

func (it item) endsRow() bool { return it.text == "\n" || it.text == ";" }

func (it item) atLineStart() bool { return len(it.items) > 0 && it.items[len(it.items)-1].text == "\n" }

func (it item) isSign() bool {
	return it.endsRow() || slices.Contains([]string{",", "=", ":", "->", "=>", "→"}, it.text)
}

// nest gathers the text's tokens into their brackets.
func nest(text string) ([]item, error) {
	open, line := []item{{}}, 1
	for _, token := range arrayToken.FindAllString(text, -1) {
		it, inner := item{text: token, line: line}, &open[len(open)-1]
		line += strings.Count(token, "\n")
		switch {
		case token == "..." || (strings.HasPrefix(token, "...") && inner.atLineStart()):
			return nil, i18n.Errorf("line %d has ... where rows were left out of a printed array: save it with numpy.savetxt", it.line)
		case skippedToken.MatchString(token):
		case it.isGroup() && len(open) <= maxNesting:
			open = append(open, it)
		case it.isGroup() || (isClosing(token) && len(open) == 1):
			return nil, i18n.Errorf("line %d has a bracket too many", line)
		case isClosing(token):
			inner.transposed = len(token) > 1
			open = open[:len(open)-1]
			outer := &open[len(open)-1]
			outer.items = append(outer.items, *inner)
		default:
			inner.items = append(inner.items, it)
		}
	}
	if len(open) > 1 {
		return nil, i18n.Errorf("line %d opens a bracket that is never closed", open[len(open)-1].line)
	}
	return withoutCalls(open[0].items), nil
}

func isClosing(token string) bool { return strings.IndexByte("])}", token[0]) >= 0 }

// constructors make an array or a number of their first argument, and change nothing in it.
var constructors = []string{"array", "asarray", "matrix", "mat", "tensor", "constant", "list", "float", "float32", "float64", "int", "int32", "int64"}

// withoutCalls turns np.array([1, 2], dtype=float) into [1, 2].
func withoutCalls(items []item) (plain []item) {
	for i, it := range items {
		it.items = withoutCalls(it.items)
		first := slices.IndexFunc(it.items, func(inner item) bool { return !inner.isSign() })
		if it.text == "(" && first >= 0 && i > 0 && isConstructor(items[i-1].text) {
			argument := it.items[first]
			argument.transposed = argument.transposed != it.transposed
			plain[len(plain)-1] = argument
		} else {
			plain = append(plain, it)
		}
	}
	return plain
}

func isConstructor(name string) bool {
	return slices.Contains(constructors, strings.ToLower(name[strings.LastIndexByte(name, '.')+1:]))
}

// splitRows splits at semicolons and at line ends, but for those after a comma or an equals sign.
func splitRows(items []item) (rows [][]item) {
	var row []item
	for _, it := range append(slices.Clip(items), item{text: ";"}) {
		goesOn := it.text == "\n" && len(row) > 0 && slices.Contains([]string{",", "="}, row[len(row)-1].text)
		if !it.endsRow() {
			row = append(row, it)
		} else if row != nil && !goesOn {
			rows = append(rows, row)
			row = nil
		}
	}
	return rows
}

// rowsOf gives a list of lists a row for each. Any other has its rows between semicolons and line ends.
func rowsOf(group item) (rows []record) {
	values := slices.DeleteFunc(slices.Clone(group.items), item.isSign)
	switch {
	case len(values) > 0 && values[0].isGroup() && isAlone(values):
		rows = rowsOf(values[0])
	case slices.ContainsFunc(values, func(it item) bool { return !it.isGroup() }):
		for _, row := range splitRows(group.items) {
			rows = append(rows, record{row[0].line, cellsOf(row)})
		}
	default:
		for _, row := range values {
			rows = append(rows, record{row.line, cellsOf(row.items)})
		}
	}
	if group.transposed {
		return transposed(rows)
	}
	return rows
}

// cellsOf flattens a row, so that ((0, 1), -1) is three cells.
func cellsOf(items []item) (cells []string) {
	for _, it := range items {
		if it.isGroup() {
			cells = append(cells, cellsOf(it.items)...)
		} else if !it.isSign() {
			cells = append(cells, strings.TrimFunc(it.text, func(r rune) bool { return r == '\'' || r == '"' || unicode.IsSpace(r) }))
		}
	}
	return cells
}
