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

type trainCommand struct {
	program Program
	input   *input
	format  explain.Format
	trace   explain.Granularity // empty unless --trace is given
}

func newTrainCommand(p Program) *cobra.Command {
	c := &trainCommand{program: p}
	cmd := &cobra.Command{Use: "train DATA", Short: "Print the trace of a run and how it ended"}
	formatVar(cmd.Flags(), &c.format, explain.CSV, explain.Markdown, explain.LaTeX)
	choiceVar(cmd.Flags(), &c.trace, "trace",
		"what a row of the trace is (default: steps for a table; else steps of a short run, or none)",
		explain.Steps, explain.Updates, explain.Epochs, explain.None)
	c.input = addInputFlags(p, cmd)
	cmd.RunE = c.input.thenSave(c.run)
	return cmd
}

func (c *trainCommand) run(cmd *cobra.Command, args []string) error {
	doc, err := c.input.openForOneLearner(args)
	if err != nil {
		return err
	}
	learner, err := doc.Learner(0)
	if err != nil {
		return err
	}
	if caution := explain.Caution(doc.Data, learner.Settings.Targets); caution != "" {
		c.program.note(caution)
	}
	run := model.NewRun(learner)
	out := bufio.NewWriter(cmd.OutOrStdout())
	switch c.format {
	case jsonFormat:
		err = explain.WriteJSON(out, run, c.readableTrace(run), doc.Source.Skipped, doc.Source.Label)
	case explain.Text:
		err = c.writeText(cmd.Context(), out, doc, run)
	default:
		notation := doc.Trials[0].Settings.Notation
		err = notation.WriteTable(out, run, cmp.Or(c.trace, explain.Steps), c.format)
	}
	flushErr := out.Flush()
	return cmp.Or(err, flushErr)
}

// readableTrace is the one asked for, or else the steps of a run that a person could read through, or else none.
func (c *trainCommand) readableTrace(run *model.Run) explain.Granularity {
	const maxReadableSteps = 200
	switch {
	case c.trace != "":
		return c.trace
	case run.Has(maxReadableSteps + 1):
		return explain.None
	}
	return explain.Steps
}

func (c *trainCommand) writeText(ctx context.Context, out *bufio.Writer, doc *lab.Document, run *model.Run) error {
	notation := doc.Trials[0].Settings.Notation
	trace := c.readableTrace(run)
	writeColumnsUsed(out, doc)
	err := notation.WriteText(out, run, trace)
	if err != nil {
		return err
	}
	err = writeEnding(ctx, out, doc, run)
	if err != nil {
		return err
	}
	tooLongToList := c.trace == "" && trace == explain.None
	if tooLongToList {
		fmt.Fprintln(out, i18n.T("The run has %d steps: --trace steps, updates or epochs lists them.", run.Length()))
	}
	return nil
}

// writeEnding gives the verdict, its cause, and any flags that would make the run end better.
func writeEnding(ctx context.Context, out *bufio.Writer, doc *lab.Document, run *model.Run) error {
	notation := doc.Trials[0].Settings.Notation
	verdict := run.Finish()
	advised := advice.For(ctx, doc, 0, run.Learner, verdict)
	cause := advised.Reason(notation)
	if advised.HasRemedy() {
		cause += "\n" + advised.Promise(notation, advised.Flags())
	}
	return notation.WriteEnding(out, run.Learner, verdict, cause)
}

// writeColumnsUsed says which of a table's columns are the features and the label.
func writeColumnsUsed(out io.Writer, doc *lab.Document) {
	if doc.Source.Columns != "" {
		fmt.Fprintln(out, explain.Printable(doc.Source.Columns))
	}
}
