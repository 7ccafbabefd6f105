package plotting

import (
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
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

// The height of a table's row, and the margin on either side.
const (
	TableRow    = 23
	TableMargin = 10
)

var tableText = plainText(13.5)

// Fitted is the column at the least width that shows all of its cells.
func (c TableColumn) Fitted() TableColumn {
	const gap, widestHead = 10, 110
	c.Width = min(tableText.width(c.Head), widestHead) + gap
	for _, cell := range c.Cells {
		c.Width = max(c.Width, c.cellStyle(true).width(cell)+gap)
	}
	return c
}

func (c TableColumn) cellStyle(marked bool) textStyle {
	return textStyle{size: tableText.size, bold: c.Strong && marked}
}

// Size is the least room that shows all of the table.
func (t Table) Size() (width, height vg.Length) {
	for _, c := range t.Columns {
		width += c.Width
		height = TableRow * vg.Length(len(c.Cells)+1)
	}
	if t.Note != "" {
		height += TableRow
	}
	return width + 2*TableMargin, height + 4
}

// Draw implements Picture. Width that is left over is shared out.
func (t Table) Draw(c draw.Canvas, theme *Theme) {
	p := painter{c, theme}
	top := func(row int) vg.Length { return c.Max.Y - TableRow*vg.Length(row+1) }
	stripe := func(from, to vg.Length) vg.Path {
		return vg.Rectangle{Min: pt(c.Min.X+TableMargin, from), Max: pt(c.Max.X-TableMargin+3, to)}.Path()
	}
	if t.Marked >= 0 {
		p.fill(stripe(top(t.Marked+1), top(t.Marked)), p.Marked)
	}
	p.fill(stripe(top(0), top(0)+1), p.Rule)

	spare := c.Size().X - 2*TableMargin
	for _, column := range t.Columns {
		spare -= column.Width
	}
	x := c.Min.X + TableMargin
	for _, column := range t.Columns {
		x += column.Width + max(spare, 0)/vg.Length(len(t.Columns))
		head := tableText.truncate(column.Head, column.Width-9)
		p.text(head, tableText, p.Faint, pt(x, top(0)+TableRow/2), alignRight)
		for row, cell := range column.Cells {
			p.text(cell, column.cellStyle(row == t.Marked), p.Ink, pt(x, top(row)-TableRow/2), alignRight)
		}
	}
	if t.Note != "" {
		rows := len(t.Columns[0].Cells)
		p.text(t.Note, tableText, p.Faint, pt(c.Min.X+TableMargin, top(rows)-TableRow/2), alignLeft)
	}
	if t.Extent != [2]float64{0, 1} {
		t.drawScrollBar(p, top(0))
	}
}

func (t Table) drawScrollBar(p painter, top vg.Length) {
	const leastLength = 12
	height := top - p.Min.Y - leastLength
	from, to := top-height*vg.Length(t.Extent[0]), top-height*vg.Length(t.Extent[1])-leastLength
	p.line(solid(p.Shade(0.35), 3), pt(p.Max.X-3, from), pt(p.Max.X-3, to))
}
