package explain

import (
	"bufio"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// WriteText writes a run for a terminal: what was trained, and the trace.
func (n Notation) WriteText(out *bufio.Writer, run *model.Run, granularity Granularity) error {
	l := run.Learner
	fmt.Fprintln(out, DescribeData(l.Data, l.Settings.Targets))
	fmt.Fprintln(out, i18n.T("%s, %s, %s = %s, seed %d",
		RuleName(l.Settings.Rule), l.Settings.Mode, n.Rate, Exact(l.Rate), l.Settings.Seed))
	if l.Settings.Order.Kind == model.Mixed {
		fmt.Fprintln(out, i18n.T("The order is mixed, so that the classes take turns; "+
			"--order cyclic takes the rows in turn."))
	}
	if l.FeatureMap.Mean != nil {
		fmt.Fprintln(out, i18n.T("The network sees standardised inputs; --no-standardize turns that off."))
	}
	fmt.Fprintln(out)
	if granularity != None {
		if err := n.WriteTable(out, run, granularity, Text); err != nil {
			return err
		}
		fmt.Fprintln(out)
	}
	return nil
}

// WriteEnding writes how a run ended, for a terminal. The cause is as for Ending.
func (n Notation) WriteEnding(out *bufio.Writer, l *model.Learner, v *model.Verdict, cause string) error {
	end := n.Ending(l, v, cause)
	lines := append([]string{i18n.T("%s.", end.Headline), end.Detail}, n.WeightLines(l, v.Weights)...)
	if equation, derivation := n.Equation(l, v.Weights); equation != "" {
		lines = append(lines, equation+"    "+derivation)
	}
	if l.Settings.Pocket {
		lines = append(lines, i18n.T("In the pocket:")+" "+n.WeightsText(l, v.Pocket.Weights))
	}
	_, err := fmt.Fprintln(out, strings.Join(lines, "\n"))
	return err
}

// Text sets a piece of working out for a terminal.
func (w Working) Text() string {
	lines := []string{w.Headline + ".", w.Given}
	for _, line := range w.Lines {
		const labelWidth = 11
		padding := strings.Repeat(" ", max(labelWidth-cellsWide(line.Label), 1))
		lines = append(lines, "  "+line.Label+padding+line.BeforeValue()+line.Value)
	}
	lines = slices.DeleteFunc(append(lines, w.Notes...), func(line string) bool { return line == "" })
	for i := range lines {
		lines[i] = Printable(lines[i])
	}
	return strings.Join(lines, "\n") + "\n"
}

var leastWidths = map[Role]int{Counter: 5, Input: 5, Target: 2, Output: 2, Net: 8, Error: 8, Change: 8, Weight: 8}

// textLayout pads to widths that are known beforehand, as a trace that streams cannot be measured first.
func textLayout(columns []Column) layout {
	widths := make([]int, len(columns))
	for i, c := range columns {
		widths[i] = max(leastWidths[c.Role], c.leastWidth, cellsWide(c.Head))
	}
	row := func(cells []string) string {
		var line strings.Builder
		for i, cell := range cells {
			widths[i] = max(widths[i], cellsWide(cell))
			if i > 0 {
				line.WriteString(" ")
			}
			line.WriteString(strings.Repeat(" ", widths[i]-cellsWide(cell)) + cell)
		}
		return line.String() + "\n"
	}
	return layout{head: row(heads(columns, Printable)), row: row}
}

// cellsWide counts a terminal's cells, of which a Chinese character takes two.
func cellsWide(text string) (cells int) {
	for _, r := range text {
		cells++
		if r >= 0x2e80 && width.LookupRune(r).Kind() == width.EastAsianWide {
			cells++
		}
	}
	return cells
}
