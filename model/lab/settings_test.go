package lab

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"perceptron-lab/model"
)

// syntaxCases has for each setting what may be typed, with how it is then written, and what is refused.
var syntaxCases = map[string]struct {
	written map[string]string
	refused []string
}{
	"rule":      {written: map[string]string{"ADALINE": "adaline"}, refused: []string{"", "svm"}},
	"book":      {written: map[string]string{"Hagan": "hagan"}, refused: []string{"", "bishop"}},
	"mode":      {written: map[string]string{"batch-sum": "batch-sum"}, refused: []string{"batch"}},
	"targets":   {written: map[string]string{"binary": "binary"}, refused: []string{"0/1"}},
	"form":      {written: map[string]string{"label": "label"}, refused: []string{"sign"}},
	"at-zero":   {written: map[string]string{"negative": "negative"}, refused: []string{"0"}},
	"bias":      {written: map[string]string{"Threshold": "threshold"}, refused: []string{"theta"}},
	"vote":      {written: map[string]string{"AND": "and"}, refused: []string{"xor"}},
	"tolerance": {written: map[string]string{"0": "0", "1e-3": "0.001"}, refused: []string{"-1", "auto"}},
	"dead-zone": {written: map[string]string{".2": "0.2"}, refused: []string{"-0.2"}},
	"bias-rate": {written: map[string]string{"0": "0", "": "auto"}, refused: []string{"-1"}},
	"factor":    {written: map[string]string{"2.0": "2"}, refused: []string{"0", "auto"}},
	"decimals":  {written: map[string]string{"0": "0", "10": "10"}, refused: []string{"11", "-1"}},
	"hidden":    {written: map[string]string{"0": "0", "64": "64"}, refused: []string{"65"}},
	"units":     {written: map[string]string{"1": "1", "64": "64"}, refused: []string{"0", "65"}},
	"epochs":    {written: map[string]string{"1e3": "1000"}, refused: []string{"0", "2.5", "1000000001"}},
	"seed":      {written: map[string]string{"4294967295": "4294967295"}, refused: []string{"-1", "4294967296"}},

	"no-early-stop": {written: map[string]string{"TRUE": "true"}, refused: []string{"yes"}},
	"pocket":        {written: map[string]string{"1": "true", "0": "false"}, refused: []string{"auto"}},
	"normalized":    {written: map[string]string{"true": "true"}, refused: []string{""}},
	"standardize":   {written: map[string]string{"false": "false", "auto": "auto"}, refused: []string{"no"}},

	"rate": {
		written: map[string]string{"0,5": "0.5", "０.５": "0.5", "1e-100": "1e-100", "Auto": "auto", "": "auto"},
		refused: []string{"0", "-1", "1e-101", "1e31", "nan", "fast"},
	},
	"order": {
		written: map[string]string{"Shuffle": "shuffle", "auto": "auto", "2 3,1": "2, 3, 1", "[1,2];(3);": "1, 2; 3"},
		refused: []string{"", "0,1", "1.5", "1;;2", "listed"},
	},
	"weights": {
		written: map[string]string{
			"Zero": "zero", "random": "random", "": "auto", "(−0.2, .3 1e1)": "-0.2, 0.3, 10", "1,2;3,4": "1, 2; 3, 4",
		},
		refused: []string{"ones", "1,inf", ";"},
	},
	"add": {
		written: map[string]string{"x₂², x₁·x₂": "x1*x2, x2^2", "X1^2;x1^2": "x1^2", "none": "", "": ""},
		refused: []string{"x3^2", "x1"},
	},
	"hidden-weights": {
		written: map[string]string{"-0.5 1 1; -1.5 1 1": "-0.5, 1, 1; -1.5, 1, 1", "random": ""},
		refused: []string{"zero", strings.Repeat("0,1,1;", 65)},
	},
}

func TestEverySettingReadsWhatItShouldAndRefusesTheRest(t *testing.T) {
	for _, field := range Fields {
		cases, listed := syntaxCases[field.Name]
		if !listed {
			t.Errorf("%s has no cases", field.Name)
		}
		for typed, want := range cases.written {
			settings := with(t, Defaults(), Values{field.Name: typed})
			if got := field.Get(settings); got != want {
				t.Errorf("%s: %q became %q, want %q", field.Name, typed, got, want)
			}
			if again := with(t, Defaults(), Values{field.Name: want}); !reflect.DeepEqual(again, settings) {
				t.Errorf("%s: %q does not read back as %q did", field.Name, want, typed)
			}
		}
		for _, typed := range cases.refused {
			if _, err := Defaults().With(Values{field.Name: typed}); err == nil {
				t.Errorf("%s took %q", field.Name, typed)
			}
		}
	}
}

