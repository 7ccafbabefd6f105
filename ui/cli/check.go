package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/model/lesson"
)

// errNotRight is no failure of the command, but has an exit status of its own.
var errNotRight = errors.New("the table is wrong or incomplete")

type checkCommand struct {
	program     Program
	input       *input
	answersPath string
	format      explain.Format
}

func newCheckCommand(p Program) *cobra.Command {
	c := &checkCommand{program: p}
	cmd := &cobra.Command{
		Use:   "check DATA --answers FILE",
		Short: "Say whether a student's table is right, wrong or incomplete, and find the first slip",
	}
	cmd.Flags().StringVar(&c.answersPath, "answers", "",
		"the student's table: a `file` with a row for each step, or - for standard input")
	formatVar(cmd.Flags(), &c.format)
	c.input = addInputFlags(p, cmd)
	cmd.RunE = c.input.thenSave(c.run)
	return cmd
}

func (c *checkCommand) run(cmd *cobra.Command, args []string) error {
	if c.answersPath == "" {
		return i18n.Errorf("name the student's table, as in --answers table.csv")
	}
	doc, err := c.input.openForOneLearner(args)
	if err != nil {
		return err
	}
	result, err := c.checkAnswers(cmd.Context(), doc)
	if err != nil {
		return errAbout(c.answersPath, err)
	}
	err = c.writeResult(cmd.OutOrStdout(), result)
	if err != nil {
		return err
	}
	if !result.Correct {
		return errNotRight
	}
	return nil
}

func (c *checkCommand) checkAnswers(ctx context.Context, doc *lab.Document) (lesson.Result, error) {
	content, err := c.program.load(c.answersPath)
	if err != nil {
		return lesson.Result{}, err
	}
	// The other flags about how a table is written are for DATA alone.
	dialect := dataset.Dialect{Encoding: c.input.dialect.Encoding, Decimal: c.input.dialect.Decimal}
	answers, err := lesson.ReadAnswers(ctx, content, dialect)
	if err != nil {
		return lesson.Result{}, err
	}
	return lesson.Check(ctx, lab.Cursor{Document: doc}, 0, answers)
}

func (c *checkCommand) writeResult(out io.Writer, result lesson.Result) error {
	if c.format == jsonFormat {
		return json.NewEncoder(out).Encode(result)
	}
	_, err := fmt.Fprint(out, result.Working().Text())
	return err
}
