package dataset

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"perceptron-lab/model/i18n"
)

// Decode turns a file into UTF-8. It is that already unless it has a byte order mark or its encoding is named.
func Decode(file []byte, name string) ([]byte, error) {
	decoder := transform.Transformer(transform.Nop)
	if name != "" {
		named, err := htmlindex.Get(name)
		if err != nil {
			return nil, i18n.Errorf("there is no encoding named %q: try gbk, big5, shift_jis or windows-1252", name)
		}
		decoder = named.NewDecoder()
	}
	text, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(decoder), encoding.UTF8Validator), file)
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return nil, i18n.Errorf("it is not UTF-8 text: choose its encoding (--encoding), such as gbk or windows-1252")
	}
	return text, nil
}

func (b *builder) openText(file []byte) (source, error) {
	text, err := Decode(file, b.dialect.Encoding)
	if err != nil {
		return nil, err
	}
	for i, c := range text { // a lone CR ends a line, as old Macs have it
		if c == '\r' && (i+1 == len(text) || text[i+1] != '\n') {
			text[i] = '\n'
		}
	}
	if !b.dialect.Trace && looksLikeArrays(text) {
		return b.openArrays(text)
	}
	if err := checkLines(text); err != nil {
		return nil, err
	}
	best, most := ',', 0
	for _, separator := range "\t;,|；， " {
		if count := numbersWith(separator, text); count > most {
			best, most = separator, count
		}
	}
	return split(text, best), nil
}

// checkLines refuses a line that no table could have, before it is split into millions of cells.
func checkLines(text []byte) error {
	number := 0
	for line := range bytes.Lines(text) {
		number++
		if len(line) > maxLineBytes {
			return i18n.Errorf("line %d is longer than the limit of %d MB: put each point on a line of its own", number, maxLineBytes>>20)
		}
	}
	return nil
}

// numbersWith counts the numbers that a separator finds in the first rows of a table. The right one finds most.
func numbersWith(separator rune, text []byte) int {
	byWidth, rows, most := map[int]int{}, 0, 0
	_, body, _ := bytes.Cut(text, []byte("\n"))
	sample := text[:len(text)-max(len(body)-sampleBytes, 0)]       // however long the header is
	_ = split(sample, separator)(func(r record, _ float64) error { // only a trial
		width := filled(r.cells)
		for _, cell := range r.cells {
			if width > 1 && isNumber(cell) {
				byWidth[width]++
				most = max(most, byWidth[width])
			}
		}
		if rows++; rows == sampleRows {
			return io.EOF
		}
		return nil
	})
	return most
}

func split(text []byte, separator rune) source {
	return func(each func(record, float64) error) error {
		if separator == ' ' {
			text = bytes.ReplaceAll(text, []byte("\t"), []byte(" "))
		}
		reader := csv.NewReader(bytes.NewReader(text))
		reader.Comma, reader.TrimLeadingSpace = separator, separator != '\t'
		reader.FieldsPerRecord, reader.LazyQuotes, reader.ReuseRecord = -1, true, true
		for {
			began := reader.InputOffset()
			cells, err := reader.Read()
			if errors.Is(err, io.EOF) {
				return nil
			} else if err != nil {
				return err
			}
			line, _ := reader.FieldPos(0)
			if raw := text[began:reader.InputOffset()]; bytes.IndexByte(raw, '"') >= 0 && swallowed(cells, separator) {
				return i18n.Errorf("line %d opens a quotation mark that swallows the rows after it: close or remove it", line)
			}
			if err := each(record{line, cells}, float64(began)/float64(len(text))); err != nil {
				return err
			}
		}
	}
}

// swallowed reports whether a cell holds a line that looks like a row of the table.
func swallowed(cells []string, separator rune) bool {
	for _, cell := range cells {
		_, rest, _ := strings.Cut(cell, "\n")
		line, _, _ := strings.Cut(rest, "\n")
		if parts := strings.Split(line, string(separator)); len(parts) > 1 && (isNumber(parts[0]) || isNumber(parts[1])) {
			return true
		}
	}
	return false
}
