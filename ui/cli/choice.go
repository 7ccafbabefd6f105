package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"perceptron-lab/model/i18n"
)

// choiceFlag is a flag that takes one of a few words.
type choiceFlag[T ~string] struct {
	value   T
	choices []T
}

// oneOf adds such a flag. The first choice is its default.
func oneOf[T ~string](cmd *cobra.Command, name, help string, choices ...T) *T {
	flag := &choiceFlag[T]{value: choices[0]}
	flag.choices = slices.DeleteFunc(choices, func(c T) bool { return c == "" })
	cmd.Flags().Var(flag, name, help+": "+flag.list())
	return &flag.value
}

func (f *choiceFlag[T]) list() string {
	names := make([]string, len(f.choices))
	for i, choice := range f.choices {
		names[i] = string(choice)
	}
	return strings.Join(names, ", ")
}

func (f *choiceFlag[T]) String() string { return string(f.value) }

func (f *choiceFlag[T]) Type() string { return "string" }

func (f *choiceFlag[T]) Set(text string) error {
	if f.value = T(strings.ToLower(text)); !slices.Contains(f.choices, f.value) {
		return i18n.Errorf("it must be one of %s", f.list())
	}
	return nil
}
