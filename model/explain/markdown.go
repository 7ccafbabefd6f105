package explain

import "strings"

// EscapeMarkdown is text that Markdown will show as it stands.
func EscapeMarkdown(text string) string {
	var escaped strings.Builder
	text = Printable(text)
	for i, r := range text {
		// A colon can begin an emoji or end a link's scheme, but not before a space.
		if strings.ContainsRune("\\`*_[]<>|#&$~!@:", r) && !strings.HasPrefix(text[i:], ": ") {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}

func markdownLayout(columns []Column) layout {
	row := func(cells []string) string { return "| " + strings.Join(cells, " | ") + " |\n" }
	alignRight := strings.Repeat("|--:", len(columns)) + "|\n"
	return layout{head: row(heads(columns, EscapeMarkdown)) + alignRight, row: row}
}
