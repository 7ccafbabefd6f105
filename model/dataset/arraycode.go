package dataset

import (
	"regexp"
	"slices"
	"strings"

	"perceptron-lab/model/i18n"
)

var (
	// consolePrompt begins a line that was copied from a console or a notebook.
	consolePrompt = regexp.MustCompile(`(?m)^(>+|(In|Out) ?\[[\d ]*\]:)`)

	// What tutorials call their variables.
	weightsName = regexp.MustCompile(`(?i)^(self\.)?(w_?\d*|.*(weight|bias|theta).*|w_\w+|\w+_w)$`)
	classesName = regexp.MustCompile(`(?i)^([ytd]_?\d*|y_?train|.*(label|target|desired|outputs|classes).*)$`)
)

// parsedCode is what some statements hold.
type parsedCode struct {
	arrays      []array
	loosePoints []record // that stand one to a line, with no brackets round them all
	unusedLines []int32  // of other statements
}

// parseCode finds the arrays of points and classes. It runs nothing, and so refuses a statement that would change them.
func parseCode(text []byte) (*parsedCode, error) {
	statements, err := parseStatements(text)
	if err != nil {
		return nil, err
	}
	code := new(parsedCode)
	for _, statement := range statements {
		err := code.addStatement(statement)
		if err != nil {
			return nil, err
		}
	}
	if code.loosePoints != nil {
		code.arrays = append(code.arrays, array{rows: code.loosePoints})
	}
	if code.arrays == nil {
		return nil, errNoTable()
	}
	first := code.arrays[0]
	if len(code.arrays) == 1 && first.height() == 1 && code.hasClasses() {
		return nil, i18n.Errorf("it has the classes, in %s, but no array of their points", first.name)
	}
	return code, nil
}

func parseStatements(text []byte) ([][]node, error) {
	if len(text) > maxArrayBytes {
		return nil, i18n.Errorf("an array written as code may have up to %d MB: save this one as CSV",
			maxArrayBytes>>20)
	}
	if caption := matlabCaption.Find(text); caption != nil {
		return nil, i18n.Errorf("under %q, MATLAB does not show a matrix as it is: copy what mat2str gives",
			strings.TrimSpace(string(caption)))
	}
	text = consolePrompt.ReplaceAll(text, nil)
	text = matlabDisplay.ReplaceAll(text, []byte("$1 [$2]")) // puts brackets round the rows
	nodes, err := parseBrackets(string(text))
	if err != nil {
		return nil, err
	}
	return splitRows(nodes), nil
}

func (c *parsedCode) addStatement(statement []node) error {
	name, value := splitAssignment(statement)
	if pair := pointsAndClasses(value); pair != nil {
		c.arrays = append(c.arrays, pair...)
		return nil
	}
	start := statement[0]
	rows := rowsOf(node{children: value})
	isArray := len(rows) > 0 && value[0].isGroup()
	isParameter := weightsName.MatchString(name) || (name == "b" && len(cellsOf(value)) == 1)
	switch {
	case !isParameter && (c.changesArray(statement) || c.isComputed(name, value, isArray)):
		return i18n.Errorf("line %d sets %s, but not to an array of plain numbers: "+
			"give one array of points and one of their classes", start.line, start.text)
	case isParameter || !isArray:
		c.unusedLines = append(c.unusedLines, int32(start.line))
	case name == "" && c.arrays == nil && (len(rows) == 1 || !isSingleValue(value)):
		c.loosePoints = append(c.loosePoints, rows...)
	default:
		c.arrays = append(c.arrays, array{name: name, rows: rows})
	}
	return nil
}

// isComputed is true of X = np.array([1, 2]) / 10, and of y = np.ones(4) unless the classes have been given already.
func (c *parsedCode) isComputed(name string, value []node, isArray bool) bool {
	if isArray {
		return name != "" && !isSingleValue(value)
	}
	return classesName.MatchString(name) && !c.hasClasses()
}

func (c *parsedCode) hasClasses() bool {
	return slices.ContainsFunc(c.arrays, func(a array) bool { return classesName.MatchString(a.name) })
}

// changesArray is true of X = X / 10 and y[y == 0] = -1, but not of X = np.array(X).
func (c *parsedCode) changesArray(statement []node) bool {
	name := statement[0].text
	isKnownArray := slices.ContainsFunc(c.arrays, func(a array) bool { return a.name == name })
	assigns := slices.ContainsFunc(statement, node.isEqualsSign)
	assignsItself := len(statement) == 3 && statement[2].text == name
	return isKnownArray && assigns && !assignsItself
}

// splitAssignment splits "name = value", also with a type or as printed after "name:".
// Any other statement is a value with no name.
func splitAssignment(statement []node) (name string, value []node) {
	sign := slices.IndexFunc(statement, node.isEqualsSign)
	if sign < 0 {
		sign = slices.IndexFunc(statement, func(n node) bool { return strings.HasSuffix(n.text, ":") })
	}
	if sign < 0 || statement[0].isGroup() {
		return "", statement
	}
	return strings.TrimSuffix(statement[0].text, ":"), statement[sign+1:]
}

// isSingleValue reports whether there is one value, with nothing after it that could change its numbers.
func isSingleValue(value []node) bool {
	if len(value) != 3 {
		return len(value) == 1
	}
	const maxArgumentNodes = 3 // as in (-1, 1), with its comma
	method, arguments := value[1].text, value[2].children
	return (method == ".reshape" || method == ".astype") && len(arguments) <= maxArgumentNodes
}

// pointsAndClasses finds two arrays side by side, as print(X, y) gives them, or else gives nil.
func pointsAndClasses(value []node) []array {
	if len(value) == 1 && value[0].text == "(" {
		value = value[0].children
	}
	value = withoutPunctuation(value)
	if len(value) != 2 || !value[0].isGroup() || !value[1].isGroup() {
		return nil
	}
	points := rowsOf(value[0])
	classes := cellsOf(value[1].children)
	if len(points) < 2 || len(points) != len(classes) {
		return nil
	}
	return []array{{rows: points}, {rows: rowsOf(value[1])}}
}
