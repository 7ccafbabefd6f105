package dataset

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
)

// pets is the clean table at B3 of the sheet Data, after an empty first sheet, and then changed by edit.
func pets(t *testing.T, edit func(*excelize.File) error) string {
	t.Helper()
	book := excelize.NewFile()
	_, err := book.NewSheet("Data")
	for i, row := range [][]any{{"a", "b", "kind"}, {1.5, -2, "cat"}, {0.25, "3", "dog"}, {4, 1200, "cat"}, {2, 0.5, "dog"}, {7, 8, "dog"}} {
		err = errors.Join(err, book.SetSheetRow("Data", fmt.Sprint("B", i+3), &row))
	}
	err = errors.Join(err, edit(book))
	file, failed := book.WriteToBuffer()
	if err = errors.Join(err, failed); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

// firstColumn adds a column of numbers in a style.
func firstColumn(style excelize.Style) func(*excelize.File) error {
	return func(book *excelize.File) error {
		id, err := book.NewStyle(&style)
		column := []any{"when", 46001, 46040, 46077, 46100, 46131}
		return errors.Join(err, book.SetSheetCol("Data", "A3", &column), book.SetCellStyle("Data", "A4", "A8", id))
	}
}

func otherTable(book *excelize.File) error {
	return errors.Join(book.SetSheetRow("Sheet1", "A1", &[]int{9, 9, 0}), book.SetSheetRow("Sheet1", "A2", &[]int{8, 8, 1}))
}

func TestWorkbooksReadLikeTheCleanTable(t *testing.T) {
	for name, edit := range map[string]func(*excelize.File) error{
		"dates":           firstColumn(excelize.Style{NumFmt: 14}),
		"months":          firstColumn(excelize.Style{CustomNumFmt: new("mmm-yy")}),
		"durations":       firstColumn(excelize.Style{CustomNumFmt: new("[h]:mm")}),
		"percentages":     firstColumn(excelize.Style{NumFmt: 9}),
		"own percentages": firstColumn(excelize.Style{CustomNumFmt: new("0.0%")}),
		"a date above": func(book *excelize.File) error {
			return book.SetSheetRow("Data", "B2", &[]any{"Date", time.Unix(1e9, 0)})
		},
		"a merged class": func(book *excelize.File) error { return book.MergeCell("Data", "D7", "D8") },
		"a merged note": func(book *excelize.File) error {
			return errors.Join(book.SetCellStr("Data", "B1", "Pets"), book.MergeCell("Data", "B1", "B2"))
		},
		"a merged title": func(book *excelize.File) error {
			return errors.Join(book.SetCellStr("Data", "B1", "Class"), book.MergeCell("Data", "B1", "D1"))
		},
		"rounded for show": func(book *excelize.File) error {
			id, err := book.NewStyle(&excelize.Style{CustomNumFmt: new(`0 "days"`)})
			return errors.Join(err, book.SetCellStyle("Data", "B4", "C8", id))
		},
		"text in two fonts": func(book *excelize.File) error {
			return book.SetCellRichText("Data", "D4", []excelize.RichTextRun{{Text: "c", Font: &excelize.Font{Bold: true}}, {Text: "at"}})
		},
		"the sheet on show": func(book *excelize.File) error {
			book.SetActiveSheet(1)
			return otherTable(book)
		},
		"a wide last column": func(book *excelize.File) error { return book.MergeCell("Data", "D7", "E8") },
		"settings on show": func(book *excelize.File) error {
			return errors.Join(book.SetSheetRow("Sheet1", "A1", &[]any{"rate", 0.1}), book.SetSheetRow("Sheet1", "A2", &[]any{"epochs", 20}))
		},
		"a hidden sheet": func(book *excelize.File) error {
			cover, err := book.NewSheet("Cover")
			book.SetActiveSheet(cover)
			return errors.Join(err, otherTable(book), book.SetSheetVisible("Sheet1", false))
		},
	} {
		if got, err := Parse(pets(t, edit), Choice{}); err != nil || !reflect.DeepEqual(*got.Data, cleanData) {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
}

func TestTrueAndFalseAreOneAndZero(t *testing.T) {
	book := pets(t, func(book *excelize.File) error {
		return book.SetSheetCol("Data", "B4", &[]bool{true, false, false, true, true})
	})
	for _, file := range []string{book, "a,b,kind\nTRUE,-2,cat\nfalse,3,dog"} {
		if got, err := Parse(file, Choice{}); err != nil || !reflect.DeepEqual(got.Data.X[:4], []float64{1, -2, 0, 3}) {
			t.Errorf("%+v, %v", got, err)
		}
	}
}

// cutShort is a sound archive whose last sheet stops after a whole row.
func cutShort(t *testing.T, book string) string {
	from, err := zip.NewReader(strings.NewReader(book), int64(len(book)))
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	to := zip.NewWriter(&file)
	for _, part := range from.File {
		text, unread := fs.ReadFile(from, part.Name)
		text, _, _ = bytes.Cut(text, []byte(`<row r="7"`))
		out, _ := to.Create(part.Name)
		_, unwritten := out.Write(text)
		err = errors.Join(err, unread, unwritten)
	}
	if err = errors.Join(err, to.Close()); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestAWorkbookThatHidesSomeOfItsNumbersIsRefused(t *testing.T) {
	for cause, file := range map[string]string{
		"damaged": cutShort(t, pets(t, func(*excelize.File) error { return nil })),
		"cell E4 has a formula with no stored value": pets(t, func(book *excelize.File) error { return book.SetCellFormula("Data", "E4", "B4*2") }),
	} {
		if _, err := Parse(file, Choice{}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v, which should name %q", err, cause)
		}
	}
}
