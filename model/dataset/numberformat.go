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
	err := w.decode(part, &file)
	custom := map[int]numberFormat{}
	for _, f := range file.Custom {
		custom[f.ID] = formatOfCode(f.Code)
	}
	for _, style := range file.Styles {
		shown, isCustom := custom[style.ID]
		if !isCustom {
			shown = builtinFormat(style.ID)
		}
		w.formats = append(w.formats, shown)
	}
	return err
}

// builtinFormat knows the formats that ECMA-376 numbers, those for Asian calendars too.
func builtinFormat(id int) numberFormat {
	if id == 9 || id == 10 {
		return asPercentage
	}
	for _, dates := range [][2]int{{14, 22}, {27, 36}, {45, 47}, {50, 58}, {71, 81}} {
		if id >= dates[0] && id <= dates[1] {
			return asDate
		}
	}
	return asNumber
}

func formatOfCode(code string) numberFormat {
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

// shown is a number with all its stored digits, or else the date or percentage that it stands for.
func (w *workbook) shown(stored string, style int) string {
	if style < 0 || style >= len(w.formats) || w.formats[style] == asNumber {
		return stored
	}
	v, isNumber := parsePlain(stored)
	if !isNumber {
		return stored
	}
	if w.formats[style] == asPercentage {
		return strconv.FormatFloat(100*v, 'g', 12, 64) + "%"
	}
	day, _ := excelize.ExcelDateToTime(v, w.is1904) // what is no date still comes out as text
	return day.Format(time.DateTime)
}
