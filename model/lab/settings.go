package lab

import (
	"encoding/json"
	"reflect"
	"slices"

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
func Defaults() Settings { return Settings{model.Defaults(), explain.DefaultNotation(), "default"} }

// Values are settings as text, by name: the form they take in flags, fields and files.
type Values map[string]string

// UnmarshalJSON also takes a number or a switch without quotation marks, as someone who edits a lab file may write it.
func (v *Values) UnmarshalJSON(text []byte) error {
	var written map[string]json.RawMessage
	err := json.Unmarshal(text, &written)
	*v = Values{}
	for name, raw := range written {
		var value string
		if json.Unmarshal(raw, &value) != nil {
			value = string(raw)
		}
		(*v)[name] = value
	}
	return err
}

// SettingError is a value that a setting cannot take.
type SettingError struct {
	Field *Field
	Err   error
}

func (e *SettingError) Error() string { return i18n.Lookup(e.Field.Label) + ": " + e.Err.Error() }

// FieldNamed finds a setting, or gives nil.
func FieldNamed(name string) *Field {
	if i := slices.IndexFunc(Fields, func(f *Field) bool { return f.Name == name }); i >= 0 {
		return Fields[i]
	}
	return nil
}

// With applies values in the order of Fields, so that a later one overrides what the rule or the book implies.
func (s Settings) With(values Values) (Settings, error) {
	for name := range values {
		if FieldNamed(name) == nil {
			return s, i18n.Errorf("there is no setting named %q", name)
		}
	}
	for _, field := range Fields {
		text, given := values[field.Name]
		if !given {
			continue
		}
		before := s
		if err := field.set(&s, text); err != nil {
			return s, &SettingError{field, err}
		}
		if s.Rule != before.Rule {
			s.leaveRule()
		}
		if s.Rule != before.Rule || field.Name == "book" {
			if err := s.followBook(before, field.Name == "book"); err != nil {
				return s, err
			}
		}
	}
	// Of the hidden units' count and their weights, the one that was given decides.
	_, counted := values["hidden"]
	if _, typed := values["hidden-weights"]; counted && !typed && len(s.HiddenWeights) != s.Hidden {
		s.HiddenWeights = nil
	} else if !counted && s.HiddenWeights != nil {
		s.Hidden = len(s.HiddenWeights)
	}
	return s, nil
}

// leaveRule drops what suited only the old rule: the perceptron's rate would blow ADALINE up.
func (s *Settings) leaveRule() {
	s.Settings.Rate, s.Normalized, s.Factor = model.Optional[float64]{}, false, 1
	if s.Settings.BiasRate.Value != 0 {
		s.Settings.BiasRate = model.Optional[float64]{}
	}
}

// sameOrigin reports whether weights carried under the old settings still mean the same.
func (s Settings) sameOrigin(old Settings, data *model.Data) bool {
	units, width := s.Shape(data)
	oldUnits, oldWidth := old.Shape(data)
	return units == oldUnits && width == oldWidth && s.Seed == old.Seed &&
		s.Add == old.Add && s.Hidden == old.Hidden && s.HiddenWeights.Equal(old.HiddenWeights) &&
		s.Standardizes() == old.Standardizes() && reflect.DeepEqual(s.Starting(), old.Starting())
}

// dropMisfit forgets typed start weights that were for a network of another shape.
func (s *Settings) dropMisfit(data *model.Data) {
	units, width := s.Shape(data)
	if typed := s.Starting().Typed; typed != nil && (len(typed) != units || len(typed[0]) != width) {
		s.Start = model.Optional[model.Start]{}
	}
}
