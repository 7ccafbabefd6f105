package cli

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/ui/launch"
)

// rootCommand opens the window. It is what runs when no command is named.
type rootCommand struct {
	program       Program
	input         *input
	language      i18n.Language
	leaveToWindow bool
}

func newRootCommand(p Program) *cobra.Command {
	cobra.MousetrapHelpText = "" // a double click on Windows opens the window
	c := &rootCommand{program: p, language: i18n.Current()}
	cmd := &cobra.Command{
		Use:   "perceptron-lab [DATA]",
		Short: "Watch a perceptron or an ADALINE learn, step by step. With no command, open the window.",
		Example: "  perceptron-lab\n" +
			"  perceptron-lab points.csv --rule adaline\n" +
			"  perceptron-lab train --example xor --weights zero --rate 1",
		Version:           p.Version,
		SilenceErrors:     true, // Run reports them, in one line
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
		PersistentPreRun:  func(*cobra.Command, []string) { i18n.SetLanguage(c.language) },
		RunE:              c.run,
	}
	choiceVar(cmd.PersistentFlags(), &c.language, "language", "of messages and figures, if not the system's",
		i18n.Languages()...)
	c.input = addInputFlags(p, cmd)
	cmd.Flags().BoolVar(&c.leaveToWindow, "open", false,
		"leave DATA to the window, which shows a preview or what is wrong with it")
	cmd.SetFlagErrorFunc(pointToHelp)
	cmd.AddCommand(
		newTrainCommand(p),
		newAnalyzeCommand(p),
		newPlotCommand(p),
		newCheckCommand(p),
		newWorksheetCommand(p),
		newExamplesCommand(),
	)
	return cmd
}

func pointToHelp(cmd *cobra.Command, err error) error {
	return i18n.Errorf("%w; `%s --help` lists the flags", err, cmd.CommandPath())
}

func (c *rootCommand) run(cmd *cobra.Command, args []string) error {
	options := launch.Options{
		LanguageChosen: cmd.Flags().Changed("language"),
		SaveAs:         c.input.savePath,
	}
	hasData := len(args) == 1
	hasSettings := hasInputFlags(cmd.Flags())
	switch {
	case c.leaveToWindow && hasSettings:
		return i18n.Errorf("--open takes no settings")
	case c.leaveToWindow && hasData:
		options.Path = args[0]
	case hasData || hasSettings:
		file, err := c.input.openOrExample(args, lab.Examples()[0].Name)
		if err != nil {
			return err
		}
		options.File = file
		options.Unsaved = c.input.unsaved
	}
	return c.program.Window(options)
}

// hasInputFlags reports whether any flag was given that chooses the data or the settings.
func hasInputFlags(flags *pflag.FlagSet) bool {
	found := false
	flags.Visit(func(given *pflag.Flag) {
		if given.Name != "language" && given.Name != "open" {
			found = true
		}
	})
	return found
}
