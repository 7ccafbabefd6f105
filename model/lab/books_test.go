package lab

import (
	"slices"
	"testing"

	"perceptron-lab/model"
)

// with makes each change in turn.
func with(t *testing.T, s Settings, changes ...Values) Settings {
	t.Helper()
	for _, values := range changes {
		changed, err := s.With(values)
		if err != nil {
			t.Fatal(err)
		}
		s = changed
	}
	return s
}

func TestABookIsNotCustomUnderAnyRule(t *testing.T) {
	s := Defaults()
	for _, book := range Books() {
		s = with(t, s, Values{"book": book.Name})
		for _, rule := range slices.Concat(model.Rules, model.Rules[:1]) { // and back to the first
			s = with(t, s, Values{"rule": rule.Name})
			if s.Custom() {
				t.Errorf("%s with %s is custom: %+v", book.Name, rule.Name, s)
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
	values := Values{"rate": "0.5", "book": "hagan", "targets": "bipolar"}
	wantSettings(t, Trial{Settings: with(t, Defaults(), values)}, values)
}

func TestTheTitleSaysWhenAConventionIsNotTheBooks(t *testing.T) {
	for _, c := range []struct {
		values Values
		title  string
	}{
		{values: Values{"book": "fausett"}, title: "Fausett"},
		{values: Values{"book": "fausett", "dead-zone": "0.2", "rate": "1"}, title: "Fausett"},
		{values: Values{"book": "fausett", "form": "difference"}, title: "Custom, from Fausett"},
		{values: Values{"form": "label"}, title: "Custom"},
		{values: Values{"form": "label", "rule": "adaline"}, title: "Perceptron Lab's own"}, // it has no such error
	} {
		if got := with(t, Defaults(), c.values).BookTitle(); got != c.title {
			t.Errorf("%v is %q, want %q", c.values, got, c.title)
		}
	}
}

func TestTheConventionsCarryACourseButNoExercise(t *testing.T) {
	course := Values{"book": "ma-rui", "rule": "adaline", "mode": "batch-sum", "factor": "2"}
	exercise := with(t, Defaults(), course, Values{"rate": "0.3", "weights": "1,2,3", "seed": "5"})
	next := Trial{Settings: with(t, Defaults(), exercise.Conventions())}
	wantSettings(t, next, course)
	wantSettings(t, next, Values{"rate": "auto", "weights": "auto", "seed": "1"})
}
