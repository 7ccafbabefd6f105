package explain

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gonum.org/v1/gonum/floats"

	"perceptron-lab/model/i18n"
)

// A LaTeX table is plain tabulars, which need no package. A tabular breaks neither across pages
// nor across lines, so a long or wide table is written as several. Widths are in the points of a 10 pt document.
const (
	latexRows    = 30  // fit on a page, also on a worksheet's that lies on its side
	articleWidth = 325 // in proportion to its type, a 12 pt article is the narrowest

	columnGap    = 0.6 // in ems, as are the next two
	leastBox     = 3   // to write in
	ruleWidth    = 0.1
	longestTitle = 24 // letters
)

// latexSizes are the sizes of type that a table may have, with the width of an em in each.
var latexSizes = []struct {
	command string
	em      float64
}{{`\small`, 9.25}, {`\footnotesize`, 8.5}, {`\scriptsize`, 7.97}}

// latexTable gathers a page of rows at a time, as their cells decide how many columns fit across it.
type latexTable struct {
	columns   []Column
	textWidth float64
	boxed     bool // each cell is a box to write in
	rows      [][]string
}

func latexLayout(columns []Column, textWidth float64, boxed bool) layout {
	t := &latexTable{columns: slices.Clone(columns), textWidth: textWidth, boxed: boxed}
	for i, c := range t.columns {
		t.columns[i].Head = i18n.Shorten(c.Head, longestTitle)
	}
	return layout{row: t.add, end: t.flush}
}

func (t *latexTable) add(cells []string) (ready string) {
	if len(t.rows) == latexRows {
		ready = t.flush()
	}
	t.rows = append(t.rows, slices.Clone(cells))
	return ready
}

// flush writes the rows so far: in one tabular if smaller type lets them fit, and else in parts.
func (t *latexTable) flush() string {
	widths := t.widths()
	size := latexSizes[0].command
	parts := t.split(widths, t.textWidth/latexSizes[0].em)
	for _, smaller := range latexSizes[1:] {
		whole := t.split(widths, t.textWidth/smaller.em)
		if len(parts) > 1 && len(whole) == 1 && !t.boxed {
			size = smaller.command
			parts = whole
		}
	}
	var text strings.Builder
	for _, part := range parts {
		fmt.Fprintf(&text, "\\par\\noindent{%s\\setlength{\\tabcolsep}{%gem}%%\n%s}\\par\\medskip\n",
			size, columnGap/2, t.tabular(part))
	}
	t.rows = nil
	return text.String()
}

func (t *latexTable) widths() []float64 {
	widths := make([]float64, len(t.columns))
	for i, c := range t.columns {
		widths[i] = latexWidth(c.Head)
		for _, row := range t.rows {
			widths[i] = max(widths[i], latexWidth(row[i]))
		}
		widths[i] += columnGap
	}
	if t.boxed {
		return slices.Repeat([]float64{max(slices.Max(widths), leastBox) + ruleWidth}, len(widths))
	}
	return widths
}

// latexWidth is at least as many ems as a text takes in Computer Modern.
func latexWidth(text string) (ems float64) {
	for _, r := range text {
		switch {
		case strings.ContainsRune(" .,il()′", r):
			ems += 0.4
		case unicode.IsDigit(r) || unicode.Is(unicode.No, r) || strings.ContainsRune("acegjorstz", r):
			ems += 0.5
		case strings.ContainsRune("bdfhknpquvxy", r):
			ems += 0.56
		case strings.ContainsRune("−+wmΔ", r):
			ems += 0.84
		default:
			ems += 1.2
		}
	}
	return ems
}

// split lists the columns of each part.
// Each begins with the step's number, and keeps like columns together if it can.
func (t *latexTable) split(widths []float64, room float64) (parts [][]int) {
	counter := slices.IndexFunc(t.columns, func(c Column) bool { return c.Role == Counter })
	var part []int
	used := 0.0
	for i := range t.columns {
		needed := widths[i]
		for _, group := range t.groupsFrom(i) {
			if together := floats.Sum(widths[i : i+group]); widths[counter]+together <= room {
				needed = max(needed, together)
			}
		}
		if used+needed > room && i > counter {
			parts = append(parts, part)
			part = []int{counter}
			used = widths[counter]
		}
		part = append(part, i)
		used += widths[i]
	}
	return append(parts, part)
}

// groupsFrom gives the sizes of the groups that begin at a column:
// a unit's weights or their changes, and all of those.
func (t *latexTable) groupsFrom(first int) []int {
	c := t.columns[first]
	if (c.Role != Weight && c.Role != Change) || c.Index > 0 {
		return nil
	}
	end := first + 1
	for end < len(t.columns) && t.columns[end].Index > 0 {
		end++
	}
	return []int{end - first, len(t.columns) - first}
}

func (t *latexTable) tabular(part []int) string {
	line := func(cell func(column int) string) string {
		cells := make([]string, len(part))
		for i, column := range part {
			cells[i] = cell(column)
		}
		return strings.Join(cells, " & ") + " \\\\\n"
	}
	alignment := strings.Repeat("r", len(part))
	betweenRows := ""
	if t.boxed {
		box := fmt.Sprintf(`|p{\dimexpr\linewidth/%d-2\tabcolsep-2\arrayrulewidth}`, len(part))
		alignment = strings.Repeat(box, len(part)) + "|"
		betweenRows = "\\hline\n"
	}
	var rows []string
	for _, row := range t.rows {
		rows = append(rows, line(func(column int) string { return EscapeLaTeX(row[column]) }))
	}
	return "\\begin{tabular}{" + alignment + "}\n\\hline\n" +
		line(func(column int) string { return latexHeading(t.columns[column]) }) + "\\hline\n" +
		strings.Join(rows, betweenRows) + "\\hline\n\\end{tabular}"
}

// latexHeading gives a feature's symbol to pdfLaTeX if its name has letters that only XeLaTeX and LuaLaTeX can set.
func latexHeading(c Column) string {
	name := EscapeLaTeX(c.Head)
	if c.Role != Input || !strings.ContainsFunc(name, needsUnicodeTeX) {
		return name
	}
	return fmt.Sprintf(`\ifdefined\Umathchar{%s}\else{x${}_{%d}$}\fi`, name, c.Index+1)
}
