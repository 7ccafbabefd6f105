package lab

import (
	"reflect"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// Settings are a learner's settings, and how its run is written down.
type Settings struct {
	model.Settings
	explain.Notation
	Book string
}

// Defaults are the settings that hold until the user changes them.
func Defaults() Settings {
	return Settings{Settings: model.Defaults(), Notation: explain.DefaultNotation(), Book: "default"}
}

// randomStart asks for random start weights, whatever the rule's own choice.
var randomStart = model.Given(model.Start{})

// Text is the value of the setting with this name.
func (s Settings) Text(name string) string { return FieldNamed(name).Get(s) }

// SettingError is a value that a setting cannot take.
type SettingError struct {
	Field *Field
	Err   error
}

func (e *SettingError) Error() string { return i18n.Lookup(e.Field.Label) + ": " + e.Err.Error() }

// With applies values in the order of Fields, so that a later one overrides what the rule or the book implies.
func (s Settings) With(values Values) (Settings, error) {
	for name := range values {
		if FieldNamed(name) == nil {
			return s, i18n.Errorf("there is no setting named %q", name)
		}
	}
	for _, field := range Fields {
		if !values.Has(field.Name) {
			continue
		}
		if err := s.apply(field, values[field.Name]); err != nil {
			return s, err
		}
	}
	s.matchHiddenUnits(values)
	return s, nil
}

// apply changes one setting, and any others that go with it.
func (s *Settings) apply(field *Field, text string) error {
	before := *s
	if err := field.set(s, text); err != nil {
		return &SettingError{Field: field, Err: err}
	}
	switch {
	case field.Name == BookSetting:
		return s.followNewBook(before)
	case s.Rule != before.Rule:
		s.resetStepSize()
		return s.followBookForNewRule(before)
	}
	return nil
}

// resetStepSize drops what suited only the old rule: the perceptron's rate would make ADALINE diverge.
func (s *Settings) resetStepSize() {
	s.Settings.Rate = model.Optional[float64]{}
	s.Normalized = false
	s.Factor = 1
	if !s.BiasFrozen() {
		s.Settings.BiasRate = model.Optional[float64]{}
	}
}

// matchHiddenUnits has the count of hidden units agree with their weights. Whichever was given decides.
func (s *Settings) matchHiddenUnits(given Values) {
	if s.HiddenWeights == nil || len(s.HiddenWeights) == s.Hidden {
		return
	}
	switch {
	case !given.Has(HiddenSetting):
		s.Hidden = len(s.HiddenWeights)
	case !given.Has(HiddenWeightsSetting):
		s.HiddenWeights = nil
	}
}

// sameInitialState reports whether these settings and the old ones begin with
// the same network. Only then does a warm start still mean the same.
func (s Settings) sameInitialState(old Settings, data *model.Data) bool {
	units, width := s.Shape(data)
	oldUnits, oldWidth := old.Shape(data)
	sameShape := units == oldUnits && width == oldWidth
	sameInputs := s.Add == old.Add && s.Standardizes() == old.Standardizes()
	sameHidden := s.Hidden == old.Hidden && s.HiddenWeights.Equal(old.HiddenWeights)
	sameStart := s.Seed == old.Seed && reflect.DeepEqual(s.Starting(), old.Starting())
	return sameShape && sameInputs && sameHidden && sameStart
}

// dropMisshapenStart forgets typed start weights that were for a network of another shape.
func (s *Settings) dropMisshapenStart(data *model.Data) {
	units, width := s.Shape(data)
	typed := s.Starting().Typed
	if typed != nil && (len(typed) != units || len(typed[0]) != width) {
		s.Start = model.Optional[model.Start]{}
	}
}
