package dataset

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
)

// workbookEdit changes a workbook before it is saved.
type workbookEdit func(book *excelize.File) error

func noEdit(*excelize.File) error { return nil }

// cleanWorkbook has the clean table at B3 of the sheet Data, after an empty first sheet.
func cleanWorkbook(t *testing.T, edit workbookEdit) string {
	t.Helper()
	book := excelize.NewFile()
	_, err := book.NewSheet("Data")
	must(t, err)
	for i, row := range [][]any{
		{"a", "b", "kind"},
		{1.5, -2, "cat"},
		{0.25, "3", "dog"}, // a number stored as text
		{4, 1200, "cat"},
		{2, 0.5, "dog"},
		{7, 8, "dog"},
	} {
		must(t, book.SetSheetRow("Data", fmt.Sprint("B", i+3), &row))
	}
	must(t, edit(book))
	file, err := book.WriteToBuffer()
	must(t, err)
	return file.String()
}

// addStyledColumn puts a column of numbers before the table.
func addStyledColumn(style excelize.Style) workbookEdit {
	return func(book *excelize.File) error {
		id, err := book.NewStyle(&style)
		column := []any{"when", 46001, 46040, 46077, 46100, 46131}
		return errors.Join(err, book.SetSheetCol("Data", "A3", &column), book.SetCellStyle("Data", "A4", "A8", id))
	}
}

func fillFirstSheet(book *excelize.File, firstRow, secondRow []any) error {
	return errors.Join(book.SetSheetRow("Sheet1", "A1", &firstRow), book.SetSheetRow("Sheet1", "A2", &secondRow))
}

func addOtherTable(book *excelize.File) error {
	return fillFirstSheet(book, []any{9, 9, 0}, []any{8, 8, 1})
}

func TestWorkbooksReadLikeTheCleanTable(t *testing.T) {
	for name, edit := range map[string]workbookEdit{
		"dates":           addStyledColumn(excelize.Style{NumFmt: 14}),
		"months":          addStyledColumn(excelize.Style{CustomNumFmt: new("mmm-yy")}),
		"durations":       addStyledColumn(excelize.Style{CustomNumFmt: new("[h]:mm")}),
		"percentages":     addStyledColumn(excelize.Style{NumFmt: 9}),
		"own percentages": addStyledColumn(excelize.Style{CustomNumFmt: new("0.0%")}),
		"a date above": func(book *excelize.File) error {
			return book.SetSheetRow("Data", "B2", &[]any{"Date", time.Unix(1e9, 0)})
		},
		"rounded for show": func(book *excelize.File) error {
			id, err := book.NewStyle(&excelize.Style{CustomNumFmt: new(`0 "days"`)})
			return errors.Join(err, book.SetCellStyle("Data", "B4", "C8", id))
		},
		"text in two fonts": func(book *excelize.File) error {
			runs := []excelize.RichTextRun{{Text: "c", Font: &excelize.Font{Bold: true}}, {Text: "at"}}
			return book.SetCellRichText("Data", "D4", runs)
		},

		"a merged class":     func(book *excelize.File) error { return book.MergeCell("Data", "D7", "D8") },
		"a wide last column": func(book *excelize.File) error { return book.MergeCell("Data", "D7", "E8") },
		"a merged note": func(book *excelize.File) error {
			return errors.Join(book.SetCellStr("Data", "B1", "Pets"), book.MergeCell("Data", "B1", "B2"))
		},
		"a merged title": func(book *excelize.File) error {
			return errors.Join(book.SetCellStr("Data", "B1", "Class"), book.MergeCell("Data", "B1", "D1"))
		},

		"the sheet on show": func(book *excelize.File) error {
			book.SetActiveSheet(1)
			return addOtherTable(book)
		},
		"settings on show": func(book *excelize.File) error {
			return fillFirstSheet(book, []any{"rate", 0.1}, []any{"epochs", 20})
		},
		"a hidden sheet": func(book *excelize.File) error {
			cover, err := book.NewSheet("Cover")
			book.SetActiveSheet(cover)
			return errors.Join(err, addOtherTable(book), book.SetSheetVisible("Sheet1", false))
		},
	} {
		t.Run(name, func(t *testing.T) { checkReadsClean(t, cleanWorkbook(t, edit), Dialect{}) })
	}
}

func TestASheetCanBeNamed(t *testing.T) {
	file := cleanWorkbook(t, addOtherTable)
	checkReadsClean(t, file, Dialect{Sheet: "data"})
	_, err := readAs(t, file, Dialect{Sheet: "Results"})
	checkCause(t, "a missing sheet", err, "only Sheet1, Data")
}

func TestTrueAndFalseAreOneAndZero(t *testing.T) {
	workbook := cleanWorkbook(t, func(book *excelize.File) error {
		return book.SetSheetCol("Data", "B4", &[]bool{true, false, false, true, true})
	})
	for _, file := range []string{workbook, "a,b,kind\nTRUE,-2,cat\nfalse,3,dog"} {
		checkEqual(t, "the first two rows", mustParse(t, file, Choice{}).Data.X[:4], []float64{1, -2, 0, 3})
	}
}

// cutShort is a sound archive whose last sheet stops after a whole row.
func cutShort(t *testing.T, workbook string) string {
	original, err := zip.NewReader(strings.NewReader(workbook), int64(len(workbook)))
	must(t, err)
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, part := range original.File {
		text, err := fs.ReadFile(original, part.Name)
		must(t, err)
		beforeRow7, _, _ := bytes.Cut(text, []byte(`<row r="7"`))
		out, err := archive.Create(part.Name)
		must(t, err)
		_, err = out.Write(beforeRow7)
		must(t, err)
	}
	must(t, archive.Close())
	return file.String()
}

func TestAWorkbookThatHidesSomeOfItsNumbersIsRefused(t *testing.T) {
	addFormula := func(book *excelize.File) error { return book.SetCellFormula("Data", "E4", "B4*2") }
	checkRefused(t, []refusal{
		{cutShort(t, cleanWorkbook(t, noEdit)), "damaged"},
		{cleanWorkbook(t, addFormula), "cell E4 has a formula with no stored value"},
		{compoundSignature + "E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00a\x00", "password"},
		{compoundSignature + "W\x00o\x00r\x00k\x00", "save it as .xlsx"},
	})
}
