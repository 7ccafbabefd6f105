package cli

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"perceptron-lab/assets/words"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/lab"
)

// input is the DATA and settings that every command takes.
type input struct {
	Program
	cmd     *cobra.Command
	example string
}

func (p Program) input(cmd *cobra.Command) *input {
	in := &input{Program: p, cmd: cmd}
	cmd.Args = func(_ *cobra.Command, args []string) error {
		if len(args) > 1 {
			return words.Errorf("give one command and one file, not %q and %q; `perceptron-lab --help` lists the commands", args[0], args[1])
		}
		return nil
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().StringVar(&in.example, "example", "", "use the built-in example with this `name` in place of a file")
	settingFlags(cmd)
	return in
}

func settingFlags(cmd *cobra.Command) {
	for _, field := range lab.Fields {
		switch {
		case field.Switch:
			cmd.Flags().Bool(field.Name, false, field.Help)
		case field.Typed:
			cmd.Flags().String(field.Name, "", field.Help)
		default:
			cmd.Flags().String(field.Name, "", field.Help+": "+field.ChoiceList())
		}
	}
}

// givenSettings holds only the flags that were given, so that the rest keep what the example or file says.
func givenSettings(cmd *cobra.Command) lab.Values {
	values := lab.Values{}
	for _, field := range lab.Fields {
		if flag := cmd.Flags().Lookup(field.Name); flag.Changed {
			values[field.Name] = flag.Value.String()
		}
	}
	return values
}

// byFlag names a bad setting as the command line does.
func byFlag(err error) error {
	if bad := new(lab.SettingError); errors.As(err, &bad) {
		return words.Errorf("--%s: %w", bad.Field.Name, bad.Err)
	}
	return err
}

// open reads the data and applies the flags. With no data it takes the fallback example, if there is one.
func (in *input) open(args []string, fallback string) (*lab.Document, error) {
	doc, err := in.read(args, fallback)
	if err != nil {
		return nil, err
	}
	doc, err = doc.Set(0, givenSettings(in.cmd))
	return doc, byFlag(err)
}

func (in *input) read(args []string, fallback string) (*lab.Document, error) {
	switch {
	case len(args) == 1 && in.example != "":
		return nil, words.Errorf("give a file or --example, not both")
	case in.example != "":
		return lab.OpenExample(in.example)
	case len(args) == 0 && fallback != "":
		return lab.OpenExample(fallback)
	case len(args) == 0:
		return nil, words.Errorf("no data: give a file, - for standard input, or --example four-points")
	}
	from := in.In
	if args[0] != "-" {
		file, err := os.Open(args[0])
		if err != nil {
			return nil, err
		}
		defer file.Close()
		from = file
	}
	data, err := dataset.ReadCSV(from)
	if err != nil {
		return nil, words.Errorf("%s: %w", args[0], err)
	}
	return lab.New(&lab.Source{Title: filepath.Base(args[0])}, data), nil
}
