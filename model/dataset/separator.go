package dataset

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"perceptron-lab/model/i18n"
)

const (
	// separators may stand between cells. Of two that fit a table as well, the earlier is taken.
	separators = "\t;,|；， "

	// sampleBytes is how much of a text, after its first line, decides the separator.
	sampleBytes = 1 << 18
)

// guessSeparator tries each on the first rows, and takes the one that finds most numbers.
func guessSeparator(text []byte) rune {
	_, body, _ := bytes.Cut(text, []byte("\n"))
	firstLineBytes := len(text) - len(body)
	sample := text[:min(len(text), firstLineBytes+sampleBytes)]

	best := ','
	mostNumbers := 0
	for _, separator := range separators {
		numbers := countNumbers(splitText(sample, separator))
		if numbers > mostNumbers {
			best = separator
			mostNumbers = numbers
		}
	}
	return best
}

// countNumbers gives the most numbers that rows of one width hold, as a table's rows are all as wide.
func countNumbers(records recordSource) int {
	numbersByWidth := map[int]int{}
	most := 0
	rows := 0
	// An error only ends the trial. If the separator is chosen, reading the table reports it.
	_ = records(func(r record, _ float64) error {
		width := filledWidth(r.cells)
		if width > 1 {
			numbersByWidth[width] += countFunc(r.cells, isNumber)
			most = max(most, numbersByWidth[width])
		}
		rows++
		if rows == sampleRows {
			return io.EOF
		}
		return nil
	})
	return most
}

// splitText reads text as CSV with any separator. A space stands for any run of spaces and tabs.
func splitText(text []byte, separator rune) recordSource {
	if separator == ' ' {
		text = bytes.ReplaceAll(text, []byte("\t"), []byte(" "))
	}
	return func(visit recordVisitor) error {
		reader := newCSVReader(text, separator)
		for {
			start := reader.InputOffset()
			cells, err := reader.Read()
			if errors.Is(err, io.EOF) {
				return nil
			}
			if err != nil {
				return err
			}
			line, _ := reader.FieldPos(0)
			hasQuote := bytes.IndexByte(text[start:reader.InputOffset()], '"') >= 0
			if hasQuote && hasRowInsideCell(cells, separator) {
				return i18n.Errorf("line %d opens a quotation mark that swallows the rows after it: close or remove it",
					line)
			}
			err = visit(record{line: line, cells: cells}, float64(start)/float64(len(text)))
			if err != nil {
				return err
			}
		}
	}
}

func newCSVReader(text []byte, separator rune) *csv.Reader {
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma = separator
	reader.TrimLeadingSpace = separator != '\t' // a tab is a space too, so empty cells would be lost
	reader.FieldsPerRecord = -1                 // rows may differ in length
	reader.LazyQuotes = true
	reader.ReuseRecord = true
	return reader
}

// hasRowInsideCell reports whether a cell's second line looks like a row of the table,
// as it does after a quotation mark that was never closed.
func hasRowInsideCell(cells []string, separator rune) bool {
	for _, cell := range cells {
		_, afterFirstLine, _ := strings.Cut(cell, "\n")
		secondLine, _, _ := strings.Cut(afterFirstLine, "\n")
		parts := strings.Split(secondLine, string(separator))
		if len(parts) > 1 && (isNumber(parts[0]) || isNumber(parts[1])) {
			return true
		}
	}
	return false
}
