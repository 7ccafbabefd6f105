package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"perceptron-lab/model"
	"perceptron-lab/model/advice"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

const jsonFormat explain.Format = "json"

func (p Program) train() *cobra.Command {
	cmd := &cobra.Command{Use: "train DATA", Short: "Print the trace of a run and how it ended"}
	format := oneOf(cmd, "format", "how to write it", explain.Text, jsonFormat, explain.CSV, explain.Markdown, explain.LaTeX)
	granularity := oneOf(cmd, "trace", "what a row of the trace is (default: steps for a table; else steps of a short run, or none)",
		"", explain.Steps, explain.Updates, explain.Epochs, explain.None)
	input := p.input(cmd)
	cmd.RunE = input.thenSave(func(cmd *cobra.Command, args []string) error {
		doc, err := input.single(args)
		if err != nil {
			return err
		}
		learner, err := doc.Learner(0)
		if err != nil {
			return err
		}
		if caution := explain.Caution(doc.Data, learner.Settings.Targets); caution != "" {
			p.note(caution)
		}
		run, notation, out := model.NewRun(learner), doc.Trials[0].Settings.Notation, bufio.NewWriter(cmd.OutOrStdout())
		if *granularity == "" && (*format == jsonFormat || *format == explain.Text) {
			*granularity = shortTrace(run)
		}
		switch *format {
		case jsonFormat:
			err = explain.WriteJSON(out, run, *granularity, doc.Source.Skipped, doc.Source.Label)
		case explain.Text:
			describeColumns(out, doc)
			err = notation.WriteText(out, run, *granularity)
			if err == nil {
				err = writeEnding(cmd.Context(), out, doc, run)
			}
			if *granularity == explain.None && !cmd.Flags().Changed("trace") {
				fmt.Fprintln(out, i18n.T("The run has %d steps: --trace steps, updates or epochs lists them.", run.Length()))
			}
		default:
			err = notation.WriteTable(out, run, cmp.Or(*granularity, explain.Steps), *format)
		}
		return cmp.Or(err, out.Flush())
	})
	return cmd
}

func writeEnding(ctx context.Context, out *bufio.Writer, doc *lab.Document, run *model.Run) error {
	notation, verdict := doc.Trials[0].Settings.Notation, run.Finish()
	advised := advice.For(ctx, doc, 0, run.Learner, verdict)
	cause := advised.Reason(notation)
	if advised.HasRemedy() {
		cause += "\n" + advised.Promise(notation, advised.Flags())
	}
	return notation.WriteEnding(out, run.Learner, verdict, cause)
}

func describeColumns(out io.Writer, doc *lab.Document) {
	if doc.Source.Columns != "" {
		fmt.Fprintln(out, explain.Printable(doc.Source.Columns))
	}
}

// shortTrace shows every step only of a run that a person could read through.
func shortTrace(run *model.Run) explain.Granularity {
	const readable = 200
	if run.Has(readable + 1) {
		return explain.None
	}
	return explain.Steps
}
