package cli

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/spf13/cobra"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// input is the DATA and the settings that most commands take.
type input struct {
	program Program
	cmd     *cobra.Command

	// From the flags.
	example  string
	choice   dataset.Choice
	dialect  dataset.Dialect
	savePath string

	// From opening the data.
	opened        *lab.File // with the flags applied
	unsaved       bool      // no file holds it as it stands
	partOfLabFile bool      // it is only some of a lab file's features or classes
}

// addInputFlags lets a command take DATA, the flags that choose from it, and the settings.
func addInputFlags(p Program, cmd *cobra.Command) *input {
	in := &input{program: p, cmd: cmd}
	cmd.Args = atMostOneFile
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&in.example, "example", "", "use the built-in example with this `name` in place of a file")

	choice := &in.choice
	flags.StringSliceVar(&choice.Features, "features", nil, "the `columns` to learn from, by name or by number from 1")
	flags.StringSliceVar(&choice.Label, "label", nil, "the `column` of classes; several are several outputs")
	flags.StringSliceVar(&choice.Classes, "classes", nil,
		"the `classes` to keep, in order; of two, the second is positive")
	flags.StringVar(&choice.Positive, "positive", "", "one `class` against all the others")

	dialect := &in.dialect
	flags.StringVar(&dialect.Encoding, "encoding", "", "the `encoding` of a table that is not Unicode, such as gbk")
	flags.StringVar(&dialect.Sheet, "sheet", "",
		"the `name` of the workbook's sheet (default: the one on show, if it has a table)")
	choiceVar(flags, &dialect.Decimal, "decimal", "the table's decimal mark, where that is in doubt",
		dataset.Point, dataset.Comma)
	choiceVar(flags, &dialect.Header, "header", "whether the first row names the columns, where that is in doubt",
		dataset.Headed, dataset.Headless)
	flags.BoolVar(&dialect.Transpose, "transpose", false, "the table has a column for each point, not a row")

	flags.StringVar(&in.savePath, "save", "",
		"if the command succeeds, also write the data and settings as this lab `file`")
	addSettingFlags(flags)
	return in
}

// atMostOneFile also catches a misspelled command, which is taken for a file.
func atMostOneFile(_ *cobra.Command, args []string) error {
	if len(args) > 1 {
		return i18n.Errorf("give one command and one file, not %q and %q; `perceptron-lab --help` lists the commands",
			args[0], args[1])
	}
	return nil
}

// open reads the data and applies the flags.
func (in *input) open(args []string) (*lab.File, error) { return in.openOrExample(args, "") }

// openForOneLearner is open for a command that cannot compare two.
func (in *input) openForOneLearner(args []string) (*lab.Document, error) {
	file, err := in.open(args)
	if err != nil {
		return nil, err
	}
	if len(file.Trials) > 1 {
		in.program.note(i18n.T("This compares two learners; only the first is used here."))
	}
	return file.Document, nil
}

// openOrExample is open, with an example to take if the command line names no data.
func (in *input) openOrExample(args []string, defaultExample string) (*lab.File, error) {
	file, err := in.readData(args, cmp.Or(in.example, defaultExample))
	if err != nil {
		return nil, err
	}
	doc, err := file.Set(0, givenSettings(in.cmd.Flags()))
	if err != nil {
		return nil, withFlagName(err)
	}
	err = in.checkSavePath(args)
	if err != nil {
		return nil, err
	}
	if !doc.SameRuns(file.Document) {
		file.Cursor = lab.Cursor{} // the saved position was in another run
	}
	file.Document = doc
	in.opened = file

	flagsChangeLabFile := file.Path != "" && !reflect.DeepEqual(doc.Trials, doc.Source.Presets)
	in.unsaved = flagsChangeLabFile || slices.Contains(args, stdinPath)
	in.noteSurprises(doc)
	return file, nil
}

// noteSurprises says where the run is not what the data and the flags may seem to ask for.
func (in *input) noteSurprises(doc *lab.Document) {
	note := in.program.note
	for _, text := range doc.Source.Notes {
		note(text)
	}
	if recoding := doc.TargetsNote(0); recoding != "" {
		note(recoding)
	}
	trial := doc.Trials[0]
	if trial.WarmStart != nil {
		note(i18n.T("The run starts from the weights under \"start\" in the lab file, not from its settings; " +
			"--seed or --weights starts afresh."))
	}
	if in.cmd.Flags().Changed(lab.SeedSetting) && !trial.Settings.UsesSeed() {
		note(i18n.T("The seed changes nothing here, as the start weights are not random; " +
			"--weights random makes them so."))
	}
}
