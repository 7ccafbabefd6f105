package cli

import (
	"cmp"
	"context"
	"math"
	"strconv"

	"github.com/spf13/cobra"

	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/export"
	"perceptron-lab/plotting/views"
)

func (p Program) plot() *cobra.Command {
	cmd := &cobra.Command{Use: "plot DATA -o FILE", Short: "Draw a step as .png, .svg or .pdf, or the run as .gif"}
	flags := cmd.Flags()
	path := flags.StringP("output", "o", "", "the `file` to write")
	kind := oneOf(cmd, "picture", "what to draw", views.IDs()...)
	step := flags.String("step", "", "the step to draw, from 0, or end (default: where a lab file stands, or else the end)")
	sizeText := flags.String("size", "800x600", "in pixels, or points for .svg and .pdf")
	frames := flags.String("frames", strconv.Itoa(export.UsualFrames), "the greatest `number` of frames in a .gif")
	dark := flags.Bool("dark", false, "use the dark theme")
	input := p.input(cmd)
	cmd.RunE = input.thenSave(func(cmd *cobra.Command, args []string) error {
		if *path == "" {
			return i18n.Errorf("name the file to write, as in -o figure.png")
		}
		job := export.Job{View: *kind, Theme: map[bool]*plotting.Theme{false: plotting.Light, true: plotting.Dark}[*dark]}
		var err error
		if job.Size, err = export.ParseSize(*sizeText); err != nil {
			return i18n.Errorf("%s: %w", "--size", err)
		}
		if job.Frames, err = lab.ParseWhole(*frames, 2, export.MostFrames); err != nil {
			return i18n.Errorf("%s: %w", "--frames", err)
		}
		file, err := input.open(args, "")
		if err != nil {
			return err
		}
		if !flags.Changed("picture") && views.OpensOnInputs(file.Data, file.View) {
			job.View = views.Inputs
		}
		if job.Step, err = chooseStep(*step, file); err != nil {
			return err
		}
		scene, err := export.NewScene(file)
		if err != nil {
			return err
		}
		progress, finish := p.progress(i18n.T("Drawing"))
		defer finish()
		err = interruptible(cmd.Context(), func(ctx context.Context) error { return scene.Save(ctx, *path, job, progress) })
		if err != nil {
			return err
		}
		if length := scene.Length(); job.Step > length && job.Step != math.MaxInt {
			p.note(i18n.T("The run ends at step %d, so that is the one drawn.", length))
		}
		return nil
	})
	return cmd
}

func chooseStep(text string, file *lab.File) (int, error) {
	if text == "" && file.Path != "" && file.Step > 0 {
		return file.Step, nil
	}
	step, err := lab.ParseStep(cmp.Or(text, "end"))
	if err != nil {
		return 0, i18n.Errorf("%s: %w", "--step", err)
	}
	return step, nil
}
