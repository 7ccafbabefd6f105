package dataset

import (
	"slices"
	"strings"
)

// record is one row of cells, and the line of the file on which it stands.
type record struct {
	line  int
	cells []string
}

// clone is a copy that can be kept, as a recordSource reuses its cells.
func (r record) clone() record {
	return record{line: r.line, cells: slices.Clone(r.cells)}
}

// recordVisitor takes a record, and the share of the file that has been read. An error from it ends the reading.
type recordVisitor func(r record, share float64) error

// recordSource gives a file's records to a visitor in turn. The cells are valid only during each call.
type recordSource func(visit recordVisitor) error

// sourceOf is a source of records that are already in memory.
func sourceOf(records []record) recordSource {
	return func(visit recordVisitor) error {
		for i, r := range records {
			err := visit(r, float64(i)/float64(len(records)))
			if err != nil {
				return err
			}
		}
		return nil
	}
}

// filledWidth is the number of cells up to the last that is not blank.
func filledWidth(cells []string) int {
	width := len(cells)
	for width > 0 && strings.TrimSpace(cells[width-1]) == "" {
		width--
	}
	return width
}

// cellAt is a cell without the spaces round it. It is empty past the end of a short row.
func cellAt(cells []string, i int) string {
	if i < len(cells) {
		return strings.TrimSpace(cells[i])
	}
	return ""
}

// isComment reports whether a row begins as a comment does in Python, MATLAB or C, or is a Markdown fence.
func isComment(cells []string) bool {
	first := strings.TrimSpace(cells[0])
	return strings.HasPrefix(first, "#") || strings.HasPrefix(first, "%") ||
		strings.HasPrefix(first, "//") || strings.HasPrefix(first, "```")
}
