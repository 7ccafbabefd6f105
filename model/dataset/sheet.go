package dataset

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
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

// The types of a cell whose value is not a number.
const (
	formulaTextType  = "str"
	booleanType      = "b"
	sharedStringType = "s"
)

// richText is a cell's text, whole or in runs of different fonts.
type richText struct {
	Text string   `xml:"t"`
	Runs []string `xml:"r>t"`
}

func (t richText) plain() string { return t.Text + strings.Join(t.Runs, "") }

// records gives a sheet's rows.
func (w *workbook) records(sheet sheetEntry) recordSource {
	return func(visit recordVisitor) error {
		text, err := fs.ReadFile(w.archive, sheet.part)
		if err != nil {
			return errDamaged(err)
		}
		decoder := xml.NewDecoder(bytes.NewReader(text))
		merges := findMerges(text)
		var r record
		for {
			row, err := nextRow(decoder)
			if errors.Is(err, io.EOF) {
				return nil
			}
			if err != nil {
				return errDamaged(err)
			}
			r.line = cmp.Or(row.Number, r.line+1)
			clear(r.cells) // a row keeps the width of those above it, as it would in a CSV file
			r.cells, err = w.placeCells(row, r.cells)
			if err != nil {
				return err
			}
			merges.fill(r)
			err = visit(r, float64(decoder.InputOffset())/float64(len(text)))
			if err != nil {
				return err
			}
		}
	}
}

// nextRow gives io.EOF only at the proper end of the sheet.
func nextRow(decoder *xml.Decoder) (sheetRow, error) {
	for {
		token, err := decoder.Token()
		if err != nil {
			return sheetRow{}, err
		}
		start, isStart := token.(xml.StartElement)
		if isStart && start.Name.Local == "row" {
			var row sheetRow
			err = decoder.DecodeElement(&row, &start)
			return row, err
		}
	}
}

// placeCells puts a row's texts into their columns of cells, which it makes longer if it must.
func (w *workbook) placeCells(row sheetRow, cells []string) ([]string, error) {
	column := 0 // from 1; a cell with no name comes next after the one before it
	for _, cell := range row.Cells {
		column++
		if cell.Name != "" {
			namedColumn, _, err := excelize.CellNameToCoordinates(cell.Name)
			if err != nil {
				return nil, errDamaged(err)
			}
			column = namedColumn
		}
		text, err := w.cellText(cell)
		if err != nil {
			return nil, err
		}
		if text == "" {
			continue
		}
		for len(cells) < column {
			cells = append(cells, "")
		}
		cells[column-1] = text
	}
	return cells, nil
}

func (w *workbook) cellText(cell sheetCell) (string, error) {
	value := ""
	if cell.Value != nil {
		value = *cell.Value
	}
	switch {
	case cell.Inline != nil:
		return cell.Inline.plain(), nil
	case cell.Type == formulaTextType && cell.Value != nil:
		return value, nil // a formula may give an empty text
	case value == "" && cell.Formula != nil:
		return "", i18n.Errorf("cell %s has a formula with no stored value: "+
			"open the workbook in a spreadsheet program, and save it again", cell.Name)
	case value == "":
		return "", nil
	case cell.Type == booleanType:
		return booleanText(value), nil
	case cell.Type == sharedStringType:
		return w.sharedString(value, cell.Name)
	}
	return w.numberText(value, cell.Style), nil
}

func booleanText(value string) string {
	if value == "1" || value == "true" {
		return "TRUE"
	}
	return "FALSE"
}

func (w *workbook) sharedString(value, cellName string) (string, error) {
	index, err := strconv.Atoi(value)
	if err != nil || index < 0 || index >= len(w.sharedStrings) {
		return "", errDamaged(i18n.Errorf("the text of cell %s is missing", cellName))
	}
	return w.sharedStrings[index].plain(), nil
}
