package lab

import (
	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
)

// Set changes settings of one trial, given as text by name. It refuses the
// whole change if any value is bad or the result makes no sense.
func (d *Document) Set(trial int, values Values) (*Document, error) {
	next, err := d.setOne(trial, values)
	if err != nil {
		return nil, err
	}
	return next.shareStart(trial, values), nil
}

// setOne is Set without any effect on the other learner of a comparison.
func (d *Document) setOne(trial int, values Values) (*Document, error) {
	old := d.Trials[trial].Settings
	settings, err := old.With(values)
	if err != nil {
		return nil, err
	}
	if !values.Has(WeightsSetting) {
		settings.dropMisshapenStart(d.Data)
	}
	if err := settings.Check(d.Data); err != nil {
		return nil, err
	}
	next := d.clone()
	changed := &next.Trials[trial]
	changed.Settings = settings
	asksForStart := values.Has(WeightsSetting) || (values.Has(SeedSetting) && settings.Starting().Typed == nil)
	if asksForStart || !settings.sameInitialState(old, d.Data) {
		changed.dropWarmStart()
	}
	if changed.Chosen != nil && !changed.Chosen.stillHolds(old.Settings, settings.Settings, values) {
		changed.Chosen = nil
	}
	return next, nil
}

// dropWarmStart goes back to the settings' own start. What the program chose for the warm start goes with it.
func (t *Trial) dropWarmStart() {
	if t.WarmStart != nil {
		t.WarmStart = nil
		t.Chosen = nil
	}
}

// WithPoints is the document with other points. Each trial goes on learning
// from its entry in warmStarts, or keeps its start if that is nil or missing.
func (d *Document) WithPoints(data *model.Data, warmStarts []*model.InitialState) *Document {
	next := d.clone()
	next.Data = data
	for i := range next.Trials {
		trial := &next.Trials[i]
		trial.Chosen = nil
		if i < len(warmStarts) && warmStarts[i] != nil {
			trial.WarmStart = warmStarts[i]
		}
		if data.Rows() != d.Data.Rows() && trial.Settings.Order.Kind == model.Listed {
			trial.Settings.Order = model.Order{} // its row numbers no longer mean the same points
		}
	}
	return next
}

// WithClasses is the document with more or fewer classes, and so other outputs, which start afresh.
func (d *Document) WithClasses(data *model.Data) (*Document, error) {
	next := d.WithPoints(data, nil).Reset()
	for i := range next.Trials {
		next.Trials[i].Settings.dropMisshapenStart(data)
		if err := next.Trials[i].Settings.Check(data); err != nil {
			return nil, err
		}
	}
	return next, nil
}

// SetWeights starts a trial from weights that were picked in a picture of the learner.
// Unlike typed ones, they leave its standardising and its order as the program chose them.
func (d *Document) SetWeights(trial int, shown *model.Learner, w model.Weights) (*Document, error) {
	values := Values{WeightsSetting: WriteWeights(w)}
	if shown.Settings.Standardizes() {
		values[StandardizeSetting] = "true"
	}
	if shown.Settings.Order.Kind == model.Mixed {
		values[OrderSetting] = string(model.Mixed)
	}
	return d.Set(trial, values)
}

// Reset has every trial begin at its settings' own start, and not where an edit of the points left it.
func (d *Document) Reset() *Document {
	next := d.clone()
	for i := range next.Trials {
		next.Trials[i].dropWarmStart()
	}
	return next
}

// NewStart draws other random start weights, from the next seed.
func (d *Document) NewStart() *Document {
	next := d.Reset()
	seed := (d.Trials[0].Settings.Seed + 1) % (maxSeed + 1)
	for i := range next.Trials {
		trial := &next.Trials[i]
		trial.Chosen = nil
		trial.Settings.Seed = seed
		trial.Settings.Start = randomStart
	}
	return next
}

// Clear is an empty plane for the same learners.
func (d *Document) Clear() *Document {
	if len(d.Data.Features) != 2 && !dataset.AreLetters(d.Data) {
		return d.WithLearnersOn(New(&Source{}, dataset.Blank()))
	}
	blank := *d.Data
	blank.X = nil
	blank.Class = nil
	return d.WithPoints(&blank, nil).Reset()
}
