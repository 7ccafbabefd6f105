package explain

import (
	"bufio"
	"slices"

	"perceptron-lab/model"
)

// Format is a way of writing a table.
type Format string

// The formats. CSV and TSV are for programs: fixed headings and unrounded numbers.
const (
	Text     Format = "text"
	CSV      Format = "csv"
	TSV      Format = "tsv"
	Markdown Format = "markdown"
	LaTeX    Format = "latex"
)

// layout is a format's punctuation.
type layout struct {
	head string
	row  func(cells []string) string
	end  func() string // gives any rows that were held back; may be nil
}

func (l layout) finish(out *bufio.Writer) (err error) {
	if l.end != nil {
		_, err = out.WriteString(l.end())
	}
	return err
}

func (f Format) layout(columns []Column, textWidth float64) layout {
	switch f {
	case CSV:
		return separatedLayout(columns, ',')
	case TSV:
		return separatedLayout(columns, '\t')
	case Markdown:
		return markdownLayout(columns)
	case LaTeX:
		return latexLayout(columns, textWidth, false)
	}
	return textLayout(columns)
}

func heads(columns []Column, escape func(string) string) []string {
	all := make([]string, len(columns))
	for i, c := range columns {
		all[i] = escape(c.Head)
	}
	return all
}

// WriteTable writes a run's trace as it trains.
func (n Notation) WriteTable(out *bufio.Writer, run *model.Run, granularity Granularity, format Format) error {
	return n.WriteTableAcross(out, run, granularity, format, articleWidth)
}

// WriteTableAcross is WriteTable for a page whose text is so many points wide.
func (n Notation) WriteTableAcross(
	out *bufio.Writer, run *model.Run, granularity Granularity, format Format, textWidth float64,
) error {
	columns := n.Columns(run.Learner, granularity)
	forPrograms := format == CSV || format == TSV
	if forPrograms {
		columns = slices.DeleteFunc(columns, func(c Column) bool { return c.Key == "" })
	}
	layout := format.layout(columns, textWidth)
	cells := make([]string, len(columns))
	write := func(e *Entry) error {
		for i := range columns {
			if forPrograms {
				v, _ := columns[i].Value(e)
				cells[i] = Plain(Clean(v))
			} else {
				cells[i] = columns[i].Cell(e)
			}
		}
		_, err := out.WriteString(layout.row(cells))
		return err
	}
	out.WriteString(layout.head)
	if !forPrograms {
		start := granularity.Entry(run, 0)
		if err := write(&start); err != nil {
			return err
		}
	}
	for entry := range granularity.Trace(run) {
		if err := write(&entry); err != nil {
			return err
		}
	}
	return layout.finish(out)
}

// WriteBlankTable writes the table to be filled in: the start, and then
// rows that have only their steps and points.
func (n Notation) WriteBlankTable(
	out *bufio.Writer, run *model.Run, rows int, format Format, textWidth float64,
) error {
	columns := n.Columns(run.Learner, Steps)
	if run.Units > 1 { // the boxes would be too narrow to write in
		columns = slices.DeleteFunc(columns, func(c Column) bool { return c.Role == Change })
	}
	layout := format.layout(columns, textWidth)
	if format == LaTeX {
		layout = latexLayout(columns, textWidth, true)
	}
	out.WriteString(layout.head)
	for number := range rows + 1 {
		entry := Steps.Entry(run, 0)
		if number > 0 {
			done := number - 1
			entry.Step = model.Step{Number: number, Epoch: run.EpochsIn(done) + 1, Row: done % run.Data.Rows()}
		}
		cells := make([]string, len(columns))
		for i, c := range columns {
			if number == 0 || c.Role <= Position {
				cells[i] = c.Cell(&entry)
			}
		}
		out.WriteString(layout.row(cells))
	}
	return layout.finish(out)
}
