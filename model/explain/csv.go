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
	if _, err := strconv.ParseFloat(trimmed, 64); err != nil && len(trimmed) > 1 && strings.IndexAny(trimmed, "=+-@") == 0 {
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
	return layout{head: head.String(), row: func(numbers []string) string { return strings.Join(numbers, string(comma)) + "\n" }}
}
