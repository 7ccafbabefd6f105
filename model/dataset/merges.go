package dataset

import (
	"regexp"
	"slices"

	"github.com/xuri/excelize/v2"
)

// mergedRange is a range of a sheet's cells that shows the text of its first. Rows and columns count from 1.
type mergedRange struct {
	left, top, right, bottom int
	text                     string
}

// mergeFiller follows a sheet's merged ranges down its rows.
type mergeFiller struct {
	startingInRow map[int][]mergedRange
	open          []mergedRange        // those that the last row was part of
	columnHasText [MaxColumns + 1]bool // some cell so far has text of its own there
}

var mergeTag = regexp.MustCompile(`mergeCell ref="(\w+):(\w+)"`)

// findMerges searches the sheet's XML ahead of reading it, as the ranges are listed after the rows.
func findMerges(sheet []byte) *mergeFiller {
	m := &mergeFiller{startingInRow: map[int][]mergedRange{}}
	for _, corners := range mergeTag.FindAllSubmatch(sheet, -1) {
		left, top, err := excelize.CellNameToCoordinates(string(corners[1]))
		if err != nil {
			continue
		}
		right, bottom, err := excelize.CellNameToCoordinates(string(corners[2]))
		if err != nil {
			continue
		}
		merged := mergedRange{left: left, top: top, right: min(right, MaxColumns), bottom: bottom}
		m.startingInRow[top] = append(m.startingInRow[top], merged)
	}
	return m
}

// fill copies each range's text into the row's cells in it. It leaves out columns that have nothing else,
// where a cell was only merged to make it wider.
func (m *mergeFiller) fill(r record) {
	for i, cell := range r.cells[:min(len(r.cells), MaxColumns)] {
		if cell != "" {
			m.columnHasText[i+1] = true
		}
	}
	m.open = slices.DeleteFunc(m.open, func(merged mergedRange) bool { return merged.bottom < r.line })
	for _, merged := range m.startingInRow[r.line] {
		merged.text = cellAt(r.cells, merged.left-1)
		isTitle := merged.bottom <= merged.top && !isNumber(merged.text) // which stays one cell
		if !isTitle {
			m.open = append(m.open, merged)
		}
	}
	for _, merged := range m.open {
		for column := merged.left; column <= merged.right; column++ {
			if m.columnHasText[column] {
				r.cells[column-1] = merged.text
			}
		}
	}
}
