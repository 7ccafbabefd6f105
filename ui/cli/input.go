package cli

import (
	"cmp"
	"errors"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// input is the DATA and settings that every command takes.
type input struct {
	Program
	cmd     *cobra.Command
	example string
	save    string
	dialect dataset.Dialect
	choice  dataset.Choice
	decimal *dataset.Mark
	header  *dataset.Header

	opened  *lab.File // with the flags applied
	edited  bool      // it is in no file as it stands
	cutDown bool      // it is only some of a lab file's features or classes
}

func (p Program) input(cmd *cobra.Command) *input {
	in := &input{Program: p, cmd: cmd}
	cmd.Args = func(_ *cobra.Command, args []string) error {
		if len(args) > 1 {
			return i18n.Errorf("give one command and one file, not %q and %q; `perceptron-lab --help` lists the commands", args[0], args[1])
		}
		return nil
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().StringVar(&in.example, "example", "", "use the built-in example with this `name` in place of a file")
	flags := cmd.Flags()
	flags.StringSliceVar(&in.choice.Features, "features", nil, "the `columns` to learn from, by name or by number from 1")
	flags.StringSliceVar(&in.choice.Label, "label", nil, "the `column` of classes; several are several outputs")
	flags.StringSliceVar(&in.choice.Classes, "classes", nil, "the `classes` to keep, in order; of two, the second is positive")
	flags.StringVar(&in.choice.Positive, "positive", "", "one `class` against all the others")
	flags.StringVar(&in.dialect.Encoding, "encoding", "", "the `encoding` of a table that is not Unicode, such as gbk")
	flags.StringVar(&in.dialect.Sheet, "sheet", "", "the `name` of the workbook's sheet (default: the one on show, if it has a table)")
	in.decimal = oneOf(cmd, "decimal", "the table's decimal mark, where that is in doubt", "", dataset.Point, dataset.Comma)
	in.header = oneOf(cmd, "header", "whether the first row names the columns, where that is in doubt", "", dataset.Headed, dataset.Headless)
	flags.BoolVar(&in.dialect.Transpose, "transpose", false, "the table has a column for each point, not a row")
	flags.StringVar(&in.save, "save", "", "if the command succeeds, also write the data and settings as this lab `file`")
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
	// As with any flag that is given twice, the later one holds, so that a verdict's advice can be added to a command.
	cmd.Flags().BoolFunc("no-standardize", "use the features as they are", func(text string) error {
		if off, err := strconv.ParseBool(text); err != nil || !off {
			return err
		}
		return cmd.Flags().Set("standardize", "false")
	})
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
		return i18n.Errorf("--%s: %w", bad.Field.Name, bad.Err)
	}
	return err
}

// open reads the data and applies the flags. With no data it takes the fallback example, if there is one.
func (in *input) open(args []string, fallback string) (*lab.File, error) {
	file, err := in.read(args, fallback)
	if err != nil {
		return nil, err
	}
	doc, err := file.Set(0, givenSettings(in.cmd))
	if err != nil {
		return nil, byFlag(err)
	}
	if err := in.checkSave(args); err != nil {
		return nil, err
	}
	if !doc.SameRuns(file.Document) {
		file.Cursor = lab.Cursor{} // the saved position was in another run
	}
	in.edited = slices.Contains(args, "-") || (file.Path != "" && !reflect.DeepEqual(doc.Trials, doc.Source.Presets))
	file.Document = doc
	in.opened = file
	in.remark(doc)
	return file, nil
}

// remark says where the run is not what the data and the flags may seem to ask for.
func (in *input) remark(doc *lab.Document) {
	trial := doc.Trials[0]
	notes := append(slices.Clone(doc.Source.Notes), doc.Recoding(0))
	if trial.WarmStart != nil {
		notes = append(notes, i18n.T("The run starts from the weights under \"start\" in the lab file, not from its settings; --seed or --weights starts afresh."))
	}
	if in.cmd.Flags().Changed("seed") && !trial.Settings.UsesSeed() {
		notes = append(notes, i18n.T("The seed changes nothing here, as the start weights are not random; --weights random makes them so."))
	}
	for _, note := range notes {
		if note != "" {
			in.note(note)
		}
	}
}

// single opens the data for a command that follows one learner.
func (in *input) single(args []string) (*lab.Document, error) {
	file, err := in.open(args, "")
	if err != nil {
		return nil, err
	}
	doc := file.Document
	if len(doc.Trials) > 1 {
		in.note(i18n.T("This compares two learners; only the first is used here."))
	}
	return doc, nil
}

func (in *input) read(args []string, fallback string) (*lab.File, error) {
	switch example := cmp.Or(in.example, fallback); {
	case len(args) == 1 && in.example != "":
		return nil, i18n.Errorf("give a file or --example, not both")
	case len(args) == 0 && example == "":
		return nil, i18n.Errorf("no data: give a file, - for standard input, or --example four-points")
	case len(args) == 0:
		doc, err := lab.ChooseExample(example, in.choice)
		return lab.FileOf(doc), err
	}
	file, err := in.readFile(args[0])
	if err != nil {
		return nil, i18n.Errorf("%s: %w", args[0], err)
	}
	return file, nil
}

func (p Program) load(path string) ([]byte, error) {
	if path == "-" {
		return dataset.Drain(p.In)
	}
	return dataset.Load(path)
}

func (in *input) readLab(path string, content []byte) (*lab.File, error) {
	file, err := lab.Decode(content)
	if err != nil {
		return nil, err
	}
	chosen, err := file.Choose(in.choice)
	if err != nil {
		return nil, err
	}
	if chosen != file.Document {
		in.cutDown = true
		return lab.FileOf(chosen), nil
	}
	if path != "-" {
		file.Path = path
	}
	return file, nil
}

func (in *input) readFile(path string) (*lab.File, error) {
	content, err := in.load(path)
	if err != nil {
		return nil, err
	} else if lab.IsFile(path, content) {
		return in.readLab(path, content)
	}
	in.dialect.Decimal, in.dialect.Header = *in.decimal, *in.header
	progress, finish := in.progress(i18n.T("Reading"))
	defer finish()
	table, err := dataset.Read(in.cmd.Context(), content, in.dialect, progress)
	if err != nil {
		return nil, err
	}
	reading, err := table.Choose(in.choice)
	if err != nil {
		return nil, err
	}
	return lab.FileOf(lab.FromReading(filepath.Base(path), reading)), nil
}
