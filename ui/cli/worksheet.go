package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/model/lesson"
	"perceptron-lab/plotting/export"
)

var worksheetFormats = []explain.Format{explain.Markdown, explain.LaTeX}

type worksheetCommand struct {
	program Program
	folder  string
	count   string         // as typed, as pflag's message for a bad number is not for students
	format  explain.Format // empty for all
}

func newWorksheetCommand(p Program) *cobra.Command {
	c := &worksheetCommand{program: p}
	cmd := &cobra.Command{
		Use:   "worksheet -o DIR",
		Short: "Make different exercises to work by hand, with their answers apart",
		Args:  cobra.NoArgs,
		RunE:  c.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVarP(&c.folder, "output", "o", "", "the `folder` to fill")
	flags.StringVar(&c.count, "count", "1", "the `number` of exercises")
	choiceVar(flags, &c.format, "format", "write only one format", worksheetFormats...)
	addSettingFlags(flags)
	return cmd
}

func (c *worksheetCommand) run(cmd *cobra.Command, _ []string) error {
	if c.folder == "" {
		return i18n.Errorf("name the folder to fill, as in -o week-3")
	}
	count, err := lab.ParseWhole(c.count, 1, lesson.MostExercises)
	if err != nil {
		return errAbout("--count", err)
	}
	settings, err := lab.Defaults().With(givenSettings(cmd.Flags()))
	if err != nil {
		return withFlagName(err)
	}
	formats := worksheetFormats
	if c.format != "" {
		formats = []explain.Format{c.format}
	}
	progress, clearProgress := c.program.showProgress(i18n.T("Drawing"))
	defer clearProgress()
	err = interruptible(cmd.Context(), func(ctx context.Context) error {
		return export.Worksheets(ctx, c.folder, settings, count, formats, progress)
	})
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(cmd.OutOrStdout(), i18n.T("Saved as %s", c.folder))
	return err
}
