package dataset

import (
	"errors"
	"io"
	"slices"
	"strings"

	"perceptron-lab/model/i18n"
)

func (w *workbook) sheetNames() []string {
	var names []string
	for _, sheet := range w.sheets {
		names = append(names, sheet.Name)
	}
	return names
}

// chooseSheet takes the sheet with a name, or guesses if that is empty.
func (w *workbook) chooseSheet(name string) (sheetEntry, error) {
	if name == "" {
		return w.guessSheet(), nil
	}
	for _, sheet := range w.sheets {
		if strings.EqualFold(sheet.Name, name) {
			return sheet, nil
		}
	}
	return sheetEntry{}, i18n.Errorf("there is no sheet %q, only %s", name, strings.Join(w.sheetNames(), ", "))
}

// guessSheet takes the visible one that looks most like a table. Of equals it is the one on show, or the first.
func (w *workbook) guessSheet() sheetEntry {
	visible := w.visibleSheets()
	switch len(visible) {
	case 0:
		return w.sheets[0]
	case 1:
		return visible[0]
	}
	best := visible[0]
	mostNumbers := 0
	for _, sheet := range visible {
		numbers := w.numbersPerRow(sheet)
		if numbers > mostNumbers {
			best = sheet
			mostNumbers = numbers
		}
	}
	return best
}

// visibleSheets puts the one that was on show first.
func (w *workbook) visibleSheets() []sheetEntry {
	var visible []sheetEntry
	for i, sheet := range w.sheets {
		isHidden := strings.HasSuffix(strings.ToLower(sheet.State), "hidden") // or "veryHidden"
		switch {
		case isHidden:
			continue
		case i == w.activeSheet:
			visible = slices.Insert(visible, 0, sheet)
		default:
			visible = append(visible, sheet)
		}
	}
	return visible
}

// numbersPerRow is how many numbers at least two of a sheet's first rows have, counting up to 2.
// That is 2 for data, 1 for a list of settings, and 0 for a cover.
func (w *workbook) numbersPerRow(sheet sheetEntry) int {
	const asInData = 2
	var counts []int
	records := w.records(sheet)
	err := records(func(r record, _ float64) error {
		if filledWidth(r.cells) > 1 {
			counts = append(counts, countFunc(r.cells, isNumber))
		}
		if r.line > sampleRows {
			return io.EOF
		}
		return nil
	})
	if err != nil && !errors.Is(err, io.EOF) {
		return asInData // so that the sheet is read, and its fault reported
	}
	if len(counts) < 2 {
		return 0
	}
	slices.Sort(counts)
	secondLargest := counts[len(counts)-2]
	return min(secondLargest, asInData)
}
