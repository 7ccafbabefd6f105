package explain

import (
	"encoding/csv"
	"strconv"
	"strings"
)

// SafeCell is a user's text as a cell that a spreadsheet will not run as a formula.
func SafeCell(text string) string {
	text = Printable(text)
	trimmed := strings.TrimSpace(text)
	_, notNumber := strconv.ParseFloat(trimmed, 64)
	looksLikeFormula := len(trimmed) > 1 && strings.IndexAny(trimmed, "=+-@") == 0
	if looksLikeFormula && notNumber != nil {
		return "'" + text
	}
	return text
}

func separatedLayout(columns []Column, comma rune) layout {
	keys := make([]string, len(columns))
	for i, c := range columns {
		keys[i] = SafeCell(c.Key)
	}
	var head strings.Builder
	quoting := csv.NewWriter(&head)
	quoting.Comma = comma
	_ = quoting.WriteAll([][]string{keys}) // a strings.Builder cannot fail
	row := func(numbers []string) string { return strings.Join(numbers, string(comma)) + "\n" }
	return layout{head: head.String(), row: row}
}
