package lab

import (
	"reflect"
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
)

// Document is the user's work. It is never changed in place: each edit gives a new one.
type Document struct {
	Source *Source
	Data   *model.Data
	Trials []Trial // one learner, or two to compare
}

// Trial is one learner that is tried on the points.
type Trial struct {
	Settings  Settings
	WarmStart *model.InitialState // the weights when the points were last edited, or nil
	Chosen    *Chosen             // as read from a lab file, until the run is changed; or nil
}

// Source says where the points came from. Edits keep the same Source.
type Source struct {
	Title   string
	Data    *model.Data // before any edit
	Example *Example    // nil for the user's own points
	Presets []Trial     // the learners of a worked example or a lab file; nil if it has no settings of its own

	// Of points that were read from a table:
	Labelled bool     // the classes are values in the table
	Columns  string   // says which columns were used
	Label    []string // the columns that held the classes
	Notes    []string // what else the reader did
	Skipped  int      // rows left out

	// Format1Defaults marks a scene of a format 1 lesson, whose texts count on the defaults of that format.
	Format1Defaults bool
}

// New is a document with one learner at the default settings.
func New(source *Source, data *model.Data) *Document {
	source.Data = data
	return &Document{Source: source, Data: data, Trials: []Trial{{Settings: Defaults()}}}
}

// FromReading is a document of a table's data.
func FromReading(title string, reading *dataset.Reading) *Document {
	source := &Source{
		Title:    title,
		Labelled: true,
		Columns:  reading.Columns(),
		Label:    dataset.Names(reading.Labels),
		Notes:    slices.Clone(reading.Notes),
		Skipped:  reading.Skipped,
	}
	return New(source, reading.Data)
}

// Name is the title, translated if it is an example's.
func (s *Source) Name() string {
	if s.Example != nil {
		return i18n.Lookup(s.Title)
	}
	return s.Title
}

// Title names the points. An example's name no longer fits once they are edited.
func (d *Document) Title() string {
	if d.Source.Example != nil && d.Data != d.Source.Data {
		return i18n.T("Your points")
	}
	return d.Source.Name()
}

// SameRuns reports whether two documents differ at most in their notation.
func (d *Document) SameRuns(other *Document) bool {
	return d.Source == other.Source && d.Data == other.Data && slices.EqualFunc(d.Trials, other.Trials, sameRun)
}

func sameRun(a, b Trial) bool {
	sameSettings := reflect.DeepEqual(a.Settings.Settings, b.Settings.Settings)
	return sameSettings && a.WarmStart == b.WarmStart && a.Chosen == b.Chosen
}

// clone is a document whose trials can be changed without changing this one's.
func (d *Document) clone() *Document {
	next := *d
	next.Trials = slices.Clone(d.Trials)
	return &next
}
