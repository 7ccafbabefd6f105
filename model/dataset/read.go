package dataset

import (
	"bytes"
	"context"
)

// Progress is told the share of some work that is done.
type Progress func(share float64)

// cellsBetweenChecks is how much is read between reports of progress, and checks of whether the user has cancelled.
const cellsBetweenChecks = 16384

// Read finds the table in a text file or an xlsx workbook. progress may be nil.
// With an error the table has no columns, but it names a workbook's sheets, so that another can be chosen.
func Read(ctx context.Context, file []byte, dialect Dialect, progress Progress) (*Table, error) {
	table := &Table{transposed: dialect.Transpose}
	b := &builder{table: table, dialect: dialect}
	records, err := b.open(file)
	if err != nil {
		return table, err
	}
	if dialect.Transpose {
		records = b.transposeSource(records)
	}
	err = b.build(cancellable(ctx, records, progress))
	if err != nil {
		table.Columns = nil
		return table, table.errInSheet(err)
	}
	return table, nil
}

// open tells the kind of file by its first bytes.
func (b *builder) open(file []byte) (recordSource, error) {
	switch {
	case bytes.HasPrefix(file, []byte(zipSignature)):
		return b.openWorkbook(file)
	case bytes.HasPrefix(file, []byte(compoundSignature)):
		return nil, errCompoundFile(file)
	}
	return b.openText(file)
}

// cancellable gives the same records, but reports its progress, and stops when ctx is cancelled.
func cancellable(ctx context.Context, records recordSource, progress Progress) recordSource {
	return func(visit recordVisitor) error {
		cellsSinceCheck := 0
		return records(func(r record, share float64) error {
			cellsSinceCheck += 1 + len(r.cells) // an empty row takes time too
			if cellsSinceCheck > cellsBetweenChecks {
				cellsSinceCheck = 0
				if progress != nil {
					progress(share)
				}
				if ctx.Err() != nil {
					return ctx.Err()
				}
			}
			return visit(r, share)
		})
	}
}
