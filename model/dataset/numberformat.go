package dataset

import (
	"strconv"
	"time"

	"github.com/xuri/excelize/v2"
	"github.com/xuri/nfp"
)

// numberFormat is what a workbook shows a stored number as.
type numberFormat int

const (
	asNumber numberFormat = iota
	asPercentage
	asDate // or a time of day
)

// readFormats finds the format of each of the workbook's styles.
func (w *workbook) readFormats(part string) error {
	if part == "" {
		return nil
	}
	type format struct {
		ID   int    `xml:"numFmtId,attr"`
		Code string `xml:"formatCode,attr"`
	}
	var file struct {
		Custom []format `xml:"numFmts>numFmt"`
		Styles []format `xml:"cellXfs>xf"`
	}
	err := w.decodePart(part, &file)
	if err != nil {
		return err
	}
	customByID := map[int]numberFormat{}
	for _, custom := range file.Custom {
		customByID[custom.ID] = customFormat(custom.Code)
	}
	for _, style := range file.Styles {
		shownAs, isCustom := customByID[style.ID]
		if !isCustom {
			shownAs = builtinFormat(style.ID)
		}
		w.formats = append(w.formats, shownAs)
	}
	return nil
}

// builtinFormat knows the formats that the standard, ECMA-376, gives numbers to.
func builtinFormat(id int) numberFormat {
	within := func(first, last int) bool { return first <= id && id <= last }
	switch {
	case within(9, 10):
		return asPercentage
	case within(14, 22), within(45, 47):
		return asDate
	case within(27, 36), within(50, 58), within(71, 81): // of Asian calendars
		return asDate
	}
	return asNumber
}

// customFormat reads a code such as "mmm-yy" or "0.0%".
func customFormat(code string) numberFormat {
	parser := nfp.NumberFormatParser()
	for _, section := range parser.Parse(code) {
		for _, token := range section.Items {
			switch token.TType {
			case nfp.TokenTypeDateTimes, nfp.TokenTypeElapsedDateTimes:
				return asDate
			case nfp.TokenTypePercent:
				return asPercentage
			}
		}
	}
	return asNumber
}

// numberText is a number with all its stored digits, or else the date or percentage that it stands for.
func (w *workbook) numberText(stored string, style int) string {
	if style < 0 || style >= len(w.formats) || w.formats[style] == asNumber {
		return stored
	}
	value, ok := parseDecimal(stored)
	if !ok {
		return stored
	}
	if w.formats[style] == asPercentage {
		return strconv.FormatFloat(100*value, 'g', 12, 64) + "%"
	}
	// An impossible date gives the zero time. That will do, as all that matters is that it is not read as a number.
	date, _ := excelize.ExcelDateToTime(value, w.is1904)
	return date.Format(time.DateTime)
}
