// Package lab holds what the user works on: points and the learners tried on them.
package lab

import (
	"reflect"
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// Document is the work. It is never changed in place: each edit gives a new one.
type Document struct {
	Source *Source
	Data   *model.Data
	Trials []Trial // one learner, or two to compare
}

// Source says where the points came from. Edits keep the same Source.
type Source struct {
	Title    string
	Data     *model.Data // as they came
	Example  *Example    // nil for the user's own
	Presets  []Trial     // the learners that came with it, if it has settings of its own
	Labelled bool        // its classes are the values in a table
	Columns  string      // says which of a table's were used
	Label    []string    // the columns that held the classes
	Notes    []string    // what else the reader of that table did with it
	Skipped  int         // rows of that table left out

	FirstDefaults bool // it is a scene of a format 1 lesson, whose texts count on the defaults of that time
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

// Trial is one learner.
type Trial struct {
	Settings  Settings
	WarmStart *model.InitialState // the weights when the points were last edited, or nil
	Chosen    *Chosen             // as read from a lab file, until the run is changed; or nil
}

// New is a document with one learner at the default settings.
func New(source *Source, data *model.Data) *Document {
	source.Data = data
	return &Document{source, data, []Trial{{Settings: Defaults()}}}
}

// FromReading is a document of a table's data.
func FromReading(title string, r *dataset.Reading) *Document {
	return New(&Source{Title: title, Labelled: true, Columns: r.Columns(), Label: dataset.Names(r.Labels), Notes: slices.Clone(r.Notes), Skipped: r.Skipped}, r.Data)
}

// Runs prepares every trial's run.
func (p Cursor) Runs() (runs []*model.Run, err error) {
	for trial := range p.Trials {
		learner, err := p.Learner(trial)
		if err != nil {
			return nil, err
		}
		runs = append(runs, model.NewRun(learner))
		runs[trial].KeepGoing(p.Extensions)
	}
	return runs, nil
}

// SameRuns reports whether two documents differ at most in how they are written down.
func (d *Document) SameRuns(other *Document) bool {
	return d.Source == other.Source && d.Data == other.Data && slices.EqualFunc(d.Trials, other.Trials, func(a, b Trial) bool {
		return a.WarmStart == b.WarmStart && a.Chosen == b.Chosen && reflect.DeepEqual(a.Settings.Settings, b.Settings.Settings)
	})
}

func (d *Document) copy() *Document {
	next := *d
	next.Trials = slices.Clone(d.Trials)
	return &next
}

// Set changes settings of one trial, given as text by name. It refuses the
// whole change if any value is bad or the result makes no sense.
func (d *Document) Set(trial int, values Values) (*Document, error) {
	next, err := d.setOne(trial, values)
	if err != nil {
		return nil, err
	}
	return next.shareStart(trial, values), nil
}

func (d *Document) setOne(trial int, values Values) (*Document, error) {
	old := d.Trials[trial].Settings
	settings, err := old.With(values)
	if err != nil {
		return nil, err
	}
	_, typed := values["weights"]
	if !typed {
		settings.dropMisfit(d.Data)
	}
	if err := settings.Check(d.Data); err != nil {
		return nil, err
	}
	next := d.copy()
	changed := &next.Trials[trial]
	changed.Settings = settings
	_, seeded := values["seed"]
	if typed || (seeded && settings.Starting().Typed == nil) || !settings.sameOrigin(old, d.Data) {
		changed.forgetCarried()
	}
	if changed.Chosen != nil && !changed.Chosen.stillHolds(old.Settings, settings.Settings, values) {
		changed.Chosen = nil
	}
	return next, nil
}

// forgetCarried goes back to the settings' own start. A choice that was made for the carried one goes with it.
func (t *Trial) forgetCarried() {
	if t.WarmStart != nil {
		t.WarmStart = nil
		t.Chosen = nil
	}
}

// WithPoints is the document with other points. Each trial learns on from its
// entry in now, which is nil to keep its start.
func (d *Document) WithPoints(data *model.Data, now []*model.InitialState) *Document {
	next := d.copy()
	next.Data = data
	for i := range next.Trials {
		trial := &next.Trials[i]
		trial.Chosen = nil
		if i < len(now) && now[i] != nil {
			trial.WarmStart = now[i]
		}
		if data.Rows() != d.Data.Rows() && trial.Settings.Order.Kind == model.Listed {
			trial.Settings.Order = model.Order{} // its row numbers no longer mean the same
		}
	}
	return next
}

// WithClasses is the document with more or fewer classes, and so other outputs, which start afresh.
func (d *Document) WithClasses(data *model.Data) (*Document, error) {
	next := d.WithPoints(data, nil).Reset()
	for i := range next.Trials {
		next.Trials[i].Settings.dropMisfit(data)
		if err := next.Trials[i].Settings.Check(data); err != nil {
			return nil, err
		}
	}
	return next, nil
}

// SetWeights starts a trial from weights that were picked in a picture of the learner.
// Unlike typed ones, they leave its units and its order as they are.
func (d *Document) SetWeights(trial int, shown *model.Learner, w model.Weights) (*Document, error) {
	values := Values{"weights": WriteWeights(w)}
	if shown.Settings.Standardizes() {
		values["standardize"] = "true"
	}
	if shown.Settings.Order.Kind == model.Mixed {
		values["order"] = string(model.Mixed)
	}
	return d.Set(trial, values)
}

// Reset forgets the weights carried over edits.
func (d *Document) Reset() *Document {
	next := d.copy()
	for i := range next.Trials {
		next.Trials[i].forgetCarried()
	}
	return next
}

// NewStart draws other random start weights, from the next seed.
func (d *Document) NewStart() *Document {
	next := d.Reset()
	seed := (d.Trials[0].Settings.Seed + 1) % (maxSeed + 1)
	for i := range next.Trials {
		next.Trials[i].Chosen = nil
		next.Trials[i].Settings.Seed, next.Trials[i].Settings.Start = seed, model.Given(model.Start{})
	}
	return next
}

// Clear is an empty plane for the same learners.
func (d *Document) Clear() *Document {
	if len(d.Data.Features) != 2 && !dataset.AreLetters(d.Data) {
		return d.Moved(New(&Source{}, dataset.Blank()))
	}
	blank := *d.Data
	blank.X, blank.Class = nil, nil
	return d.WithPoints(&blank, nil).Reset()
}

// Recoding says which targets stand for the user's labels, if those are other numbers. It is empty otherwise.
func (d *Document) Recoding(trial int) string {
	labels := d.Data.Classes
	if d.Data.Labels != nil {
		labels = dataset.LabelValues(d.Data, 0)
	}
	// Clicked classes are called −1 and 1, but only ever go by their targets.
	clicked := slices.Equal(labels, dataset.Blank().Classes) && !d.Source.Labelled
	if d.Source.Example != nil || clicked || len(labels) != 2 {
		return ""
	}
	negative, badNegative := dataset.ParseNumber(labels[0])
	positive, badPositive := dataset.ParseNumber(labels[1])
	match := func(t model.Targets) bool { return negative == t.Value(false) && positive == t.Value(true) }
	targets := d.Trials[trial].Settings.Targets
	if badNegative != nil || badPositive != nil || match(targets) {
		return ""
	}
	text := i18n.T("The labels %s and %s are used as the targets %s and %s.",
		explain.Exact(negative), explain.Exact(positive), explain.Level(targets, targets.Value(false)), explain.Level(targets, 1))
	for _, other := range []model.Targets{model.Binary, model.Bipolar} {
		if match(other) {
			text = explain.Sentences(text, i18n.T("The targets can be set to match (--targets %s).", other))
		}
	}
	return text
}
