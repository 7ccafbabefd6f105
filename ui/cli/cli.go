// Package cli is the command line. Each command is a file, with a struct of its flags and a run method.
package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"

	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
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
	exitOK          = 0
	exitNotRight    = 1 // check found the table wrong or incomplete
	exitBadInput    = 2
	exitInterrupted = 130 // as shells report Ctrl+C
)

// Run carries out a command line and gives the exit status.
func (p Program) Run(args []string) int {
	out := bufio.NewWriterSize(p.Out, 64<<10)
	root := newRootCommand(p)
	root.SetArgs(args)
	root.SetOut(out)
	root.SetErr(p.Err)
	commandErr := root.Execute()
	flushErr := out.Flush()

	err := cmp.Or(commandErr, flushErr)
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, errNotRight):
		return exitNotRight
	case errors.Is(err, errInterrupted):
		return exitInterrupted
	}
	message := i18n.ErrorText(err)
	p.note(message)
	alert(message)
	return exitBadInput
}

// note writes one line to standard error, whatever line ends a user's text brought into it.
func (p Program) note(text string) {
	_, _ = fmt.Fprintln(p.Err, "perceptron-lab:", explain.Printable(text)) // there is nowhere to report a failure
}

// errAbout names the flag or the file that an error is about.
func errAbout(subject string, err error) error { return i18n.Errorf("%s: %w", subject, err) }
