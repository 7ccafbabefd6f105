package lab

import (
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// Compare adds a second learner with the same start: like the first, but for the given values.
func (d *Document) Compare(values Values) (*Document, error) {
	next := d.clone()
	next.Trials = []Trial{d.Trials[0], d.Trials[0]}
	return next.setOne(1, values)
}

// Rival is the values that make the obvious learner to compare with the first.
func (d *Document) Rival() Values {
	own := d.Trials[0].Settings.Rule
	firstOther := slices.IndexFunc(model.Rules, func(rule *model.Rule) bool { return rule != own })
	return Values{RuleSetting: model.Rules[firstOther].Name}
}

// Only ends a comparison, keeping one learner.
func (d *Document) Only(trial int) *Document {
	next := d.clone()
	next.Trials = []Trial{d.Trials[trial]}
	return next
}

// otherTrial is the one that a trial is compared with.
func otherTrial(trial int) int { return 1 - trial }

// shareStart gives the other learner of a comparison a new seed or start weights too, if they fit it.
func (d *Document) shareStart(trial int, values Values) *Document {
	if len(d.Trials) == 1 {
		return d
	}
	for _, name := range []string{SeedSetting, WeightsSetting} {
		if !values.Has(name) {
			continue
		}
		shared, err := d.setOne(otherTrial(trial), Values{name: values[name]})
		if err == nil {
			d = shared
		}
	}
	return d
}

var trialLetters = []string{"A", "B"}

// Name tells a learner from the other: by its rule, or else by the first setting in which they differ.
func (d *Document) Name(trial int) string {
	own := d.Trials[trial].Settings
	name := explain.RuleName(own.Rule)
	if len(d.Trials) == 1 {
		return name
	}
	name = trialLetters[trial] + ": " + name
	other := d.Trials[otherTrial(trial)].Settings
	if own.Rule != other.Rule {
		return name
	}
	for _, field := range Fields {
		if value := field.Get(own); value != field.Get(other) {
			return name + ", " + field.describe(value)
		}
	}
	return name
}

// describe puts a setting's value in a few words.
func (f *Field) describe(value string) string {
	if f.Name == ModeSetting {
		return shortModeName(model.Mode(value))
	}
	for _, choice := range f.Choices {
		if choice.Value == value {
			return i18n.Lookup(choice.Label)
		}
	}
	switch {
	case f.Switch && value == "true":
		return i18n.Lookup(f.Label)
	case f.Switch || meansAuto(value):
		return i18n.T("as usual")
	}
	return i18n.Lookup(f.Label) + " " + value
}

func shortModeName(mode model.Mode) string {
	switch mode {
	case model.BatchSum:
		return i18n.T("batch sum")
	case model.BatchMean:
		return i18n.T("batch mean")
	}
	return i18n.T("online")
}
