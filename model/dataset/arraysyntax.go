package dataset

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"perceptron-lab/assets/words"
)

const (
	maxArrayBytes = 8 << 20 // code is held whole, at many times its size
	maxNesting    = 8
)

var (
	// arrayStart is a line that opens an array, perhaps after "X = np.array(". A title such as "(1) Marks" does not.
	arrayStart = regexp.MustCompile(`(?m)^[> \t]*([\pL_][\pL\w.]*[ \t]*=\s*)?([\w.]+\()?[\[({]\s*` +
		`([\[({]|[#%].*\n|[\w.]+\([\[(]|(?:[-+−]?[\d.][-+\d.eE]*|True|False|'[^'\n]*')[,; \t]+[-+−'"\d.TF])`)
	// arrayToken is a comment, a string, MATLAB's "goes on in the next line", a sign, or a number or name.
	arrayToken   = regexp.MustCompile(`(?:#|//|%).*|[\])]\.?['T]|"[^"\n]*"|'[^'\n]*'|\.\.\.[ \t]*\r?\n|[-=]>|[\[\](){},;=\n]|[^\s\[\](){},;=#%]+%?`)
	skippedToken = regexp.MustCompile("^(#|//|%|\\.\\.\\.|```)")
)

// looksLikeArrays reports whether an array opens before any row of a plain table.
func looksLikeArrays(text []byte) bool {
	head := text[:min(len(text), 4096)]
	start := arrayStart.FindIndex(head)
	if start == nil {
		return false
	}
	for line := range strings.Lines(string(head[:start[0]])) {
		if startsLikeANumber(line) || (strings.Count(line, ",") > 1 && !strings.ContainsAny(line, "#%=") && !strings.Contains(line, "import")) {
			return false
		}
	}
	return true
}

// item is a word, a sign, or a pair of brackets and what is in them.
type item struct {
	text       string // the opening bracket, if it is a group
	line       int
	items      []item
	transposed bool // by ' or .T after it
}

func (it item) isGroup() bool { return len(it.text) == 1 && strings.Contains("[({", it.text) }

func (it item) endsRow() bool { return it.text == "\n" || it.text == ";" }

func (it item) atLineStart() bool { return len(it.items) > 0 && it.items[len(it.items)-1].endsRow() }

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
			return nil, words.Errorf("line %d has ... where rows were left out of a printed array: save it with numpy.savetxt", line)
		case skippedToken.MatchString(token):
		case it.isGroup() && len(open) <= maxNesting:
			open = append(open, it)
		case it.isGroup() || (isClosing(token) && len(open) == 1):
			return nil, words.Errorf("line %d has a bracket too many", line)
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
		return nil, words.Errorf("line %d opens a bracket that is never closed", open[len(open)-1].line)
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

// parseArrays finds the arrays in some code, and lists the lines of its other statements.
func parseArrays(text []byte) (arrays []array, unused []int32, err error) {
	if len(text) > maxArrayBytes {
		return nil, nil, words.Errorf("an array written as code may have up to %d MB: save this one as CSV", maxArrayBytes>>20)
	}
	items, err := nest(string(text))
	if err != nil {
		return nil, nil, err
	}
	var loose []record // points that stand one to a line, with no brackets round them all
	for _, statement := range splitRows(items) {
		name, value := assignment(statement)
		rows := rowsOf(item{items: value})
		switch {
		case len(rows) == 0:
		case !value[0].isGroup():
			unused = append(unused, int32(value[0].line))
		case name != "" && !isAlone(value):
			return nil, nil, words.Errorf("line %d computes with an array, and only plain numbers can be read: print it, and copy that", value[0].line)
		case name == "" && (len(rows) == 1 || !isAlone(value)) && arrays == nil:
			loose = append(loose, rows...)
		default:
			arrays = append(arrays, array{name, rows})
		}
	}
	if loose != nil {
		arrays = append(arrays, array{rows: loose})
	}
	if arrays == nil {
		return nil, nil, errNoTable()
	}
	return arrays, unused, nil
}

// assignment splits "name = value", passing over a prompt such as >>>.
func assignment(statement []item) (name string, value []item) {
	if strings.Trim(statement[0].text, ">") == "" {
		statement = statement[1:]
	}
	if len(statement) > 2 && statement[1].text == "=" {
		return statement[0].text, statement[2:]
	}
	return "", statement
}

// isAlone reports whether there is one array, with nothing after it that could change its numbers.
func isAlone(value []item) bool {
	return len(value) == 1 || (len(value) == 3 && (value[1].text == ".reshape" || value[1].text == ".astype") && len(value[2].items) <= 3)
}

// splitRows splits at semicolons and at line ends, but for those after a comma or an equals sign.
func splitRows(items []item) (rows [][]item) {
	var row []item
	for _, it := range append(slices.Clip(items), item{text: ";"}) {
		goesOn := it.text == "\n" && len(row) > 0 && row[len(row)-1].isSign()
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
