package cli

import (
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// choiceFlag is a flag that takes one of a few words.
type choiceFlag[T ~string] struct {
	value   *T
	choices []T
}

// choiceVar adds such a flag. Its default is what value holds, which may be empty.
func choiceVar[T ~string](flags *pflag.FlagSet, value *T, name, help string, choices ...T) {
	flag := choiceFlag[T]{value: value, choices: choices}
	flags.Var(flag, name, help+": "+flag.list())
}

func (f choiceFlag[T]) list() string {
	names := make([]string, len(f.choices))
	for i, choice := range f.choices {
		names[i] = string(choice)
	}
	return strings.Join(names, ", ")
}

func (f choiceFlag[T]) String() string { return string(*f.value) }

func (f choiceFlag[T]) Type() string { return "string" }

func (f choiceFlag[T]) Set(text string) error {
	choice := T(strings.ToLower(text))
	if !slices.Contains(f.choices, choice) {
		return i18n.Errorf("it must be one of %s", f.list())
	}
	*f.value = choice
	return nil
}

const jsonFormat explain.Format = "json"

// formatVar adds --format, which takes text (the default), json, or any of the others.
func formatVar(flags *pflag.FlagSet, format *explain.Format, others ...explain.Format) {
	*format = explain.Text
	choices := append([]explain.Format{explain.Text, jsonFormat}, others...)
	choiceVar(flags, format, "format", "how to write it", choices...)
}
