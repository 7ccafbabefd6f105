package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/model/lesson"
	"perceptron-lab/plotting/export"
)

// errNotRight is no failure of the command, but has an exit status of its own.
var errNotRight = errors.New("the table is wrong or incomplete")

func (p Program) check() *cobra.Command {
	cmd := &cobra.Command{Use: "check DATA --answers FILE", Short: "Say whether a student's table is right, wrong or incomplete, and find the first slip"}
	path := cmd.Flags().String("answers", "", "the student's table: a `file` with a row for each step, or - for standard input")
	format := oneOf(cmd, "format", "how to write it", explain.Text, jsonFormat)
	input := p.input(cmd)
	cmd.RunE = input.thenSave(func(cmd *cobra.Command, args []string) error {
		if *path == "" {
			return i18n.Errorf("name the student's table, as in --answers table.csv")
		}
		doc, err := input.single(args)
		if err != nil {
			return err
		}
		result, err := input.mark(doc, *path)
		if err != nil {
			return i18n.Errorf("%s: %w", *path, err)
		}
		if *format == jsonFormat {
			err = json.NewEncoder(cmd.OutOrStdout()).Encode(result)
		} else {
			_, err = fmt.Fprint(cmd.OutOrStdout(), result.Working().Text())
		}
		if err == nil && !result.Correct {
			return errNotRight
		}
		return err
	})
	return cmd
}

func (in *input) mark(doc *lab.Document, path string) (lesson.Result, error) {
	content, err := in.load(path)
	if err != nil {
		return lesson.Result{}, err
	}
	table, err := lesson.ReadAnswers(in.cmd.Context(), content, dataset.Dialect{Encoding: in.dialect.Encoding, Decimal: *in.decimal})
	if err != nil {
		return lesson.Result{}, err
	}
	return lesson.Check(in.cmd.Context(), lab.Cursor{Document: doc}, 0, table)
}

func (p Program) worksheet() *cobra.Command {
	cmd := &cobra.Command{Use: "worksheet -o DIR", Short: "Make different exercises to work by hand, with their answers apart", Args: cobra.NoArgs}
	cmd.Flags().SortFlags = false
	folder := cmd.Flags().StringP("output", "o", "", "the `folder` to fill")
	countText := cmd.Flags().String("count", "1", "the `number` of exercises")
	format := oneOf(cmd, "format", "write only one format", "", explain.Markdown, explain.LaTeX)
	settingFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *folder == "" {
			return i18n.Errorf("name the folder to fill, as in -o week-3")
		}
		count, err := lab.ParseWhole(*countText, 1, lesson.MostExercises)
		if err != nil {
			return i18n.Errorf("%s: %w", "--count", err)
		}
		settings, err := lab.Defaults().With(givenSettings(cmd))
		if err != nil {
			return byFlag(err)
		}
		formats := []explain.Format{*format}
		if *format == "" {
			formats = []explain.Format{explain.Markdown, explain.LaTeX}
		}
		progress, finish := p.progress(i18n.T("Drawing"))
		defer finish()
		err = interruptible(cmd.Context(), func(ctx context.Context) error {
			return export.Worksheets(ctx, *folder, settings, count, formats, progress)
		})
		if err != nil {
			return err
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), i18n.T("Saved as %s", *folder))
		return err
	}
	return cmd
}
