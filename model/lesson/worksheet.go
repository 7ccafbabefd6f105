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

// markup is how a format sets each part of a worksheet. All but the text are templates.
type markup struct {
	begin, end, heading, paragraph, figure string
	text                                   func(string) string
	textWidth                              float64 // in points
}

func markupOf(format explain.Format, wide bool) markup {
	if format == explain.Markdown {
		return markup{"# %s\n\n", "", "## %s\n\n", "%s\n\n", "![](%s)\n\n", explain.EscapeMarkdown, 0}
	}
	class := "article"
	if i18n.Current() == i18n.Chinese {
		class = "ctexart" // compiled with XeLaTeX
	}
	page, textWidth := "margin=2cm", 480.0
	if wide {
		page, textWidth = "margin=1.5cm,landscape", 755
	}
	return markup{
		"\\documentclass[a4paper]{" + class + "}\n\\usepackage[" + page + "]{geometry}\n\\usepackage{graphicx}\n" +
			"\\setlength{\\parindent}{0pt}\\setlength{\\parskip}{5pt}\\renewcommand{\\arraystretch}{1.4}\n" +
			"\\newcommand{\\sheet}{%s}\n\\begin{document}\n", "\\end{document}\n",
		"\\clearpage\\section*{\\sheet: %s}\n", "%s\n\n", "\\includegraphics[height=0.36\\textheight]{%s}\n\n", explain.EscapeLaTeX, textWidth,
	}
}

// FileName is the name, without its extension, of an exercise's files.
func FileName(i int, key bool) string {
	if key {
		return fmt.Sprintf("answer-%02d", i+1)
	}
	return fmt.Sprintf("exercise-%02d", i+1)
}

// WriteSheet writes the questions, or with key their answers, as Markdown or LaTeX. Each names a figure that is to stand beside the file.
func WriteSheet(out *bufio.Writer, exercises []*lab.Document, format explain.Format, key bool) error {
	units, width := exercises[0].Trials[0].Settings.Shape(exercises[0].Data)
	m, title := markupOf(format, units*width > 3), i18n.T("Worksheet")
	if key {
		title = i18n.T("Answers")
	}
	fmt.Fprintf(out, m.begin, m.text(title))
	for i, doc := range exercises {
		l, err := doc.Learner(0)
		if err != nil {
			return err
		}
		n, run := doc.Trials[0].Settings.Notation, model.NewRun(l)
		fmt.Fprintf(out, m.heading, m.text(doc.Source.Title))
		paragraphs := question(n, l)
		if key {
			paragraphs = answer(n, l, run.Finish())
		}
		for _, paragraph := range paragraphs {
			fmt.Fprintf(out, m.paragraph, m.text(paragraph))
		}
		fmt.Fprintf(out, m.figure, FileName(i, key)+".png")
		if key {
			err = n.WriteTableAcross(out, run, explain.Steps, format, m.textWidth)
		} else {
			err = n.WriteBlankTable(out, run, l.StepsIn(l.Settings.EpochLimit()), format, m.textWidth)
		}
		if err != nil {
			return err
		}
		out.WriteString("\n")
	}
	_, err := out.WriteString(m.end)
	return err
}

func question(n explain.Notation, l *model.Learner) []string {
	var points, rule []string
	for row := range l.Data.Rows() {
		points = append(points, fmt.Sprintf("%s: %s = %s, %s = %s", i18n.T("Point %d", row+1), n.Input, n.Numbers(l.Data.Row(row)), n.Target, explain.Level(l.Settings.Targets, l.Target(0, row))))
	}
	for _, line := range n.Formulas(l) {
		rule = append(rule, line.Formula)
	}
	rates := n.Rate + " = " + explain.Exact(l.Rate)
	if l.BiasRate != 0 && (l.BiasRate != l.Rate || n.BiasRate == "β") {
		rates += ", " + n.BiasRate + " = " + explain.Exact(l.BiasRate)
	}
	if n.Bias == explain.AsWeight {
		rates += ", " + n.Input + "₀ = 1"
	}
	until := i18n.T("Stop after the first epoch in which every point is right; you may not need every row.")
	if rule := l.Settings.Rule; rule.Loss != model.NoLoss || rule.Feedback == model.NoFeedback {
		until = i18n.N(l.Settings.EpochLimit(), "Work %d epoch.", "Work %d epochs.") + " " + i18n.T("Round to %d decimals.", max(n.Decimals.Value, decimalsFor(l)))
	}
	return append(points,
		i18n.T("Rule (%s): %s.", explain.RuleName(l.Settings.Rule), strings.Join(rule, "; ")),
		i18n.T("Start from %s, with %s.", strings.Join(n.WeightLines(l, l.Weights), "; "), rates),
		i18n.T("Present the points in turn, and fill in a row for each step.")+" "+until+" "+i18n.T("Then draw the final line in the figure."),
	)
}

func answer(n explain.Notation, l *model.Learner, v *model.Verdict) []string {
	equation, _ := n.Caption(l, v.Weights)
	return []string{
		i18n.T("It ends at %s, in epoch %d, after %d updates.", strings.Join(n.WeightLines(l, v.Weights), "; "), v.Epochs, v.Updates),
		i18n.T("The boundary: %s.", equation),
	}
}
