package lab

import (
	"strings"
	"sync"

	"perceptron-lab/assets"
	"perceptron-lab/assets/words"
	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
)

// Example is a built-in data set, described in assets/examples.toml.
type Example struct {
	Name        string
	Title, Menu string // message ids; Menu is the submenu it stands in, if any
	Table       string
	Clouds      []dataset.Cloud
	Settings    Values
}

// Examples lists the built-in examples. The first is the one the window opens on.
var Examples = sync.OnceValue(func() []*Example {
	return assets.Decode[struct{ Example []*Example }](assets.Examples).Example
})

// OpenExample is the document of the example with this name.
func OpenExample(name string) (*Document, error) {
	for _, example := range Examples() {
		if strings.EqualFold(example.Name, name) {
			return example.open()
		}
	}
	return nil, words.Errorf("there is no example named %q: `perceptron-lab examples` lists them", name)
}

func (e *Example) open() (*Document, error) {
	data, err := e.data()
	if err != nil {
		return nil, err
	}
	return New(&Source{Title: e.Title, Example: e}, data).Set(0, e.Settings)
}

func (e *Example) data() (*model.Data, error) {
	if e.Clouds != nil {
		return dataset.Scatter(e.Clouds, 1), nil
	}
	return dataset.ReadCSV(strings.NewReader(e.Table))
}

// worked reports whether the example comes with settings of its own.
func (e *Example) worked() bool { return e != nil && len(e.Settings) > 0 }
