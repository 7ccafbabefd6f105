package dataset

import (
	"cmp"
	"strconv"

	"perceptron-lab/model/i18n"
)

// Table is a file's cells by column, before any is chosen as a feature or the class.
type Table struct {
	Columns []*Column
	Lines   []int32    // where each row stands in the file
	Head    [][]string // the first few rows, as written
	Headed  bool       // the file names its columns
	Sheets  []string   // of a workbook
	Sheet   string     // the one that was read
	Notes   []string

	// Format1Guesses is for the table of a format 1 lesson, which must give the points that it gave in release 0.1.0:
	// fewer columns are taken for counters, TRUE and FALSE are text, and no reading is too unlikely.
	Format1Guesses bool

	hasDecimalCommas bool // some number can only be read with one
	transposed       bool // the file has a column for each point
}

// nameColumns gives each a name of its own: its heading, or its number.
func (t *Table) nameColumns() {
	taken := map[string]bool{}
	for i, c := range t.Columns {
		number := strconv.Itoa(i + 1)
		c.Name = cmp.Or(c.heading, number)
		for taken[c.Name] {
			c.Name += " (" + number + ")"
		}
		taken[c.Name] = true
	}
}

func (t *Table) note(text string) { t.Notes = append(t.Notes, text) }

// errInSheet names the sheet that an error is in, if there are others to choose.
func (t *Table) errInSheet(err error) error {
	if len(t.Sheets) < 2 {
		return err
	}
	return i18n.Errorf("in the sheet %q (--sheet), %w", t.Sheet, err)
}

// CheckDecimalMark is an error if the column's numbers could be read in two ways.
// 1,234 always could; 1.234 only in a table that has decimal commas elsewhere.
func (t *Table) CheckDecimalMark(c *Column) error {
	ambiguous := ambiguousComma
	if t.hasDecimalCommas {
		ambiguous = ambiguousPoint
	}
	if c.countOf[ambiguous] == 0 {
		return nil
	}
	cell := c.firstOf[ambiguous]
	return i18n.Errorf("line %d has %q, whose mark may stand before decimals or between thousands: "+
		"choose the decimal mark (--decimal point or --decimal comma)", cell.line, cell.text)
}

// Find is the column with this name, or this number from 1. A heading that is spelled just so comes first.
func (t *Table) Find(name string) (*Column, error) {
	for _, c := range t.Columns {
		if t.Headed && c.Name == name {
			return c, nil
		}
	}
	for i, c := range t.Columns {
		if foldName(c.Name) == foldName(name) || strconv.Itoa(i+1) == ToASCII(name) {
			return c, nil
		}
	}
	return nil, i18n.Errorf("there is no column %q, only %s", name, listNames(Names(t.Columns)))
}
