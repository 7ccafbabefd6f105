package dataset

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// Table is a file's cells by column, before any is chosen as a feature or the class.
type Table struct {
	Columns []*Column
	Lines   []int32    // where each row stands in the file
	Head    [][]string // the first few rows, as written
	Headed  bool
	Sheets  []string // of a workbook
	Sheet   string
	Notes   []string

	// FirstGuesses is for the table of a format 1 lesson, which must give the points that it gave in release 0.1.0:
	// fewer columns are taken for counters, TRUE and FALSE are text, and no reading is too unlikely.
	FirstGuesses bool

	decimalCommas bool // some cell has one beyond doubt
	transposed    bool // as it was read
}

// nameColumns gives each a name of its own: its heading, or its number.
func (t *Table) nameColumns() {
	taken := map[string]bool{}
	for i, c := range t.Columns {
		c.Name = cmp.Or(c.heading, strconv.Itoa(i+1))
		for taken[c.Name] {
			c.Name += " (" + strconv.Itoa(i+1) + ")"
		}
		taken[c.Name] = true
	}
}

func (t *Table) note(text string) { t.Notes = append(t.Notes, text) }

// mostSpellings is how many different texts a column remembers, which is enough for any column of classes.
const mostSpellings = 1024

// Column holds each cell both as a number and as text, as either may be wanted.
type Column struct {
	Name     string    // its heading, or its number
	Numbers  []float64 // NaN where there is none
	heading  string
	declared []string // its classes, if the heading lists them

	counts [word + 1]int
	first  [word + 1]cellAt
	strays map[int32]string // the first cells that are neither numbers nor missing, by row

	spellings []string
	index     map[string]uint16
	spelled   []uint16 // for each row, an index into spellings; nil once there are too many
}

func newColumn(heading string) *Column {
	return &Column{heading: heading, index: map[string]uint16{}, strays: map[int32]string{}}
}

type cellAt struct {
	line int
	text string
}

func (c *Column) add(text string, line int, mark Mark) {
	v, how := readCell(text, mark)
	if math.Abs(v) > model.MaxMagnitude {
		v, how = math.NaN(), word
	}
	if c.counts[how]++; c.counts[how] == 1 {
		c.first[how] = cellAt{line, strings.Clone(text)}
	}
	if how == word && len(c.strays) < mostSpellings {
		c.strays[int32(len(c.Numbers))] = strings.Clone(text)
	}
	c.Numbers = append(c.Numbers, v)
	if c.index == nil {
		return
	}
	id, known := c.index[text]
	if !known {
		if len(c.spellings) == mostSpellings {
			c.index, c.spelled = nil, nil
			return
		}
		id, c.spellings = uint16(len(c.spellings)), append(c.spellings, strings.Clone(text))
		c.index[c.spellings[id]] = id
	}
	c.spelled = append(c.spelled, id)
}

// Numeric reports whether most of the column's values are numbers.
func (c *Column) Numeric() bool {
	numbers := len(c.Numbers) - c.counts[missing] - c.counts[word]
	return numbers > 0 && numbers >= c.counts[word]
}

// Empty reports whether no cell holds anything.
func (c *Column) Empty() bool { return c.counts[missing] == len(c.Numbers) }

// Text is a cell as it was written, as far as that is known.
func (c *Column) Text(row int) string {
	if c.spelled != nil {
		return c.spellings[c.spelled[row]]
	} else if math.IsNaN(c.Numbers[row]) {
		return c.strays[int32(row)]
	}
	return strconv.FormatFloat(c.Numbers[row], 'f', -1, 64)
}

// Stray is a cell's text, if that is neither a number nor a way of writing none.
func (c *Column) Stray(row int) string { return c.strays[int32(row)] }

// Doubt is an error if the column's numbers could be read in two ways.
func (t *Table) Doubt(c *Column) error {
	doubt := commaDoubt
	if t.decimalCommas {
		doubt = pointDoubt
	}
	if c.counts[doubt] == 0 {
		return nil
	}
	return i18n.Errorf("line %d has %q, whose mark may stand before decimals or between thousands: choose the decimal mark (--decimal point or --decimal comma)",
		c.first[doubt].line, c.first[doubt].text)
}

// Find is the column with this name, or this number from 1.
func (t *Table) Find(name string) (*Column, error) {
	names := make([]string, len(t.Columns))
	for i, c := range t.Columns {
		if names[i] = c.Name; c.Name == name && t.Headed {
			return c, nil
		}
	}
	for i, c := range t.Columns {
		if fold(c.Name) == fold(name) || strconv.Itoa(i+1) == Narrow(name) {
			return c, nil
		}
	}
	return nil, i18n.Errorf("there is no column %q, only %s", name, listed(names))
}

// fold is what two spellings of one name have in common.
func fold(text string) string {
	return strings.Join(strings.Fields(strings.ToLower(norm.NFC.String(Narrow(text)))), " ")
}

// listed names the first few of many.
func listed(names []string) string {
	const most = 12
	if len(names) > most {
		return strings.Join(names[:most], ", ") + ", …"
	}
	return strings.Join(names, ", ")
}

func lineList(lines []int32) string {
	names := make([]string, min(len(lines), 13))
	for i := range names {
		names[i] = strconv.Itoa(int(lines[i]))
	}
	return listed(names)
}
