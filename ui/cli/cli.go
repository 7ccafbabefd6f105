// Package cli is the command line.
package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/ui/launch"
)

// Program is what the commands need from outside.
type Program struct {
	In       io.Reader
	Out, Err io.Writer
	Version  string
	Window   func(launch.Options) error // returns when it is closed
}

// Exit statuses.
const (
	done     = 0
	notRight = 1
	badInput = 2

	interrupted = 130 // as shells report Ctrl+C
)

// Run carries out a command line and gives the exit status.
func (p Program) Run(args []string) int {
	out := bufio.NewWriterSize(p.Out, 64<<10)
	root := p.root()
	root.SetArgs(args)
	root.SetOut(out)
	root.SetErr(p.Err)
	err := root.Execute()
	if flushed := out.Flush(); err == nil {
		err = flushed
	}
	if errors.Is(err, errNotRight) {
		return notRight
	} else if errors.Is(err, errInterrupted) {
		return interrupted
	} else if err != nil {
		p.note(i18n.ErrorText(err))
		alert(i18n.ErrorText(err))
		return badInput
	}
	return done
}

// note writes one line to standard error, whatever line ends a user's text brought into it.
func (p Program) note(text string) {
	_, _ = fmt.Fprintln(p.Err, "perceptron-lab:", explain.Printable(text)) // there is nowhere to report a failure
}

func (p Program) root() *cobra.Command {
	cobra.MousetrapHelpText = "" // a double click on Windows opens the window
	root := &cobra.Command{
		Use:   "perceptron-lab [DATA]",
		Short: "Watch a perceptron or an ADALINE learn, step by step. With no command, open the window.",
		Example: "  perceptron-lab\n  perceptron-lab points.csv --rule adaline\n" +
			"  perceptron-lab train --example xor --weights zero --rate 1",
		Version: p.Version, SilenceErrors: true, SilenceUsage: true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	language := &choiceFlag[i18n.Language]{i18n.Current(), i18n.Languages()}
	root.PersistentFlags().Var(language, "language", "of messages and figures, if not the system's: "+language.list())
	root.PersistentPreRun = func(*cobra.Command, []string) { i18n.SetLanguage(language.value) }
	input := p.input(root)
	open := root.Flags().Bool("open", false, "leave DATA to the window, which shows a preview or what is wrong with it")
	root.RunE = func(cmd *cobra.Command, args []string) (err error) {
		options := launch.Options{LanguageChosen: cmd.Flags().Changed("language")}
		settings := false
		cmd.Flags().Visit(func(f *pflag.Flag) { settings = settings || (f.Name != "language" && f.Name != "open") })
		switch {
		case *open && settings:
			err = i18n.Errorf("--open takes no settings")
		case *open && len(args) == 1:
			options.Path = args[0]
		case settings || len(args) == 1:
			options.File, err = input.open(args, lab.Examples()[0].Name)
		}
		if err != nil {
			return err
		}
		options.Unsaved = input.edited
		options.SaveAs = input.save
		return p.Window(options)
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return i18n.Errorf("%w; `%s --help` lists the flags", err, cmd.CommandPath())
	})
	root.AddCommand(p.train(), p.analyze(), p.plot(), p.check(), p.worksheet(), examples())
	return root
}

func examples() *cobra.Command {
	return &cobra.Command{
		Use: "examples", Short: "List the built-in examples", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			for _, example := range lab.Examples() {
				cmd.Printf("%-22s %s\n", example.Name, strings.Join(append(example.Menus(), example.Title), ": "))
			}
			return nil
		},
	}
}
