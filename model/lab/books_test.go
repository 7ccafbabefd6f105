package lab

import (
	"testing"

	"perceptron-lab/model"
)

func with(t *testing.T, s Settings, changes ...Values) Settings {
	t.Helper()
	for _, values := range changes {
		var err error
		if s, err = s.With(values); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

func TestABookIsNotCustomUnderAnyRule(t *testing.T) {
	s := Defaults()
	for _, book := range Books() {
		s = with(t, s, Values{"book": book.Name})
		for _, rule := range append(FieldNamed("rule").Choices, Choice{Value: "perceptron"}) {
			if s = with(t, s, Values{"rule": rule.Value}); s.Custom() {
				t.Errorf("%s with %s is custom: %+v", book.Name, rule.Value, s)
			}
		}
		if !with(t, s, Values{"factor": "3"}).Custom() {
			t.Errorf("%s with factor 3 is not custom", book.Name)
		}
	}
}

func TestABookFollowsTheRuleAndLeavesNothingBehind(t *testing.T) {
	s := with(t, Defaults(), Values{"book": "hagan"}, Values{"rule": "adaline"})
	if s.Targets != model.Bipolar || s.Factor != 2 || s.Settings.Rate.Given || s.Input != "p" {
		t.Errorf("%+v", s)
	}
	s = with(t, s, Values{"rule": "perceptron"}, Values{"book": "li-hang"}, Values{"book": "default"})
	for _, field := range Fields {
		if got, want := field.Get(s), field.Get(Defaults()); got != want {
			t.Errorf("%s is %s, want %s", field.Name, got, want)
		}
	}
}

func TestAnExplicitValueOverridesTheBook(t *testing.T) {
	if s := with(t, Defaults(), Values{"rate": "0.5", "book": "hagan", "targets": "bipolar"}); s.Settings.Rate.Value != 0.5 || s.Targets != model.Bipolar {
		t.Errorf("%+v", s)
	}
}
