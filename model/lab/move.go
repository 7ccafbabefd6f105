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
	return d.takenTo(to), nil
}

// Moved takes the user's learners along to other points, as far as they fit there.
// Settings that came with a worked example or a lab file stay behind, as they belong to it.
func (d *Document) Moved(to *Document) *Document {
	if to.Source.Presets != nil {
		return to
	}
	if d.Source.Presets == nil {
		return d.takenTo(to)
	}
	own := d.copy()
	if len(d.Trials) <= len(d.Source.Presets) {
		own.Trials = own.Trials[:1] // a second learner came with it too
	}
	for i := range own.Trials {
		changes := d.changes(i)
		if len(changes) > 0 {
			changes["rule"] = d.Trials[i].Settings.Rule.Name // a rate is for its rule
		}
		settings, err := Defaults().With(changes)
		if err != nil {
			return to
		}
		own.Trials[i].Settings = settings
	}
	return own.takenTo(to)
}

// changes are a trial's settings that differ from those that came with the points.
func (d *Document) changes(trial int) Values {
	came := Defaults()
	if worked := d.Source.Presets; worked != nil {
		came = worked[min(trial, len(worked)-1)].Settings
	}
	changes := Values{}
	for _, field := range Fields {
		if value := field.Get(d.Trials[trial].Settings); value != field.Get(came) {
			changes[field.Name] = value
		}
	}
	return changes
}

// takenTo has the other document's points and this one's learners. Its source notes the settings that were dropped.
func (d *Document) takenTo(to *Document) *Document {
	next := d.WithPoints(to.Data, nil).Reset()
	next.Source = to.Source
	var dropped []string
	for i := range next.Trials {
		fitted := next.Trials[i].Settings.fitted(to.Data)
		if fitted.Check(to.Data) != nil {
			fitted = Defaults()
		}
		next.Trials[i].Settings = fitted
		for _, field := range Fields {
			label := i18n.Lookup(field.Label)
			if field.Get(fitted) != field.Get(d.Trials[i].Settings) && !slices.Contains(dropped, label) {
				dropped = append(dropped, label)
			}
		}
	}
	if dropped != nil {
		to.Source.Notes = append(to.Source.Notes, i18n.T("Not kept, as it does not fit these points: %s.", strings.Join(dropped, ", ")))
	}
	return next
}

// fitted is the settings without those that only suit data of another shape.
func (s Settings) fitted(data *model.Data) Settings {
	if s.Rule.Votes && data.Outputs() > 1 {
		s.Rule = model.Adaline
	}
	if len(data.Features) < 2 {
		s.Add &= model.FirstSquared
	}
	if s.HiddenWeights != nil && len(s.HiddenWeights[0]) != 1+len(data.Features)+len(s.Add.List()) {
		s.HiddenWeights = nil
	}
	s.dropMisfit(data)
	return s
}

// HasSettingsOf reports whether nothing that was set in another document's learners is missing from this one's.
func (d *Document) HasSettingsOf(other *Document) bool {
	for i := range other.Trials {
		if i >= len(d.Trials) && i >= len(other.Source.Presets) {
			return false
		}
		for name, value := range other.changes(i) {
			if i >= len(d.Trials) || FieldNamed(name).Get(d.Trials[i].Settings) != value {
				return false
			}
		}
	}
	return true
}
