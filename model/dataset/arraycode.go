package dataset

import (
	"regexp"
	"slices"
	"strings"

	"perceptron-lab/model/i18n"
)

const maxArrayBytes = 8 << 20 // code is held whole, at many times its size

var (
	// arrayStart is a line that opens an array, perhaps after "X = np.array(". A title such as "(1) Marks" does not.
	arrayStart = regexp.MustCompile(`(?m)^[> \t]*([\pL_][\pL\w.,: \[\]]*[=:]\s*)?([\w.]+\()?[\[({]\s*` +
		`([\[({]|[#%].*\n|[\w.]+\([\[(]|(?:[-+−]?[\d.][-+\d.eE/]*|True|False|'[^'\n]*')[,; \t]+[-+−'"\d.TF])`)
	// displayed is a matrix as MATLAB shows it: its name, and then rows with no brackets.
	displayed = regexp.MustCompile(`(?m)^(\w+ =)((?:\s*\n[ \t]+[-\d][-+\d.e \t]*)+)`)
	// splitDisplay stands over such a matrix if its numbers are scaled, or its columns come in parts.
	splitDisplay = regexp.MustCompile(`(?m)^ +(1\.0+e[-+]\d+ \*|Columns 1 through \d+:?)\s*$`)
	// plainRow is a line that begins with a number.
	plainRow = regexp.MustCompile(`(?m)^[ \t]*[-+]?\.?\d`)
	// prompt begins a line that was copied from a console or a notebook.
	prompt = regexp.MustCompile(`(?m)^(>+|(In|Out) ?\[[\d ]*\]:)`)

	// What tutorials call their variables.
	weightsName = regexp.MustCompile(`(?i)^(self\.)?(w_?\d*|.*(weight|bias|theta).*|w_\w+|\w+_w)$`)
	classesName = regexp.MustCompile(`(?i)^([ytd]_?\d*|y_?train|.*(label|target|desired|outputs|classes).*)$`)
)

// looksLikeArrays reports whether an array opens before any row of a plain table.
func looksLikeArrays(text []byte) bool {
	head := text[:min(len(text), 4096)]
	start := arrayStart.FindIndex(head)
	if displayed.Match(head) || splitDisplay.Match(head) {
		return true
	} else if start == nil {
		return false
	}
	opening, rest, _ := strings.Cut(string(head[start[0]:]), "\n")
	if _, unclosed := nest(opening); unclosed == nil && plainRow.MatchString(rest) && !strings.ContainsAny(rest, "[(") {
		return false // it is a title, such as "Start: (0, 0, 0)"
	}
	for line := range strings.Lines(string(head[:start[0]])) {
		isCode := strings.ContainsAny(line, "#%=(") || strings.Contains(line, "import")
		if startsLikeANumber(line) || (strings.Count(line, ",") > 1 && !isCode) {
			return false
		}
	}
	return true
}

// code is what some statements hold.
type code struct {
	arrays []array
	loose  []record // points that stand one to a line, with no brackets round them all
	unused []int32  // the lines of other statements
}

// parseCode finds the arrays of points and classes. It runs nothing, and so refuses a statement that would change them.
func parseCode(text []byte) (*code, error) {
	if len(text) > maxArrayBytes {
		return nil, i18n.Errorf("an array written as code may have up to %d MB: save this one as CSV", maxArrayBytes>>20)
	}
	if line := splitDisplay.Find(text); line != nil {
		return nil, i18n.Errorf("under %q, MATLAB does not show a matrix as it is: copy what mat2str gives", strings.TrimSpace(string(line)))
	}
	text = displayed.ReplaceAll(prompt.ReplaceAll(text, nil), []byte("$1 [$2]"))
	items, err := nest(string(text))
	if err != nil {
		return nil, err
	}
	c := new(code)
	for _, statement := range splitRows(items) {
		if err := c.add(statement); err != nil {
			return nil, err
		}
	}
	if c.loose != nil {
		c.arrays = append(c.arrays, array{rows: c.loose})
	}
	if c.arrays == nil {
		return nil, errNoTable()
	}
	if only := c.arrays[0]; len(c.arrays) == 1 && len(only.rows) == 1 && c.hasClasses() {
		return nil, i18n.Errorf("it has the classes, in %s, but no array of their points", only.name)
	}
	return c, nil
}

func (c *code) add(statement []item) error {
	name, value := assignment(statement)
	line := statement[0].line
	rows := rowsOf(item{items: value})
	isArray := len(rows) > 0 && value[0].isGroup()
	isParameter := weightsName.MatchString(name) || (name == "b" && len(cellsOf(value)) == 1)
	switch pair := pointsAndClasses(value); {
	case pair != nil:
		c.arrays = append(c.arrays, pair...)
	case !isParameter && (c.changesArray(statement) || c.isComputed(name, value, isArray)):
		return i18n.Errorf("line %d sets %s, but not to an array of plain numbers: give one array of points and one of their classes", line, statement[0].text)
	case !isArray || isParameter:
		c.unused = append(c.unused, int32(line))
	default:
		c.addArray(array{name, rows}, isAlone(value))
	}
	return nil
}

func (c *code) addArray(a array, alone bool) {
	if a.name == "" && (len(a.rows) == 1 || !alone) && c.arrays == nil {
		c.loose = append(c.loose, a.rows...)
	} else {
		c.arrays = append(c.arrays, a)
	}
}

// isComputed is true of X = np.array([1, 2]) / 10, and of y = np.ones(4) unless the classes have been given already.
func (c *code) isComputed(name string, value []item, isArray bool) bool {
	if isArray {
		return name != "" && !isAlone(value)
	}
	return classesName.MatchString(name) && !c.hasClasses()
}

func (c *code) hasClasses() bool {
	return slices.ContainsFunc(c.arrays, func(a array) bool { return classesName.MatchString(a.name) })
}

// changesArray is true of X = X / 10 and y[y == 0] = -1, but not of X = np.array(X).
func (c *code) changesArray(statement []item) bool {
	name := statement[0].text
	known := slices.ContainsFunc(c.arrays, func(a array) bool { return a.name == name })
	unchanged := len(statement) == 3 && statement[2].text == name
	return known && !unchanged && slices.ContainsFunc(statement, func(it item) bool { return it.text == "=" })
}

// assignment splits "name = value", also with a type or as printed after "name:".
func assignment(statement []item) (name string, value []item) {
	end := slices.IndexFunc(statement, func(it item) bool { return it.text == "=" })
	if end < 0 {
		end = slices.IndexFunc(statement, func(it item) bool { return strings.HasSuffix(it.text, ":") })
	}
	if end < 0 || statement[0].isGroup() {
		return "", statement
	}
	return strings.TrimSuffix(statement[0].text, ":"), statement[end+1:]
}

// isAlone reports whether there is one array, with nothing after it that could change its numbers.
func isAlone(value []item) bool {
	return len(value) == 1 || (len(value) == 3 && (value[1].text == ".reshape" || value[1].text == ".astype") && len(value[2].items) <= 3)
}

// pointsAndClasses finds two arrays side by side, as print(X, y) gives them, or else gives nil.
func pointsAndClasses(value []item) []array {
	if len(value) == 1 && value[0].text == "(" {
		value = value[0].items
	}
	value = slices.DeleteFunc(slices.Clone(value), item.isSign)
	if len(value) != 2 || !value[0].isGroup() || !value[1].isGroup() {
		return nil
	}
	points := rowsOf(value[0])
	if len(points) < 2 || len(points) != len(cellsOf(value[1].items)) {
		return nil
	}
	return []array{{rows: points}, {rows: rowsOf(value[1])}}
}
