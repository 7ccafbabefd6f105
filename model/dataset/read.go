package dataset

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"perceptron-lab/model/i18n"
)

// The limits of a table.
const (
	MaxRows    = 2_000_000
	MaxColumns = 1000
	MaxClasses = 64
	MaxBytes   = 256 << 20 // also when unzipped

	maxLineBytes = 4 << 20
	// A trace has a column for each weight and for its change, beside the inputs and the answers.
	maxTraceColumns = 2*(MaxClasses+1)*(MaxColumns+4) + 8*MaxClasses
)

// Dialect settles how a file is written. What is left empty is worked out from the file.
type Dialect struct {
	Encoding  string
	Sheet     string
	Decimal   Mark
	Header    Header
	Transpose bool // each column is a point
	Trace     bool // it is a table of steps: one column is enough, others may be blank, and there may be very many
}

func (d Dialect) maxColumns() int {
	if d.Trace {
		return maxTraceColumns
	}
	return MaxColumns
}

// Mark is the sign between a number's whole part and its fraction.
type Mark string

// The marks.
const (
	Point Mark = "point"
	Comma Mark = "comma"
)

// Header says whether a table's first row names its columns.
type Header string

// The answers.
const (
	Headed   Header = "yes"
	Headless Header = "no"
)

// Progress is told the share of some work that is done.
type Progress func(share float64)

func errTooLarge() error { return i18n.Errorf("it is larger than the limit of %d MB", MaxBytes>>20) }

func errOtherSpreadsheet() error {
	return i18n.Errorf("this kind of spreadsheet cannot be read: save it as .xlsx or .csv")
}

// Load is the bytes of a file that is within the limit.
func Load(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case os.IsNotExist(err):
		return nil, i18n.Errorf("there is no such file")
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, i18n.Errorf("it is a folder, not a file")
	case info.Size() > MaxBytes:
		return nil, errTooLarge()
	case slices.Contains([]string{".xls", ".ods", ".numbers"}, strings.ToLower(filepath.Ext(path))):
		return nil, errOtherSpreadsheet()
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return Drain(file)
}

// Drain is the bytes of a stream that is within the limit.
func Drain(from io.Reader) ([]byte, error) {
	file, err := io.ReadAll(io.LimitReader(from, MaxBytes+1))
	if len(file) > MaxBytes {
		return nil, errTooLarge()
	}
	return file, err
}

// record is one row of cells, and the line of the file on which it stands.
type record struct {
	line  int
	cells []string
}

// clone outlasts the call that gave the record.
func (r record) clone() record { return record{r.line, slices.Clone(r.cells)} }

// source gives a file's records in turn, with the share of it that has been read.
// The cells are valid only during the call.
type source func(each func(r record, share float64) error) error

// cellsBetweenLooks is how much is read before looking again whether the user has cancelled.
const cellsBetweenLooks = 16384

// Read finds the table in a text file or an xlsx workbook. progress may be nil.
func Read(ctx context.Context, file []byte, dialect Dialect, progress Progress) (*Table, error) {
	b := &builder{table: &Table{transposed: dialect.Transpose}, dialect: dialect}
	open := b.openText
	if bytes.HasPrefix(file, []byte(zipSignature)) {
		open = b.openWorkbook
	} else if bytes.HasPrefix(file, []byte(compoundSignature)) {
		return b.table, errCompound(file)
	}
	records, err := open(file)
	if err != nil {
		return b.table, err
	}
	if dialect.Transpose {
		records = b.transposing(records)
	}
	seen := 0
	err = records(func(r record, share float64) error {
		seen += 1 + len(r.cells)
		if seen > cellsBetweenLooks {
			seen = 0
			if progress != nil {
				progress(share)
			}
			if ctx.Err() != nil {
				return ctx.Err()
			}
		}
		return b.take(r)
	})
	if err == nil {
		err = b.finish()
	}
	if err != nil {
		b.table.Columns = nil // the sheets' names still help to choose another
		err = b.table.inSheet(err)
	}
	return b.table, err
}
