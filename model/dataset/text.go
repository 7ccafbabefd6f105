package dataset

import (
	"bytes"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"perceptron-lab/model/i18n"
)

// Decode turns a file into UTF-8. It must be that already, unless it has a byte order mark or its encoding is named.
func Decode(file []byte, encodingName string) ([]byte, error) {
	var decoder transform.Transformer = transform.Nop
	if encodingName != "" {
		named, err := htmlindex.Get(encodingName)
		if err != nil {
			return nil, i18n.Errorf("there is no encoding named %q: try gbk, big5, shift_jis or windows-1252",
				encodingName)
		}
		decoder = named.NewDecoder()
	}
	toValidUTF8 := transform.Chain(unicode.BOMOverride(decoder), encoding.UTF8Validator)
	text, _, err := transform.Bytes(toValidUTF8, file)
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return nil, i18n.Errorf("it is not UTF-8 text: choose its encoding (--encoding), such as gbk or windows-1252")
	}
	return text, nil
}

// openText gives the records of arrays written as code, or of rows with a separator between their cells.
func (b *builder) openText(file []byte) (recordSource, error) {
	text, err := Decode(file, b.dialect.Encoding)
	if err != nil {
		return nil, err
	}
	replaceLoneCRs(text)
	if !b.dialect.Trace && looksLikeArrays(text) {
		return b.openArrays(text)
	}
	err = checkLineLengths(text)
	if err != nil {
		return nil, err
	}
	return splitText(text, guessSeparator(text)), nil
}

// replaceLoneCRs turns the line ends of old Macs into line feeds, in place.
func replaceLoneCRs(text []byte) {
	for i, char := range text {
		if char == '\r' && (i+1 == len(text) || text[i+1] != '\n') {
			text[i] = '\n'
		}
	}
}

// checkLineLengths refuses a line that no table could have, before it is split into millions of cells.
func checkLineLengths(text []byte) error {
	number := 0
	for line := range bytes.Lines(text) {
		number++
		if len(line) > maxLineBytes {
			return i18n.Errorf("line %d is longer than the limit of %d MB: put each point on a line of its own",
				number, maxLineBytes>>20)
		}
	}
	return nil
}
