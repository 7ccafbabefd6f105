package lesson

import (
	"bufio"
	"fmt"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// FileName is the name, without its extension, of an exercise's files. With key it is that of the answer's.
func FileName(i int, key bool) string {
	if key {
		return fmt.Sprintf("answer-%02d", i+1)
	}
	return fmt.Sprintf("exercise-%02d", i+1)
}

// WriteSheet writes the questions, or with key their answers, as Markdown or LaTeX.
// Each names a figure that is to stand beside the file.
func WriteSheet(out *bufio.Writer, exercises []*lab.Document, format explain.Format, key bool) error {
	s := sheet{out: out, format: format, markup: markdownMarkup, isKey: key}
	if format != explain.Markdown {
		const mostWeightsUpright = 3
		units, width := exercises[0].Trials[0].Settings.Shape(exercises[0].Data)
		s.markup = latexMarkup(units*width > mostWeightsUpright)
	}
	title := i18n.T("Worksheet")
	if key {
		title = i18n.T("Answers")
	}
	fmt.Fprintf(out, s.begin, s.escape(title))
	for i, doc := range exercises {
		if err := s.writeExercise(i, doc); err != nil {
			return err
		}
		out.WriteString("\n")
	}
	_, err := out.WriteString(s.end)
	return err
}

// sheet is a worksheet, or its answer key, that is being written.
type sheet struct {
	out    *bufio.Writer
	format explain.Format
	markup
	isKey bool
}

func (s sheet) writeExercise(i int, doc *lab.Document) error {
	l, err := doc.Learner(0)
	if err != nil {
		return err
	}
	n := doc.Trials[0].Settings.Notation
	run := model.NewRun(l)
	if s.isKey {
		s.writeAboveTable(i, doc.Source.Title, answer(n, l, run.Finish()))
		return n.WriteTableAcross(s.out, run, explain.Steps, s.format, s.textWidth)
	}
	s.writeAboveTable(i, doc.Source.Title, question(n, l))
	rows := l.StepsIn(l.Settings.EpochLimit()) // the run's own length would give the answer away
	return n.WriteBlankTable(s.out, run, rows, s.format, s.textWidth)
}

func (s sheet) writeAboveTable(i int, title string, paragraphs []string) {
	fmt.Fprintf(s.out, s.heading, s.escape(title))
	for _, paragraph := range paragraphs {
		fmt.Fprintf(s.out, s.paragraph, s.escape(paragraph))
	}
	fmt.Fprintf(s.out, s.figure, FileName(i, s.isKey)+".png")
}

// question is the paragraphs that set an exercise.
func question(n explain.Notation, l *model.Learner) (paragraphs []string) {
	for row := range l.Data.Rows() {
		name := i18n.T("Point %d", row+1)
		point := n.Numbers(l.Data.Row(row))
		target := explain.Level(l.Settings.Targets, l.Target(0, row))
		paragraphs = append(paragraphs, fmt.Sprintf("%s: %s = %s, %s = %s", name, n.Input, point, n.Target, target))
	}
	task := []string{
		i18n.T("Present the points in turn, and fill in a row for each step."),
		whenToStop(n, l),
		i18n.T("Then draw the final line in the figure."),
	}
	return append(paragraphs,
		ruleText(n, l),
		i18n.T("Start from %s, with %s.", n.WeightsText(l, l.Weights), constantsText(n, l)),
		strings.Join(task, " "),
	)
}

// ruleText names the rule and gives its formulas.
func ruleText(n explain.Notation, l *model.Learner) string {
	var formulas []string
	for _, line := range n.Formulas(l) {
		formulas = append(formulas, line.Formula)
	}
	return i18n.T("Rule (%s): %s.", explain.RuleName(l.Settings.Rule), strings.Join(formulas, "; "))
}

// constantsText gives the rates, and x₀ where the book has it.
func constantsText(n explain.Notation, l *model.Learner) string {
	text := n.Rate + " = " + explain.Exact(l.Rate)
	bookAlwaysGivesIt := n.BiasRate == "β"
	if l.BiasRate != 0 && (l.BiasRate != l.Rate || bookAlwaysGivesIt) {
		text += ", " + n.BiasRate + " = " + explain.Exact(l.BiasRate)
	}
	if n.Bias == explain.AsWeight {
		text += ", " + n.Input + "₀ = 1"
	}
	return text
}

func whenToStop(n explain.Notation, l *model.Learner) string {
	if !worksEveryEpoch(l.Settings.Rule) {
		return i18n.T("Stop after the first epoch in which every point is right; you may not need every row.")
	}
	epochs := i18n.N(l.Settings.EpochLimit(), "Work %d epoch.", "Work %d epochs.")
	return epochs + " " + i18n.T("Round to %d decimals.", max(n.Decimals.Value, decimalsFor(l)))
}

// answer is the paragraphs that stand above an exercise's table in the key.
func answer(n explain.Notation, l *model.Learner, v *model.Verdict) []string {
	equation, _ := n.Caption(l, v.Weights)
	return []string{
		i18n.T("It ends at %s, in epoch %d, after %d updates.", n.WeightsText(l, v.Weights), v.Epochs, v.Updates),
		i18n.T("The boundary: %s.", equation),
	}
}
