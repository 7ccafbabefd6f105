package lab

import (
	"context"
	"strings"
	"sync"

	"perceptron-lab/assets"
	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
)

// Example is a built-in data set. Its field names are the keys of assets/examples.toml.
type Example struct {
	Name        string
	Title, Menu string // message ids; Menu is the submenu it stands in, if any

	// One of these gives its points.
	Table   string
	Like    string // the name of another example, which has the same points
	Iris    bool
	Clouds  []dataset.Cloud
	Letters []string

	Choice   dataset.Choice // of the columns and classes
	Settings Values
	Second   Values // how a second learner differs, if there is one
}

// Examples lists the built-in examples. The first is the one the window opens on.
var Examples = sync.OnceValue(func() []*Example {
	return assets.Decode[struct{ Example []*Example }](assets.Examples).Example
})

// OpenExample is the document of the example with this name.
func OpenExample(name string) (*Document, error) { return ChooseExample(name, dataset.Choice{}) }

// ChooseExample is OpenExample with other columns or classes than the example's own.
func ChooseExample(name string, choice dataset.Choice) (*Document, error) {
	for _, example := range Examples() {
		if strings.EqualFold(example.Name, name) {
			return example.open(choice)
		}
	}
	return nil, i18n.Errorf("there is no example named %q: `perceptron-lab examples` lists them", name)
}

func (e *Example) open(choice dataset.Choice) (*Document, error) {
	data, err := e.data(choice)
	if err != nil {
		return nil, err
	}
	doc, err := New(&Source{Title: e.Title, Example: e}, data).Set(0, e.Settings)
	if err == nil && e.Second != nil {
		doc, err = doc.Compare(e.Second)
	}
	if err != nil {
		return nil, err
	}
	if len(e.Settings) > 0 || len(e.Second) > 0 {
		doc.Source.Presets = doc.Trials
	}
	return doc, nil
}

func (e *Example) data(choice dataset.Choice) (*model.Data, error) {
	if e.Like != "" {
		like, err := ChooseExample(e.Like, choice)
		if err != nil {
			return nil, err
		}
		return like.Data, nil
	}
	table, err := e.table()
	if err != nil {
		return nil, err
	}
	reading, err := table.Choose(choice.Or(e.Choice))
	if err != nil {
		return nil, err
	}
	return reading.Data, nil
}

func (e *Example) table() (*dataset.Table, error) {
	text := e.Table
	switch {
	case e.Clouds != nil:
		const seed = 1
		return dataset.TableOf(dataset.Scatter(e.Clouds, seed)), nil
	case e.Letters != nil:
		return dataset.TableOf(dataset.Letters(e.Letters)), nil
	case e.Iris:
		text = assets.Iris
	}
	return dataset.Read(context.Background(), []byte(text), dataset.Dialect{}, nil)
}

// Menus are the message ids of the submenus in which it stands, the outermost first.
func (e *Example) Menus() []string {
	return strings.FieldsFunc(e.Menu, func(r rune) bool { return r == '/' })
}
