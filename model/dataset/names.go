package dataset

import (
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// foldName drops what does not tell two names apart: letter case, extra spaces, and the forms of one character.
func foldName(name string) string {
	return collapseSpaces(strings.ToLower(norm.NFC.String(ToASCII(name))))
}

// collapseSpaces leaves one space between words, and none round them.
func collapseSpaces(text string) string {
	return strings.Join(strings.Fields(text), " ")
}

// unescapeFormula drops the apostrophe that keeps a spreadsheet from running a name as a formula.
func unescapeFormula(name string) string {
	if len(name) > 2 && name[0] == '\'' && strings.IndexByte("=+-@", name[1]) >= 0 {
		return name[1:]
	}
	return name
}

// featureName is x1 for the first feature, and so on, for those that have no name of their own.
func featureName(index int) string { return "x" + strconv.Itoa(index+1) }

// maxListed is the most items that a message lists.
const maxListed = 12

// listNames joins names for a message. Of many, it gives the first few.
func listNames(names []string) string {
	if len(names) > maxListed {
		return strings.Join(names[:maxListed], ", ") + ", …"
	}
	return strings.Join(names, ", ")
}

// listLines is listNames for the numbers of lines.
func listLines(lines []int32) string {
	numbers := make([]string, min(len(lines), maxListed+1)) // one more is enough to show that there are more
	for i := range numbers {
		numbers[i] = strconv.Itoa(int(lines[i]))
	}
	return listNames(numbers)
}
