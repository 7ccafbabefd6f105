package lab

import (
	"slices"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
)

// Choice is a value that a form offers by name.
type Choice struct {
	Value string
	Label string // a message id
}

// codec reads and writes one setting as text. The functions that make one
// take the address of the setting, as a function that finds it in any Settings.
type codec struct {
	Choices []Choice
	Typed   bool // it takes text other than its choices
	Switch  bool // it is true or false
	Get     func(Settings) string
	set     func(*Settings, string) error
}

// textCodec is for a setting that is typed, in either case and in characters of either width.
func textCodec[T any](address func(*Settings) *T, syntax syntax[T]) codec {
	return codec{
		Typed: true,
		Get:   func(s Settings) string { return syntax.write(*address(&s)) },
		set: func(s *Settings, text string) error {
			value, err := syntax.parse(strings.ToLower(dataset.ToASCII(text)))
			if err != nil {
				return err
			}
			*address(s) = value
			return nil
		},
	}
}

// optionalCodec is for a typed setting that may be left to the program.
func optionalCodec[T any](address func(*Settings) *model.Optional[T], syntax syntax[T]) codec {
	return textCodec(address, optionalSyntax(syntax))
}

// switchCodec is for a setting that is on or off. Its syntax says whether it may also be left to the program.
func switchCodec[T any](address func(*Settings) *T, syntax syntax[T]) codec {
	c := textCodec(address, syntax)
	c.Typed = false
	c.Switch = true
	return c
}

// choiceCodec is for a setting that takes one of a few words.
func choiceCodec[T ~string](address func(*Settings) *T, choices []Choice) codec {
	c := textCodec(address, syntax[T]{
		parse: func(text string) (T, error) {
			if !slices.ContainsFunc(choices, func(c Choice) bool { return c.Value == text }) {
				return "", notOneOf(text, choices)
			}
			return T(text), nil
		},
		write: func(value T) string { return string(value) },
	})
	c.Typed = false
	c.Choices = choices
	return c
}

// ruleCodec offers every rule in model.Rules.
func ruleCodec() codec {
	var choices []Choice
	for _, rule := range model.Rules {
		choices = append(choices, Choice{Value: rule.Name, Label: string(rule.Title)})
	}
	c := textCodec(func(s *Settings) **model.Rule { return &s.Rule }, syntax[*model.Rule]{
		parse: func(text string) (*model.Rule, error) {
			rule := model.RuleNamed(text)
			if rule == nil {
				return nil, notOneOf(text, choices)
			}
			return rule, nil
		},
		write: (*model.Rule).String,
	})
	c.Typed = false
	c.Choices = choices
	return c
}

func notOneOf(text string, choices []Choice) error {
	return i18n.Errorf("%q is not one of %s", text, listChoices(choices))
}

// offering adds choices to a setting that can also be typed.
func (c codec) offering(choices []Choice) codec {
	c.Choices = choices
	return c
}

// ChoiceList names the values that a setting offers.
func (c codec) ChoiceList() string { return listChoices(c.Choices) }

func listChoices(choices []Choice) string {
	values := make([]string, len(choices))
	for i, c := range choices {
		values[i] = c.Value
	}
	return strings.Join(values, ", ")
}
