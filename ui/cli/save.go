package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"perceptron-lab/model/atomicfile"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// runFunc carries out a command.
type runFunc func(cmd *cobra.Command, args []string) error

// thenSave makes a command write the file of --save last, and only if all else has worked.
func (in *input) thenSave(run runFunc) runFunc {
	return func(cmd *cobra.Command, args []string) error {
		runErr := run(cmd, args)
		worked := runErr == nil || errors.Is(runErr, errNotRight) // a wrong table is no failure of check
		if in.savePath == "" || !worked {
			return runErr
		}
		saveErr := in.save(cmd)
		return cmp.Or(saveErr, runErr)
	}
}

func (in *input) save(cmd *cobra.Command) error {
	// A command whose output cannot be written has not worked.
	if out, isBuffered := cmd.OutOrStdout().(*bufio.Writer); isBuffered {
		err := out.Flush()
		if err != nil {
			return err
		}
	}
	return interruptible(cmd.Context(), func(ctx context.Context) error {
		return in.opened.Save(ctx, in.savePath)
	})
}

// checkSavePath refuses a bad --save before any long work is done.
func (in *input) checkSavePath(args []string) error {
	switch {
	case in.savePath == "":
		return nil
	case !lab.IsFile(in.savePath, nil):
		return i18n.Errorf("--save: %q must end in %s", in.savePath, lab.Extension)
	case in.partOfLabFile && in.wouldOverwrite(args[0]):
		return i18n.Errorf("--save: %s is the input, and would lose the features or classes that were not chosen: "+
			"give another name", in.savePath)
	}
	return atomicfile.CheckWritable(in.savePath)
}

// wouldOverwrite reports whether --save names the file that the data came from, by whatever name.
func (in *input) wouldOverwrite(dataPath string) bool {
	source, err := in.program.stat(dataPath)
	if err != nil {
		return false
	}
	target, err := os.Stat(in.savePath)
	return err == nil && os.SameFile(source, target)
}

// stat describes a file, which may be the one that standard input is redirected from.
func (p Program) stat(path string) (fs.FileInfo, error) {
	if stdin, isFile := p.In.(*os.File); isFile && path == stdinPath {
		return stdin.Stat()
	}
	return os.Stat(path)
}
