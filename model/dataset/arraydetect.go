package dataset

import (
	"regexp"
	"strings"
)

// The parts of a line that opens an array.
const (
	assignedName   = `[\pL_][\pL\w.,: \[\]]*[=:]\s*` // X =
	functionCall   = `[\w.]+\(`                      // np.array(
	openingBracket = `[\[({]`
	commentToEnd   = `[#%].*\n`
	nestedArray    = functionCall + `[\[(]`
	twoValues      = `(?:[-+−]?[\d.][-+\d.eE/]*|True|False|'[^'\n]*')[,; \t]+[-+−'"\d.TF]` // 0.5, 1
)

var (
	// arrayStart is a line that opens an array, perhaps after "X = np.array(". A title such as "(1) Marks" does not.
	arrayStart = regexp.MustCompile(`(?m)^[> \t]*(` + assignedName + `)?(` + functionCall + `)?` + openingBracket +
		`\s*(` + openingBracket + `|` + commentToEnd + `|` + nestedArray + `|` + twoValues + `)`)

	// matlabDisplay is a matrix as MATLAB shows it: its name, and then rows with no brackets.
	matlabDisplay = regexp.MustCompile(`(?m)^(\w+ =)((?:\s*\n[ \t]+[-\d][-+\d.e \t]*)+)`)

	// matlabCaption stands over such a matrix if its numbers are scaled, or its columns come in parts.
	matlabCaption = regexp.MustCompile(`(?m)^ +(1\.0+e[-+]\d+ \*|Columns 1 through \d+:?)\s*$`)

	// plainRow is a line that begins with a number.
	plainRow = regexp.MustCompile(`(?m)^[ \t]*[-+]?\.?\d`)
)

// looksLikeArrays reports whether an array opens before any row of a plain table.
func looksLikeArrays(text []byte) bool {
	const headBytes = 4096
	head := string(text[:min(len(text), headBytes)])
	if matlabDisplay.MatchString(head) || matlabCaption.MatchString(head) {
		return true
	}
	match := arrayStart.FindStringIndex(head)
	if match == nil {
		return false
	}
	before, from := head[:match[0]], head[match[0]:]
	return !hasTableRow(before) && !isTitleOverTable(from)
}

func hasTableRow(text string) bool {
	for line := range strings.Lines(text) {
		isCode := strings.ContainsAny(line, "#%=(") || strings.Contains(line, "import")
		if startsLikeANumber(line) || (strings.Count(line, ",") > 1 && !isCode) {
			return true
		}
	}
	return false
}

// isTitleOverTable is true of a first line such as "Start: (0, 0, 0)", with plain rows under it.
func isTitleOverTable(text string) bool {
	firstLine, rest, _ := strings.Cut(text, "\n")
	_, err := parseBrackets(firstLine)
	closesItsBrackets := err == nil
	return closesItsBrackets && plainRow.MatchString(rest) && !strings.ContainsAny(rest, "[(")
}
