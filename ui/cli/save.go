package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"perceptron-lab/model/atomicfile"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// errInterrupted is Ctrl+C, or a request to end, that came while a file was being written.
var errInterrupted = errors.New("interrupted")

// interruptible lets Ctrl+C cancel the writing of files, which then leaves nothing half written.
// At any other time it just ends the program.
func interruptible(ctx context.Context, write func(context.Context) error) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	err := write(ctx)
	if err != nil && ctx.Err() != nil {
		return errInterrupted
	}
	return err
}

// checkSave refuses --save before any long work is done.
func (in *input) checkSave(args []string) error {
	switch {
	case in.save == "":
		return nil
	case !lab.IsFile(in.save, nil):
		return i18n.Errorf("--save: %q must end in %s", in.save, lab.Extension)
	case in.cutDown && in.readsFrom(args[0], in.save):
		return i18n.Errorf("--save: %s is the input, and would lose the features or classes that were not chosen: give another name", in.save)
	}
	return atomicfile.CheckWritable(in.save)
}

// readsFrom reports whether DATA is a certain file, by whatever name.
func (in *input) readsFrom(data, path string) bool {
	source, err := os.Stat(data)
	if stdin, isFile := in.In.(*os.File); isFile && data == "-" {
		source, err = stdin.Stat()
	}
	target, missing := os.Stat(path)
	return err == nil && missing == nil && os.SameFile(source, target)
}

// thenSave is a command that writes --save last, and only if all else has worked. A wrong table is no failure of check.
func (in *input) thenSave(command func(*cobra.Command, []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		result := command(cmd, args)
		if in.save == "" || (result != nil && !errors.Is(result, errNotRight)) {
			return result
		}
		if out, buffered := cmd.OutOrStdout().(*bufio.Writer); buffered {
			if err := out.Flush(); err != nil {
				return err
			}
		}
		err := interruptible(cmd.Context(), func(ctx context.Context) error { return in.opened.Save(ctx, in.save) })
		return cmp.Or(err, result)
	}
}
