package dataset

import "perceptron-lab/model/i18n"

// listOf is a source of records that are all at hand.
func listOf(records []record) source {
	return func(each func(record, float64) error) error {
		for i, r := range records {
			if err := each(r, float64(i)/float64(len(records))); err != nil {
				return err
			}
		}
		return nil
	}
}

// transposed makes a record of each column. The columns' numbers stand in for lines.
func transposed(records []record) (columns []record) {
	for row, r := range records {
		for len(columns) < len(r.cells) {
			columns = append(columns, record{len(columns) + 1, make([]string, len(records))})
		}
		for column, cell := range r.cells {
			columns[column].cells[row] = cell
		}
	}
	return columns
}

// maxTransposed is the most cells in a table that has a column for each point, as it must be held whole.
const maxTransposed = 10_000_000

// transposing reads a table that has a column for each point. Titles and comments are passed over.
func (b *builder) transposing(records source) source {
	return func(each func(record, float64) error) error {
		var rows []record
		widest := 0
		err := records(func(r record, _ float64) error {
			if width := filled(r.cells); width > 1 && !isComment(r.cells) {
				rows = append(rows, r.clone())
				widest = max(widest, width)
			} else if width > 0 {
				b.asides = append(b.asides, int32(r.line))
			}
			if len(rows) > MaxColumns || len(rows)*widest > maxTransposed {
				return i18n.Errorf("a table with a column for each point may have up to %d lines and %d cells", MaxColumns, maxTransposed)
			}
			return nil
		})
		if err != nil {
			return err
		}
		return listOf(transposed(rows))(each)
	}
}
