package dataset

// Dialect settles how a file is written. What is left empty is worked out from the file.
type Dialect struct {
	Encoding  string
	Sheet     string
	Decimal   DecimalMark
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

// DecimalMark is the decimal mark: the sign between a number's whole part and its fraction.
type DecimalMark string

// The marks.
const (
	Point DecimalMark = "point"
	Comma DecimalMark = "comma"

	unknownMark DecimalMark = ""

	// workbookMark is for a workbook. It stores numbers with a point, whatever it shows them with,
	// but its cells of text may have either mark.
	workbookMark DecimalMark = "stored"
)

// Header says whether a table's first row names its columns.
type Header string

// The answers.
const (
	Headed   Header = "yes"
	Headless Header = "no"
)
