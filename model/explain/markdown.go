package explain

import "strings"

// EscapeMarkdown is text that Markdown will show as it stands.
func EscapeMarkdown(text string) string {
	var escaped strings.Builder
	for _, r := range Printable(text) {
		if strings.ContainsRune("\\`*_[]<>|#&$~!@:", r) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}

func markdownLayout(columns []Column) layout {
	row := func(cells []string) string { return "| " + strings.Join(cells, " | ") + " |\n" }
	return layout{head: row(heads(columns, EscapeMarkdown)) + strings.Repeat("|--:", len(columns)) + "|\n", row: row}
}
