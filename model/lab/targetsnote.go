package lab

import (
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// TargetsNote says which targets stand for the user's labels, if those are other numbers. It is empty otherwise.
func (d *Document) TargetsNote(trial int) string {
	negative, positive, numeric := d.numericLabels()
	matches := func(t model.Targets) bool { return negative == t.Value(false) && positive == t.Value(true) }
	targets := d.Trials[trial].Settings.Targets
	if !numeric || matches(targets) {
		return ""
	}
	text := i18n.T("The labels %s and %s are used as the targets %s and %s.",
		explain.Exact(negative), explain.Exact(positive),
		explain.Level(targets, targets.Value(false)), explain.Level(targets, targets.Value(true)))
	if !hasThresholdUnits(d.Trials[trial].Settings) {
		return text // its targets cannot be changed
	}
	for _, other := range []model.Targets{model.Binary, model.Bipolar} {
		if matches(other) {
			text = explain.Sentences(text, i18n.T("The targets can be set to match (--targets %s).", other))
		}
	}
	return text
}

// numericLabels are the user's own labels, if there are two and both are numbers.
func (d *Document) numericLabels() (negative, positive float64, numeric bool) {
	labels := d.Data.Classes
	if d.Data.Labels != nil {
		labels = dataset.LabelValues(d.Data, 0)
	}
	// Clicked classes are called −1 and 1, but are only ever shown as their targets.
	clicked := slices.Equal(labels, dataset.Blank().Classes) && !d.Source.Labelled
	if d.Source.Example != nil || clicked || len(labels) != 2 {
		return 0, 0, false
	}
	negative, negativeErr := dataset.ParseNumber(labels[0])
	positive, positiveErr := dataset.ParseNumber(labels[1])
	return negative, positive, negativeErr == nil && positiveErr == nil
}
