package dataset

import "perceptron-lab/model/i18n"

// transpose makes a record of each column. The columns' numbers stand in for lines.
func transpose(rows []record) []record {
	var columns []record
	for row, r := range rows {
		for len(columns) < len(r.cells) {
			columns = append(columns, record{line: len(columns) + 1, cells: make([]string, len(rows))})
		}
		for column, cell := range r.cells {
			columns[column].cells[row] = cell
		}
	}
	return columns
}

// transposeSource reads a table that has a column for each point. Titles and comments are passed over.
func (b *builder) transposeSource(records recordSource) recordSource {
	return func(visit recordVisitor) error {
		var rows []record
		widest := 0
		err := records(func(r record, _ float64) error {
			width := filledWidth(r.cells)
			if width == 0 {
				return nil
			}
			if width == 1 || isComment(r.cells) {
				b.passOver(r)
				return nil
			}
			rows = append(rows, r.clone())
			widest = max(widest, width)
			if len(rows) > MaxColumns || len(rows)*widest > maxTransposedCells {
				return i18n.Errorf("a table with a column for each point may have up to %d lines and %d cells",
					MaxColumns, maxTransposedCells)
			}
			return nil
		})
		if err != nil {
			return err
		}
		columns := sourceOf(transpose(rows))
		return columns(visit)
	}
}
