package dataset

import (
	"slices"

	"perceptron-lab/model/i18n"
)

const (
	sampleRows  = 200     // how many records decide the layout
	sampleCells = 800_000 // or fewer records, if they have so many cells, as in a very wide trace
	headRows    = 8       // how many are kept as text for a preview
)

// builder gathers records into a Table. It holds back the first ones as a sample, finds the layout from those,
// and from then on adds each record to the columns as it comes.
type builder struct {
	table   *Table
	dialect Dialect
	layout  *layout // nil while the sample is being taken

	sample        []record // without the empty cells at their ends
	cellsInSample int
	lastFullWidth int // of the sample's last record, with its empty cells

	titleLines []int32 // the titles and comments that were passed over
}

func (b *builder) build(records recordSource) error {
	err := records(func(r record, _ float64) error { return b.addRecord(r) })
	if err != nil {
		return err
	}
	if b.layout == nil { // the whole file fitted in the sample
		err = b.startTable()
		if err != nil {
			return err
		}
	}
	b.finishTable()
	return nil
}

func (b *builder) addRecord(r record) error {
	width := filledWidth(r.cells)
	if width == 0 {
		return nil
	}
	if width > b.dialect.maxColumns() {
		return i18n.Errorf("line %d has %d columns, but the limit is %d: "+
			"if each column is a point, transpose it (--transpose)", r.line, width, b.dialect.maxColumns())
	}
	trimmed := record{line: r.line, cells: r.cells[:width]}
	if b.layout != nil {
		return b.addRow(trimmed)
	}
	b.sample = append(b.sample, trimmed.clone())
	b.cellsInSample += width
	b.lastFullWidth = len(r.cells)
	if len(b.sample) == sampleRows || b.cellsInSample > sampleCells {
		return b.startTable()
	}
	return nil
}

// startTable finds the layout, makes the columns, and adds the sample's rows to them.
func (b *builder) startTable() error {
	layout, err := findLayout(b.sample, b.dialect)
	if err != nil {
		return err
	}
	layout.dropLeadingSeparator(b.lastFullWidth)
	b.layout = layout

	b.table.Headed = layout.header != nil
	for i := range layout.width {
		heading, classes := parseHeading(cellAt(layout.header, i))
		column := newColumn(unescapeFormula(collapseSpaces(heading)))
		column.declaredClasses = classes
		b.table.Columns = append(b.table.Columns, column)
	}
	for _, r := range b.sample[:layout.firstRow] {
		if r.line != layout.headerLine {
			b.passOver(r)
		}
	}
	for _, r := range b.sample[layout.firstRow:] {
		err := b.addRow(r)
		if err != nil {
			return err
		}
	}
	return nil
}

// addRow takes a record from under the header, which has no empty cells at its end.
func (b *builder) addRow(r record) error {
	table := b.table
	width := len(table.Columns)
	repeatsHeader := slices.Equal(r.cells, b.layout.header)
	switch {
	case repeatsHeader || (isComment(r.cells) && !b.layout.isData(r.cells)):
		b.passOver(r)
		return nil
	case len(r.cells) > width:
		return i18n.Errorf("line %d has %d cells, but the table has %d columns: "+
			"put quotation marks around a cell that holds the separator", r.line, len(r.cells), width)
	case len(table.Lines) == MaxRows:
		return i18n.Errorf("it has more rows than the limit of %d", MaxRows)
	}
	table.Lines = append(table.Lines, int32(r.line))
	if len(table.Head) < headRows {
		padded := make([]string, width)
		copy(padded, r.cells)
		table.Head = append(table.Head, padded)
	}
	for i, column := range table.Columns {
		column.add(cellAt(r.cells, i), r.line, b.dialect.Decimal)
	}
	return nil
}

func (b *builder) passOver(r record) { b.titleLines = append(b.titleLines, int32(r.line)) }

func (b *builder) finishTable() {
	table := b.table
	table.nameColumns()
	table.hasDecimalCommas = slices.ContainsFunc(table.Columns, func(c *Column) bool {
		return c.countOf[commaDecimal] > 0 && c.Numeric() && c.declaredClasses == nil
	})
	if b.titleLines != nil {
		slices.Sort(b.titleLines)
		table.note(i18n.T("Passed over as titles or comments: line %s.", listLines(b.titleLines)))
	}
}
