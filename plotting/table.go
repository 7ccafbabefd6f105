package plotting

import (
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"perceptron-lab/model/explain"
)

// Table is the rows of a long table that are in sight.
type Table struct {
	Columns []TableColumn
	Marked  int        // the row that stands out, or −1
	Extent  [2]float64 // from where to where in the whole table these rows lie, as shares
	Note    string     // stands under the last row
}

// TableColumn is a heading and a cell for each row.
type TableColumn struct {
	Head   string
	Cells  []string
	Width  vg.Length
	Strong bool // bold in the marked row
}

// The measures of a table.
const (
	TableRow    = 23
	TableMargin = 10
)

var tableType = letters{size: 13.5}

// NewTableColumn is a column for some rows, as narrow as shows all of it.
func NewTableColumn(of explain.Column, entries []explain.Entry) TableColumn {
	const gap = 10
	c := TableColumn{Head: of.Head, Strong: of.Role == explain.Weight, Width: min(tableType.width(of.Head), 110) + gap}
	for row := range entries {
		c.Cells = append(c.Cells, of.Cell(&entries[row]))
		c.Width = max(c.Width, letters{tableType.size, c.Strong}.width(c.Cells[row])+gap)
	}
	return c
}

// Size is the least room that shows all of the table.
func (t Table) Size() (width, height vg.Length) {
	for _, c := range t.Columns {
		width, height = width+c.Width, TableRow*vg.Length(len(c.Cells)+1)
	}
	if t.Note != "" {
		height += TableRow
	}
	return width + 2*TableMargin, height + 4
}

// Draw implements Picture. Room that is left over is shared out.
func (t Table) Draw(c draw.Canvas, theme *Theme) {
	p, spare := pen{c, theme}, c.Size().X-2*TableMargin
	for _, column := range t.Columns {
		spare -= column.Width
	}
	top := func(row int) vg.Length { return c.Max.Y - TableRow*vg.Length(row+1) }
	band := func(from, to vg.Length) vg.Path {
		return vg.Rectangle{Min: pt(c.Min.X+TableMargin, from), Max: pt(c.Max.X-TableMargin+3, to)}.Path()
	}
	if t.Marked >= 0 {
		p.fill(band(top(t.Marked+1), top(t.Marked)), p.Marked)
	}
	p.fill(band(top(0), top(0)+1), p.Rule)
	x := c.Min.X + TableMargin
	for _, column := range t.Columns {
		x += column.Width + max(spare, 0)/vg.Length(len(t.Columns))
		p.write(tableType.cut(column.Head, column.Width-9), tableType, p.Faint, pt(x, top(0)+TableRow/2), right)
		for row, cell := range column.Cells {
			p.write(cell, letters{tableType.size, column.Strong && row == t.Marked}, p.Ink, pt(x, top(row)-TableRow/2), right)
		}
	}
	if t.Note != "" {
		p.write(t.Note, tableType, p.Faint, pt(c.Min.X+TableMargin, top(len(t.Columns[0].Cells))-TableRow/2), left)
	}
	if t.Extent != [2]float64{0, 1} {
		const least = 12
		height := top(0) - c.Min.Y - least
		from, to := top(0)-height*vg.Length(t.Extent[0]), top(0)-height*vg.Length(t.Extent[1])-least
		p.line(solid(p.Shade(0.35), 3), pt(c.Max.X-3, from), pt(c.Max.X-3, to))
	}
}
