package cli

import (
	"cmp"
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/export"
	"perceptron-lab/plotting/views"
)

type plotCommand struct {
	program Program
	input   *input
	path    string
	view    views.ID
	dark    bool

	// These are kept as typed, as pflag's message for a bad number is not for students.
	step   string
	size   string
	frames string
}

func newPlotCommand(p Program) *cobra.Command {
	c := &plotCommand{program: p, view: views.Plane}
	cmd := &cobra.Command{Use: "plot DATA -o FILE", Short: "Draw a step as .png, .svg or .pdf, or the run as .gif"}
	flags := cmd.Flags()
	flags.StringVarP(&c.path, "output", "o", "", "the `file` to write")
	choiceVar(flags, &c.view, "picture", "what to draw", views.IDs()...)
	flags.StringVar(&c.step, "step", "",
		"the step to draw, from 0, or end (default: where a lab file stands, or else the end)")
	flags.StringVar(&c.size, "size", "800x600", "in pixels, or points for .svg and .pdf")
	flags.StringVar(&c.frames, "frames", strconv.Itoa(export.UsualFrames), "the greatest `number` of frames in a .gif")
	flags.BoolVar(&c.dark, "dark", false, "use the dark theme")
	c.input = addInputFlags(p, cmd)
	cmd.RunE = c.input.thenSave(c.run)
	return cmd
}

func (c *plotCommand) run(cmd *cobra.Command, args []string) error {
	if c.path == "" {
		return i18n.Errorf("name the file to write, as in -o figure.png")
	}
	job, err := c.jobFromFlags()
	if err != nil {
		return err
	}
	file, err := c.input.open(args)
	if err != nil {
		return err
	}
	if !cmd.Flags().Changed("picture") && views.OpensOnInputs(file.Data, file.View) {
		job.View = views.Inputs
	}
	job.Step, err = c.stepToDraw(file)
	if err != nil {
		return err
	}
	return c.draw(cmd.Context(), file, job)
}

// jobFromFlags settles all that does not depend on the data, so that a mistake is found before the data is read.
func (c *plotCommand) jobFromFlags() (export.Job, error) {
	size, err := export.ParseSize(c.size)
	if err != nil {
		return export.Job{}, errAbout("--size", err)
	}
	frames, err := lab.ParseWhole(c.frames, 2, export.MostFrames)
	if err != nil {
		return export.Job{}, errAbout("--frames", err)
	}
	theme := plotting.Light
	if c.dark {
		theme = plotting.Dark
	}
	return export.Job{View: c.view, Theme: theme, Size: size, Frames: frames}, nil
}

func (c *plotCommand) stepToDraw(file *lab.File) (int, error) {
	hasSavedStep := file.Path != "" && file.Step > 0
	if c.step == "" && hasSavedStep {
		return file.Step, nil
	}
	step, err := lab.ParseStep(cmp.Or(c.step, "end"))
	if err != nil {
		return 0, errAbout("--step", err)
	}
	return step, nil
}

func (c *plotCommand) draw(ctx context.Context, file *lab.File, job export.Job) error {
	scene, err := export.NewScene(file)
	if err != nil {
		return err
	}
	progress, clearProgress := c.program.showProgress(i18n.T("Drawing"))
	defer clearProgress()
	err = interruptible(ctx, func(ctx context.Context) error {
		return scene.Save(ctx, c.path, job, progress)
	})
	if err != nil {
		return err
	}
	if length := scene.Length(); job.Step > length && job.Step != lab.EndOfRun {
		c.program.note(i18n.T("The run ends at step %d, so that is the one drawn.", length))
	}
	return nil
}
