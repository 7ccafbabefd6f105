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
	codeToken = regexp.MustCompile(strings.Join([]string{
		`(?:#|//|%).*`,          // a comment
		`[\])]\.?['T]`,          // a closing bracket, and a sign that transposes what is in it
		`"[^"\n]*"|'[^'\n]*'`,   // a string
		`\.\.\.[ \t]*\r?\n`,     // MATLAB's "goes on in the next line"
		`[-=]>|[\[\](){},;=\n]`, // punctuation
		`[^\s\[\](){},;=#%]+%?`, // a number or a name
	}, "|"))

	// skippedToken is a comment, "goes on in the next line", or a Markdown fence.
	skippedToken = regexp.MustCompile("^(#|//|%|\\.\\.\\.|```)")
)

// node is a number, a name, punctuation, or a group: a pair of brackets and what is in them.
type node struct {
	text       string // of a group, its opening bracket
	line       int
	children   []node
	transposed bool // by ' or .T after it
}

func (n node) isGroup() bool { return n.text == "[" || n.text == "(" || n.text == "{" }

func (n node) isEqualsSign() bool { return n.text == "=" }

func (n node) endsRow() bool { return n.text == "\n" || n.text == ";" }

func (n node) isPunctuation() bool {
	return n.endsRow() || slices.Contains([]string{",", "=", ":", "->", "=>", "→"}, n.text)
}

func withoutPunctuation(nodes []node) []node {
	return slices.DeleteFunc(slices.Clone(nodes), node.isPunctuation)
}

// lastText is empty if there are no nodes.
func lastText(nodes []node) string {
	if len(nodes) == 0 {
		return ""
	}
	return nodes[len(nodes)-1].text
}

// parseBrackets gathers the text's tokens into groups.
func parseBrackets(text string) ([]node, error) {
	var group node   // the innermost one that is open; at first, the whole text
	var outer []node // the open groups round it
	line := 1
	for _, token := range codeToken.FindAllString(text, -1) {
		next := node{text: token, line: line}
		line += strings.Count(token, "\n")
		isClosing := strings.IndexByte("])}", token[0]) >= 0
		switch {
		case isEllipsis(token, group):
			return nil, i18n.Errorf("line %d has ... where rows were left out of a printed array: "+
				"save it with numpy.savetxt", next.line)
		case skippedToken.MatchString(token):
			continue
		case (next.isGroup() && len(outer) == maxNesting) || (isClosing && len(outer) == 0):
			return nil, i18n.Errorf("line %d has a bracket too many", line)
		case next.isGroup():
			outer = append(outer, group)
			group = next
		case isClosing:
			closed := group
			closed.transposed = len(token) > 1
			group = outer[len(outer)-1]
			outer = outer[:len(outer)-1]
			group.children = append(group.children, closed)
		default:
			group.children = append(group.children, next)
		}
	}
	if len(outer) > 0 {
		return nil, i18n.Errorf("line %d opens a bracket that is never closed", group.line)
	}
	return withoutConstructors(group.children), nil
}

// isEllipsis tells NumPy's ..., which stands for what it left out, from MATLAB's, which ends a line that has more.
func isEllipsis(token string, group node) bool {
	startsLine := lastText(group.children) == "\n"
	return token == "..." || (startsLine && strings.HasPrefix(token, "..."))
}

// constructors make an array or a number of their first argument, and change nothing in it.
var constructors = []string{
	"array", "asarray", "matrix", "mat", "tensor", "constant", "list",
	"float", "float32", "float64", "int", "int32", "int64",
}

func isConstructor(name string) bool {
	withoutModule := name[strings.LastIndexByte(name, '.')+1:]
	return slices.Contains(constructors, strings.ToLower(withoutModule))
}

// withoutConstructors turns np.array([1, 2], dtype=float) into [1, 2].
func withoutConstructors(nodes []node) []node {
	var result []node
	for i, n := range nodes {
		n.children = withoutConstructors(n.children)
		isCall := n.text == "(" && i > 0 && isConstructor(nodes[i-1].text)
		first := slices.IndexFunc(n.children, func(child node) bool { return !child.isPunctuation() })
		if !isCall || first < 0 {
			result = append(result, n)
			continue
		}
		argument := n.children[first]
		if n.transposed {
			argument.transposed = !argument.transposed
		}
		result[len(result)-1] = argument // in place of the constructor's name
	}
	return result
}

// splitRows splits at semicolons and at line ends, but for those after a comma or an equals sign.
func splitRows(nodes []node) [][]node {
	var rows [][]node
	var row []node
	for _, n := range nodes {
		if !n.endsRow() {
			row = append(row, n)
			continue
		}
		goesOn := n.text == "\n" && (lastText(row) == "," || lastText(row) == "=")
		if row != nil && !goesOn {
			rows = append(rows, row)
			row = nil
		}
	}
	if row != nil {
		rows = append(rows, row)
	}
	return rows
}

// rowsOf gives a list of lists a row for each. Any other group has its rows between semicolons and line ends.
func rowsOf(group node) []record {
	values := withoutPunctuation(group.children)
	var rows []record
	switch {
	case isSingleValue(values) && values[0].isGroup(): // brackets round brackets
		rows = rowsOf(values[0])
	case countFunc(values, node.isGroup) == len(values):
		for _, list := range values {
			rows = append(rows, record{line: list.line, cells: cellsOf(list.children)})
		}
	default:
		for _, row := range splitRows(group.children) {
			rows = append(rows, record{line: row[0].line, cells: cellsOf(row)})
		}
	}
	if group.transposed {
		return transpose(rows)
	}
	return rows
}

// cellsOf flattens a row, so that ((0, 1), -1) is three cells.
func cellsOf(nodes []node) []string {
	var cells []string
	for _, n := range nodes {
		switch {
		case n.isGroup():
			cells = append(cells, cellsOf(n.children)...)
		case !n.isPunctuation():
			cells = append(cells, strings.TrimFunc(n.text, isQuoteOrSpace))
		}
	}
	return cells
}

func isQuoteOrSpace(r rune) bool { return r == '\'' || r == '"' || unicode.IsSpace(r) }
