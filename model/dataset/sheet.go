package dataset

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"perceptron-lab/model/i18n"
)

type sheetRow struct {
	Number int         `xml:"r,attr"`
	Cells  []sheetCell `xml:"c"`
}

type sheetCell struct {
	Name    string    `xml:"r,attr"` // such as C7
	Type    string    `xml:"t,attr"`
	Style   int       `xml:"s,attr"`
	Value   *string   `xml:"v"`
	Formula *string   `xml:"f"`
	Inline  *richText `xml:"is"`
}

// richText is a cell's text, whole or in runs of different fonts.
type richText struct {
	Text string   `xml:"t"`
	Runs []string `xml:"r>t"`
}

func (t richText) plain() string { return t.Text + strings.Join(t.Runs, "") }

func (w *workbook) text(c sheetCell) (string, error) {
	value := *cmp.Or(c.Value, new(string))
	isEmptyText := c.Value != nil && c.Type == "str"
	switch {
	case c.Inline != nil:
		return c.Inline.plain(), nil
	case c.Formula != nil && value == "" && !isEmptyText:
		return "", i18n.Errorf("cell %s has a formula with no stored value: open the workbook in a spreadsheet program, and save it again", c.Name)
	case value == "" || c.Type == "str":
		return value, nil
	case c.Type == "b":
		return strings.ToUpper(strconv.FormatBool(value == "1" || value == "true")), nil
	case c.Type == "s":
		at, err := strconv.Atoi(value)
		if err != nil || at < 0 || at >= len(w.strings) {
			return "", damaged(i18n.Errorf("the text of cell %s is missing", c.Name))
		}
		return w.strings[at].plain(), nil
	}
	return w.shown(value, c.Style), nil
}

// place puts a row's texts into their columns of cells, which it makes longer if it must.
func (w *workbook) place(row sheetRow, cells []string) ([]string, error) {
	column := 0
	for _, c := range row.Cells {
		column++
		if c.Name != "" {
			named, _, err := excelize.CellNameToCoordinates(c.Name)
			if err != nil {
				return nil, damaged(err)
			}
			column = named
		}
		text, err := w.text(c)
		if err != nil {
			return nil, err
		}
		if text != "" {
			cells = append(cells, make([]string, max(column-len(cells), 0))...)
			cells[column-1] = text
		}
	}
	return cells, nil
}

func (w *workbook) records(sheet sheetEntry) source {
	return func(each func(record, float64) error) error {
		text, err := fs.ReadFile(w.archive, sheet.part)
		if err != nil {
			return damaged(err)
		}
		decoder, merged := xml.NewDecoder(bytes.NewReader(text)), findMerges(text)
		var r record
		for {
			row, err := nextRow(decoder)
			if errors.Is(err, io.EOF) {
				return nil
			} else if err != nil {
				return damaged(err)
			}
			r.line = cmp.Or(row.Number, r.line+1)
			clear(r.cells) // a row keeps the width of those above it, as it would in a CSV file
			r.cells, err = w.place(row, r.cells)
			if err != nil {
				return err
			}
			merged.fill(&r)
			if err := each(r, float64(decoder.InputOffset())/float64(len(text))); err != nil {
				return err
			}
		}
	}
}

// nextRow gives io.EOF only at the proper end of the sheet.
func nextRow(decoder *xml.Decoder) (row sheetRow, err error) {
	for {
		token, err := decoder.Token()
		if err != nil {
			return row, err
		}
		if start, isStart := token.(xml.StartElement); isStart && start.Name.Local == "row" {
			err = decoder.DecodeElement(&row, &start)
			return row, err
		}
	}
}

// merge is a range of cells that shows the text of its first. Rows and columns count from 1.
type merge struct {
	left, top, right, bottom int
	text                     string
}

// merges are those that start in each row, and those that the last row was part of.
type merges struct {
	starting map[int][]merge
	current  []merge
	used     [MaxColumns + 1]bool // some cell has text of its own in this column
}

var mergeTag = regexp.MustCompile(`mergeCell ref="(\w+):(\w+)"`)

// findMerges looks ahead, as they are listed after the rows.
func findMerges(sheet []byte) *merges {
	m := &merges{starting: map[int][]merge{}}
	for _, corners := range mergeTag.FindAllSubmatch(sheet, -1) {
		left, top, badFirst := excelize.CellNameToCoordinates(string(corners[1]))
		right, bottom, badLast := excelize.CellNameToCoordinates(string(corners[2]))
		if badFirst == nil && badLast == nil {
			m.starting[top] = append(m.starting[top], merge{left: left, top: top, right: min(right, MaxColumns), bottom: bottom})
		}
	}
	return m
}

// fill gives a merged cell's text to its range, but for columns that have nothing else. A title across the table stays one cell.
func (m *merges) fill(r *record) {
	for i, cell := range r.cells[:min(len(r.cells), MaxColumns)] {
		m.used[i+1] = m.used[i+1] || cell != ""
	}
	m.current = slices.DeleteFunc(m.current, func(old merge) bool { return old.bottom < r.line })
	for _, started := range m.starting[r.line] {
		started.text = cellOf(r.cells, started.left-1)
		if started.bottom > started.top || isNumber(started.text) {
			m.current = append(m.current, started)
		}
	}
	for _, merged := range m.current {
		for column := merged.left; column <= merged.right; column++ {
			if m.used[column] {
				r.cells[column-1] = merged.text
			}
		}
	}
}
