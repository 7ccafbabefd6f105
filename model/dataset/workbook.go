package dataset

import (
	"archive/zip"
	"bytes"
	"cmp"
	"io"
	"slices"
	"strings"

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
		t.note(words.T("Read the sheet %s, of %s.", t.Sheet, strings.Join(t.Sheets, ", ")))
	}
	b.dialect.Decimal = cmp.Or(b.dialect.Decimal, stored)
	return sheetRecords(book, t.Sheet), nil
}

// hasNumbers tells a sheet of data from a cover sheet.
func hasNumbers(book *excelize.File, sheet string) bool {
	found := 0
	_ = sheetRecords(book, sheet)(func(r record, _ float64) error { // a sheet that cannot be read has none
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

func sheetRecords(book *excelize.File, sheet string) source {
	return func(each func(record, float64) error) (err error) {
		rows, err := book.Rows(sheet)
		if err != nil {
			return damaged(err)
		}
		defer func() { err = cmp.Or(err, rows.Close()) }()
		for line := 1; rows.Next() && line <= excelize.TotalRows; line++ {
			cells, err := rows.Columns(excelize.Options{RawCellValue: true}) // as stored, not as rounded for show
			if err != nil {
				return damaged(err)
			}
			if err := each(record{line, cells}, float64(line)/excelize.TotalRows); err != nil {
				return err
			}
		}
		return rows.Error()
	}
}
