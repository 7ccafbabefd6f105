package lab

import (
	"reflect"
	"slices"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
)

// Choose keeps some of the features or classes, and the learners as far as they still fit.
func (d *Document) Choose(choice dataset.Choice) (*Document, error) {
	if reflect.DeepEqual(choice, dataset.Choice{}) {
		return d, nil
	}
	reading, err := dataset.TableOf(d.Data).Choose(choice)
	if err != nil {
		return nil, err
	}
	to := FromReading(d.Source.Title, reading)
	to.Source.Labelled = d.Source.Labelled
	return d.withPointsOf(to), nil
}

// WithLearnersOn takes the user's learners along to another document's points, as far as they fit there.
// Settings that came with a worked example or a lab file belong to it: they are neither taken along nor replaced.
func (d *Document) WithLearnersOn(to *Document) *Document {
	if to.Source.Presets != nil {
		return to
	}
	if d.Source.Presets == nil {
		return d.withPointsOf(to)
	}
	own, err := d.withoutPresets()
	if err != nil {
		return to
	}
	return own.withPointsOf(to)
}

// withoutPresets has the default settings, but for those that the user has changed.
func (d *Document) withoutPresets() (*Document, error) {
	own := d.clone()
	addedSecond := len(d.Trials) > len(d.Source.Presets)
	if !addedSecond {
		own.Trials = own.Trials[:1]
	}
	for i := range own.Trials {
		changes := d.userChanges(i)
		if len(changes) > 0 {
			changes[RuleSetting] = d.Trials[i].Settings.Rule.Name // a rate only makes sense with its rule
		}
		settings, err := Defaults().With(changes)
		if err != nil {
			return nil, err
		}
		own.Trials[i].Settings = settings
	}
	return own, nil
}

// userChanges are a trial's settings that differ from those that came with the points.
func (d *Document) userChanges(trial int) Values {
	original := Defaults()
	if presets := d.Source.Presets; presets != nil {
		original = presets[min(trial, len(presets)-1)].Settings // an added learner began as a copy of the first
	}
	changes := Values{}
	for _, field := range differingFields(d.Trials[trial].Settings, original) {
		changes[field.Name] = field.Get(d.Trials[trial].Settings)
	}
	return changes
}

func differingFields(a, b Settings) (fields []*Field) {
	for _, field := range Fields {
		if field.Get(a) != field.Get(b) {
			fields = append(fields, field)
		}
	}
	return fields
}

// withPointsOf has the other document's points and this one's learners.
// It adds a note to the other's source about any settings that had to be dropped.
func (d *Document) withPointsOf(other *Document) *Document {
	next := d.WithPoints(other.Data, nil).Reset()
	next.Source = other.Source
	var dropped []string
	for i := range next.Trials {
		next.Trials[i].Settings = next.Trials[i].Settings.fittedTo(other.Data)
		for _, field := range differingFields(next.Trials[i].Settings, d.Trials[i].Settings) {
			if label := i18n.Lookup(field.Label); !slices.Contains(dropped, label) {
				dropped = append(dropped, label)
			}
		}
	}
	if dropped != nil {
		note := i18n.T("Not kept, as it does not fit these points: %s.", strings.Join(dropped, ", "))
		other.Source.Notes = append(other.Source.Notes, note)
	}
	return next
}

// fittedTo is the settings without those that only suit data of another shape, or failing that the defaults.
func (s Settings) fittedTo(data *model.Data) Settings {
	if s.Rule.Votes && data.Outputs() > 1 {
		s.Rule = model.Adaline // a vote gives only one answer, so its units learn alone
	}
	if len(data.Features) < 2 {
		s.Add &= model.FirstSquared
	}
	hiddenWidth := 1 + len(data.Features) + len(s.Add.List())
	if s.HiddenWeights != nil && len(s.HiddenWeights[0]) != hiddenWidth {
		s.HiddenWeights = nil
	}
	s.dropMisshapenStart(data)
	if s.Check(data) != nil {
		return Defaults()
	}
	return s
}

// HasSettingsOf reports whether this document has every learner that the user added
// to the other, and every setting that they changed there.
func (d *Document) HasSettingsOf(other *Document) bool {
	for i := range other.Trials {
		changes := other.userChanges(i)
		if i >= len(d.Trials) {
			cameWithPoints := i < len(other.Source.Presets)
			return cameWithPoints && len(changes) == 0
		}
		for name, value := range changes {
			if d.Trials[i].Settings.Text(name) != value {
				return false
			}
		}
	}
	return true
}
