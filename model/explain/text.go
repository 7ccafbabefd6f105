package explain

import (
	"bufio"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// RuleName is what people call a rule.
func RuleName(rule *model.Rule) string { return translate(rule.Title) }

// RuleSummary says in a few words what a rule learns from. It may be empty.
func RuleSummary(rule *model.Rule) string { return translate(rule.Texts.Summary) }

func translate(message model.Message) string { return i18n.Lookup(string(message)) }

// Printable is a user's text on one line, with nothing in it that a terminal or a file format would obey.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text)
}

// DescribeData says what the points are.
func DescribeData(data *model.Data, targets model.Targets) string {
	classes := make([]string, len(data.Classes))
	for class, count := range data.Counts() {
		classes[class] = fmt.Sprintf("%s (%d)", Class(data, targets, class), count)
	}
	features := data.Features
	if len(features) > 12 {
		features = append(features[:3:3], "…", features[len(features)-1])
	}
	return Printable(i18n.T("%s; features %s; classes %s", i18n.N(data.Rows(), "%d point", "%d points"),
		strings.Join(features, ", "), strings.Join(classes, ", ")))
}

// WeightLines writes every unit's weights with their symbols.
func (n Notation) WeightLines(l *model.Learner, w model.Weights) []string {
	lines := make([]string, len(w))
	for unit := range w {
		lines[unit] = n.WeightNames(l, unit) + " = " + n.Numbers(n.Shown(w[unit]))
	}
	return lines
}

// WeightNames lists the symbols of a unit's weights.
func (n Notation) WeightNames(l *model.Learner, unit int) string {
	if l.Width > 5 {
		return fmt.Sprintf("(%s, %s, …, %s)", n.UnitWeight(l, unit, 0), n.UnitWeight(l, unit, 1), n.UnitWeight(l, unit, l.Width-1))
	}
	names := make([]string, l.Width)
	for i := range names {
		names[i] = n.UnitWeight(l, unit, i)
	}
	return "(" + strings.Join(names, ", ") + ")"
}

// WriteText writes a run for a terminal: what was trained, and the trace.
func (n Notation) WriteText(out *bufio.Writer, run *model.Run, granularity Granularity) error {
	l := run.Learner
	fmt.Fprintln(out, DescribeData(l.Data, l.Settings.Targets))
	fmt.Fprintln(out, i18n.T("%s, %s, %s = %s, seed %d", RuleName(l.Settings.Rule), l.Settings.Mode, n.Rate, Exact(l.Rate), l.Settings.Seed))
	if l.Settings.Order.Kind == model.Mixed {
		fmt.Fprintln(out, i18n.T("The order is mixed, so that the classes take turns; --order cyclic takes the rows in turn."))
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
		lines = append(lines, i18n.T("In the pocket:")+" "+strings.Join(n.WeightLines(l, v.Pocket.Weights), "; "))
	}
	_, err := fmt.Fprintln(out, strings.Join(lines, "\n"))
	return err
}

// Text sets a piece of working out for a terminal.
func (w Working) Text() string {
	lines := []string{w.Headline + ".", w.Given}
	for _, line := range w.Lines {
		lines = append(lines, "  "+line.Label+strings.Repeat(" ", max(11-cellsWide(line.Label), 1))+line.Lead()+line.Value)
	}
	lines = slices.DeleteFunc(append(lines, w.Notes...), func(line string) bool { return line == "" })
	for i := range lines {
		lines[i] = Printable(lines[i])
	}
	return strings.Join(lines, "\n") + "\n"
}

// textLayout pads to widths that are known beforehand, as a trace that streams cannot be measured first.
func textLayout(columns []Column) layout {
	widths := make([]int, len(columns))
	for i, c := range columns {
		least := map[Role]int{Counter: 5, Input: 5, Target: 2, Output: 2, Net: 8, Error: 8, Change: 8, Weight: 8}[c.Role]
		widths[i] = max(least, cellsWide(c.Head))
	}
	row := func(cells []string) string {
		var line strings.Builder
		for i, cell := range cells {
			widths[i] = max(widths[i], cellsWide(cell))
			line.WriteString(strings.Repeat(" ", min(i, 1)+widths[i]-cellsWide(cell)) + cell)
		}
		return line.String() + "\n"
	}
	return layout{head: row(heads(columns, Printable)), row: row}
}

// cellsWide counts a terminal's cells, of which a Chinese character takes two.
func cellsWide(text string) (cells int) {
	for _, r := range text {
		if cells++; r >= 0x2e80 && width.LookupRune(r).Kind() == width.EastAsianWide {
			cells++
		}
	}
	return cells
}
