package dataset

import (
	"slices"
	"strings"

	"perceptron-lab/model/i18n"
)

const (
	sampleRows  = 200     // decide the layout
	sampleCells = 800_000 // or so many cells, in a very wide trace
	sampleBytes = 1 << 18 // decide the separator
	headRows    = 8       // are kept for a preview
)

// builder gathers records into a Table.
type builder struct {
	table   *Table
	dialect Dialect
	sample  []record // without their empty cells at the end
	sampled int      // cells in it
	written int      // cells in the last of them, the empty ones too
	layout  *layout  // nil while the sample is being taken
	asides  []int32  // lines that are titles or comments
}

func (b *builder) take(r record) error {
	switch width := filled(r.cells); {
	case width == 0:
		return nil
	case width > b.dialect.maxColumns():
		return i18n.Errorf("line %d has %d columns, but the limit is %d: if each column is a point, transpose it (--transpose)", r.line, width, b.dialect.maxColumns())
	case b.layout != nil:
		return b.add(r)
	}
	b.written = len(r.cells)
	r.cells = r.cells[:filled(r.cells)]
	b.sample = append(b.sample, r.clone())
	b.sampled += len(r.cells)
	if len(b.sample) == sampleRows || b.sampled > sampleCells {
		return b.begin()
	}
	return nil
}

func (b *builder) begin() (err error) {
	if b.layout, err = findLayout(b.sample, b.dialect); err != nil {
		return err
	}
	b.layout.dropLeadingSeparator(b.written)
	b.table.Headed = b.layout.header != nil
	for i := range b.layout.width {
		heading, declared := parseHeading(cellOf(b.layout.header, i))
		c := newColumn(unguarded(strings.Join(strings.Fields(heading), " ")))
		c.declared = declared
		b.table.Columns = append(b.table.Columns, c)
	}
	for i, r := range b.sample {
		if i >= b.layout.body {
			if err := b.add(r); err != nil {
				return err
			}
		} else if r.line != b.layout.headerLine {
			b.asides = append(b.asides, int32(r.line))
		}
	}
	return nil
}

func (b *builder) add(r record) error {
	t, cells := b.table, r.cells[:filled(r.cells)]
	switch {
	case (isComment(cells) && !b.layout.isData(cells)) || slices.Equal(cells, b.layout.header):
		b.asides = append(b.asides, int32(r.line))
		return nil
	case len(cells) > len(t.Columns):
		return i18n.Errorf("line %d has %d cells, but the table has %d columns: put quotation marks around a cell that holds the separator",
			r.line, len(cells), len(t.Columns))
	case len(t.Lines) == MaxRows:
		return i18n.Errorf("it has more rows than the limit of %d", MaxRows)
	}
	if t.Lines = append(t.Lines, int32(r.line)); len(t.Head) < headRows {
		t.Head = append(t.Head, append(slices.Clone(cells), make([]string, len(t.Columns)-len(cells))...))
	}
	for i, c := range t.Columns {
		c.add(cellOf(cells, i), r.line, b.dialect.Decimal)
	}
	return nil
}

func (b *builder) finish() error {
	if b.layout == nil {
		if err := b.begin(); err != nil {
			return err
		}
	}
	t := b.table
	t.nameColumns()
	for _, c := range t.Columns {
		t.decimalCommas = t.decimalCommas || (c.counts[withComma] > 0 && c.Numeric() && c.declared == nil)
	}
	if b.asides != nil {
		slices.Sort(b.asides)
		t.note(i18n.T("Passed over as titles or comments: line %s.", lineList(b.asides)))
	}
	return nil
}
