package dataset

import (
	"slices"
	"strconv"
	"strings"

	"perceptron-lab/assets/words"
)

const (
	sampleRows = 200 // decide the layout
	headRows   = 8   // are kept for a preview
)

// builder gathers records into a Table.
type builder struct {
	table   *Table
	dialect Dialect
	sample  []record
	layout  *layout // nil while the sample is being taken
	asides  []int32 // lines that are titles or comments
}

func (b *builder) take(r record) error {
	switch width := filled(r.cells); {
	case width == 0:
		return nil
	case width > MaxColumns:
		return words.Errorf("line %d has %d columns, but the limit is %d", r.line, width, MaxColumns)
	case b.layout != nil:
		return b.add(r)
	}
	if b.sample = append(b.sample, record{r.line, slices.Clone(r.cells[:filled(r.cells)])}); len(b.sample) == sampleRows {
		return b.begin()
	}
	return nil
}

func (b *builder) begin() (err error) {
	if b.layout, err = findLayout(b.sample, b.dialect); err != nil {
		return err
	}
	b.table.Headed = b.layout.header != nil
	for i := range b.layout.width {
		c := &Column{index: map[string]uint16{}, strays: map[int32]string{}}
		c.heading = strings.Join(strings.Fields(cellOf(b.layout.header, i)), " ")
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
		return words.Errorf("line %d has %d cells, but the table has %d columns: put quotation marks around a cell that holds the separator",
			r.line, len(cells), len(t.Columns))
	case len(t.Lines) == MaxRows:
		return words.Errorf("it has more rows than the limit of %d", MaxRows)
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
	t, taken := b.table, map[string]bool{}
	for i, c := range t.Columns {
		if c.Name = c.heading; c.Name == "" {
			c.Name = strconv.Itoa(i + 1)
		}
		for taken[c.Name] {
			c.Name += " (" + strconv.Itoa(i+1) + ")"
		}
		taken[c.Name] = true
		t.decimalCommas = t.decimalCommas || (c.counts[withComma] > 0 && c.Numeric())
	}
	if b.asides != nil {
		t.note(words.T("Passed over as titles or comments: line %s.", lineList(b.asides)))
	}
	return nil
}
