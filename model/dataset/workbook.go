package dataset

import (
	"archive/zip"
	"bytes"
	"cmp"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"perceptron-lab/assets/words"
)

func damaged(err error) error { return words.Errorf("it is not a readable xlsx workbook (%v)", err) }

func (b *builder) openWorkbook(file []byte) (source, error) {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, damaged(err)
	}
	var size uint64
	for _, part := range archive.File {
		if size += min(part.UncompressedSize64, MaxBytes+1); size > MaxBytes {
			return nil, words.Errorf("unzipped, it is larger than the limit of %d MB", MaxBytes>>20)
		}
	}
	book, err := excelize.OpenReader(bytes.NewReader(file), excelize.Options{UnzipSizeLimit: MaxBytes, UnzipXMLSizeLimit: MaxBytes})
	if err != nil {
		return nil, damaged(err)
	}
	t := b.table
	t.Sheets = book.GetSheetList()
	at := slices.IndexFunc(t.Sheets, func(sheet string) bool {
		return strings.EqualFold(sheet, b.dialect.Sheet) || (b.dialect.Sheet == "" && hasNumbers(book, sheet))
	})
	if at < 0 && b.dialect.Sheet != "" {
		return nil, words.Errorf("there is no sheet %q, only %s", b.dialect.Sheet, strings.Join(t.Sheets, ", "))
	} else if at < 0 {
		return nil, words.Errorf("no sheet has a table of numbers")
	}
	if t.Sheet = t.Sheets[at]; len(t.Sheets) > 1 {
		t.note(words.T("Read the sheet %q, one of %d.", t.Sheet, len(t.Sheets)))
	}
	b.dialect.Decimal = cmp.Or(b.dialect.Decimal, stored)
	return sheetRecords(book, t.Sheet, true, notNumbers(book, t.Sheet)), nil
}

var dateOrTime = regexp.MustCompile(`^\d+[-/.年]\pL*\d*[-/.月 ]\d|^\d+:\d\d`)

// notNumbers finds the columns that are stored as numbers but shown as dates or as TRUE and FALSE, and gives them back their text.
func notNumbers(book *excelize.File, sheet string) map[int]func(float64) string {
	columns := map[int]func(float64) string{}
	_ = sheetRecords(book, sheet, false, nil)(func(r record, _ float64) error { // the real reading will meet any fault
		for i, shown := range r.cells {
			if shown == "TRUE" || shown == "FALSE" {
				columns[i] = func(v float64) string { return strings.ToUpper(strconv.FormatBool(v != 0)) }
			} else if dateOrTime.MatchString(shown) && !isNumber(shown) && r.line > 1 {
				columns[i] = func(v float64) string {
					day, _ := excelize.ExcelDateToTime(v, false) // what is no date still comes out as text
					return day.Format(time.DateTime)
				}
			}
		}
		if r.line > sampleRows {
			return io.EOF
		}
		return nil
	})
	return columns
}

// hasNumbers tells a sheet of data from a cover sheet.
func hasNumbers(book *excelize.File, sheet string) bool {
	found := 0
	_ = sheetRecords(book, sheet, true, nil)(func(r record, _ float64) error { // a sheet that cannot be read has none
		if filled(r.cells) > 1 && slices.ContainsFunc(r.cells, isNumber) {
			found++
		}
		if found == 2 || r.line > sampleRows {
			return io.EOF
		}
		return nil
	})
	return found == 2
}

// sheetRecords gives raw values as they are stored, not as rounded for show.
func sheetRecords(book *excelize.File, sheet string, raw bool, asText map[int]func(float64) string) source {
	return func(each func(record, float64) error) (err error) {
		rows, err := book.Rows(sheet)
		if err != nil {
			return damaged(err)
		}
		defer func() { err = cmp.Or(err, rows.Close()) }()
		for line := 1; rows.Next() && line <= excelize.TotalRows; line++ {
			cells, err := rows.Columns(excelize.Options{RawCellValue: raw})
			if err != nil {
				return damaged(err)
			}
			for i, write := range asText {
				if v, is := parsePlain(cellOf(cells, i)); is {
					cells[i] = write(v)
				}
			}
			if err := each(record{line, cells}, float64(line)/excelize.TotalRows); err != nil {
				return err
			}
		}
		return rows.Error()
	}
}