func TestEveryChoiceOnOfferCanBeChosen(t *testing.T) {
	for _, field := range Fields {
		for _, choice := range field.Choices {
			if got := field.Get(with(t, Defaults(), Values{field.Name: choice.Value})); got != choice.Value {
				t.Errorf("%s: %q became %q", field.Name, choice.Value, got)
			}
		}
	}
}

func TestRowsAreTypedFromOneAndHeldFromZero(t *testing.T) {
	got := with(t, Defaults(), Values{"order": "2,1;3"}).Order.Lists
	if !reflect.DeepEqual(got, [][]int32{{1, 0}, {2}}) {
		t.Errorf("the lists are %v", got)
	}
}

func TestAFormOffersOnlyTheSettingsThatTheRuleUses(t *testing.T) {
	for rule, want := range map[string][]string{
		"perceptron": {"targets", "form"},
		"adaline":    {"tolerance", "targets", "normalized"},
		"hebb":       {"targets"},
		"madaline":   {"targets", "normalized", "units", "vote"},
	} {
		settings := with(t, Defaults(), Values{"rule": rule})
		var got []string
		for _, field := range Fields {
			if field.Applies != nil && field.Applies(settings) {
				got = append(got, field.Name)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s is offered %v, want %v", rule, got, want)
		}
	}
}

func TestAnotherRuleDropsTheRatesButKeepsAFrozenBias(t *testing.T) {
	adaline := Values{"rule": "adaline", "rate": "0.5", "factor": "2", "normalized": "true", "seed": "3"}
	for biasRate, want := range map[string]string{"0.2": "auto", "0": "0"} {
		settings := with(t, Defaults(), adaline, Values{"bias-rate": biasRate}, Values{"rule": "perceptron"})
		wantSettings(t, Trial{Settings: settings}, Values{
			"rate": "auto", "factor": "1", "normalized": "false", "seed": "3", "bias-rate": want,
		})
	}
	same := with(t, Defaults(), adaline, Values{"rule": "adaline"})
	wantSettings(t, Trial{Settings: same}, adaline)
}

func TestHiddenUnitsFollowTheirCountOrTheirWeights(t *testing.T) {
	typed := with(t, Defaults(), Values{"hidden-weights": "1,2,3;4,5,6"})
	if typed.Hidden != 2 {
		t.Errorf("two lists of weights make %d units", typed.Hidden)
	}
	if got := with(t, typed, Values{"hidden": "2"}); got.HiddenWeights == nil {
		t.Error("the same count dropped the weights")
	}
	if got := with(t, typed, Values{"hidden": "3"}); got.Hidden != 3 || got.HiddenWeights != nil {
		t.Errorf("a count of 3 gave %d units with %v", got.Hidden, got.HiddenWeights)
	}
}

func TestAPointIsReadWithEitherKindOfComma(t *testing.T) {
	for _, typed := range []string{"1.5,-2", "(1.5, −2)", "[1.5 -2]", "1,5; -2", "1,5 -2", "1.5，-2"} {
		point, err := ParsePoint(typed, 2)
		if err != nil || !slices.Equal(point, []float64{1.5, -2}) {
			t.Errorf("%q is %v, %v", typed, point, err)
		}
	}
	for typed, mention := range map[string]string{"1": "2 coordinates", "1,2,3": "has 3", "1,x": `"x"`} {
		_, err := ParsePoint(typed, 2)
		wantError(t, err, mention)
	}
}

func TestAStepIsANumberOrTheEnd(t *testing.T) {
	for typed, want := range map[string]int{"0": 0, "12": 12, "end": math.MaxInt} {
		if got, err := ParseStep(typed); err != nil || got != want {
			t.Errorf("%q is %d, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"", "-1", "1.5", "last"} {
		_, err := ParseStep(typed)
		wantError(t, err, "neither a whole number")
	}
}

func TestWrittenWeightsReadBackExactly(t *testing.T) {
	want := model.Weights{{1.0 / 3, -1e-9, 0}, {math.Pi, 1e20, -7}}
	if got, err := ParseWeights(WriteWeights(want)); err != nil || !got.Equal(want) {
		t.Errorf("%v, %v", got, err)
	}
}
