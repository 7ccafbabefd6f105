package lab

import (
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// Compare adds a second learner with the same start: like the first, but for the given values.
func (d *Document) Compare(values Values) (*Document, error) {
	next := d.copy()
	next.Trials = []Trial{d.Trials[0], d.Trials[0]}
	return next.setOne(1, values)
}

// Rival is the values that make the obvious learner to compare with the first.
func (d *Document) Rival() Values {
	own := d.Trials[0].Settings.Rule
	firstOther := slices.IndexFunc(model.Rules, func(rule *model.Rule) bool { return rule != own })
	return Values{"rule": model.Rules[firstOther].Name}
}

// Only ends a comparison, keeping one learner.
func (d *Document) Only(trial int) *Document {
	next := d.copy()
	next.Trials = next.Trials[trial : trial+1]
	return next
}

// shareStart gives the other learner of a comparison a new seed or start weights too, if they fit it.
func (d *Document) shareStart(trial int, values Values) *Document {
	for _, name := range []string{"seed", "weights"} {
		if value, given := values[name]; given && len(d.Trials) == 2 {
			if next, err := d.setOne(1-trial, Values{name: value}); err == nil {
				d = next
			}
		}
	}
	return d
}

// Name tells a learner from the other: by its rule, or else by the first setting in which they differ.
func (d *Document) Name(trial int) string {
	own := d.Trials[trial].Settings
	name := explain.RuleName(own.Rule)
	if len(d.Trials) == 1 {
		return name
	}
	name = "AB"[trial:trial+1] + ": " + name
	for _, field := range Fields {
		if value := field.Get(own); value != field.Get(d.Trials[1-trial].Settings) {
			if field.Name == "rule" {
				break
			}
			return name + ", " + field.describe(value)
		}
	}
	return name
}

func (f *Field) describe(value string) string {
	for _, choice := range f.Choices {
		if choice.Value == value && f.Name == "mode" {
			return map[string]string{"online": i18n.T("online"), "batch-sum": i18n.T("batch sum"), "batch-mean": i18n.T("batch mean")}[value]
		} else if choice.Value == value {
			return i18n.Lookup(choice.Label)
		}
	}
	switch {
	case f.Switch && value == "true":
		return i18n.Lookup(f.Label)
	case f.Switch || value == Auto || value == "":
		return i18n.T("as usual")
	}
	return i18n.Lookup(f.Label) + " " + value
}
