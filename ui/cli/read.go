package cli

import (
	"path/filepath"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// stdinPath stands for standard input wherever a file is wanted.
const stdinPath = "-"

func (p Program) load(path string) ([]byte, error) {
	if path == stdinPath {
		return dataset.ReadAll(p.In)
	}
	return dataset.Load(path)
}

// readData reads the file that args names, or else an example.
func (in *input) readData(args []string, example string) (*lab.File, error) {
	if len(args) == 0 {
		return in.readExample(example)
	}
	if in.example != "" {
		return nil, i18n.Errorf("give a file or --example, not both")
	}
	path := args[0]
	file, err := in.readFile(path)
	if err != nil {
		return nil, errAbout(path, err)
	}
	return file, nil
}

func (in *input) readExample(name string) (*lab.File, error) {
	if name == "" {
		return nil, i18n.Errorf("no data: give a file, - for standard input, or --example four-points")
	}
	doc, err := lab.ChooseExample(name, in.choice)
	if err != nil {
		return nil, err
	}
	return lab.FileOf(doc), nil
}

func (in *input) readFile(path string) (*lab.File, error) {
	content, err := in.program.load(path)
	if err != nil {
		return nil, err
	}
	if lab.IsFile(path, content) {
		return in.readLabFile(path, content)
	}
	return in.readTable(path, content)
}

func (in *input) readLabFile(path string, content []byte) (*lab.File, error) {
	file, err := lab.Decode(content)
	if err != nil {
		return nil, err
	}
	chosen, err := file.Choose(in.choice)
	if err != nil {
		return nil, err
	}
	if chosen != file.Document {
		in.partOfLabFile = true
		return lab.FileOf(chosen), nil
	}
	if path != stdinPath {
		file.Path = path
	}
	return file, nil
}

func (in *input) readTable(path string, content []byte) (*lab.File, error) {
	progress, clearProgress := in.program.showProgress(i18n.T("Reading"))
	defer clearProgress()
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
