package lab

import (
	"slices"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
)

// Auto is the text of a setting that is left to the program.
const Auto = "auto"

// Choice is a value that a form offers by name.
type Choice struct {
	Value string
	Label string // a message id
}

// codec reads and writes one setting as text.
type codec struct {
	Choices []Choice
	Typed   bool // it takes text other than its choices
	Switch  bool // it is true or false
	Get     func(Settings) string
	set     func(*Settings, string) error
}

// syntax reads and writes one kind of value.
type syntax[T any] struct {
	parse func(string) (T, error)
	write func(T) string
}

func value[T any](of func(*Settings) *T, syntax syntax[T]) codec {
	_, isSwitch := any(*new(T)).(bool)
	return codec{
		Typed: !isSwitch, Switch: isSwitch,
		Get: func(s Settings) string { return syntax.write(*of(&s)) },
		set: func(s *Settings, text string) error {
			v, err := syntax.parse(strings.ToLower(dataset.Narrow(text)))
			if err == nil {
				*of(s) = v
			}
			return err
		},
	}
}

// optional also takes Auto, or nothing, to leave the setting to the program.
func optional[T any](of func(*Settings) *model.Optional[T], inner syntax[T]) codec {
	c := value(of, syntax[model.Optional[T]]{
		parse: func(text string) (model.Optional[T], error) {
			if text == Auto || text == "" {
				return model.Optional[T]{}, nil
			}
			v, err := inner.parse(text)
			return model.Given(v), err
		},
		write: func(v model.Optional[T]) string {
			if !v.Given {
				return Auto
			}
			return inner.write(v.Value)
		},
	})
	_, c.Switch = any(*new(T)).(bool)
	c.Typed = !c.Switch
	return c
}

func choice[T ~string](of func(*Settings) *T, choices []Choice) codec {
	c := value(of, syntax[T]{
		parse: func(text string) (T, error) {
			if !slices.ContainsFunc(choices, func(c Choice) bool { return c.Value == text }) {
				return "", i18n.Errorf("%q is not one of %s", text, listChoices(choices))
			}
			return T(text), nil
		},
		write: func(v T) string { return string(v) },
	})
	c.Choices, c.Typed = choices, false
	return c
}

// ruleCodec offers every rule in the list.
func ruleCodec() codec {
	var choices []Choice
	for _, rule := range model.Rules {
		choices = append(choices, Choice{Value: rule.Name, Label: string(rule.Title)})
	}
	c := value(func(s *Settings) **model.Rule { return &s.Rule }, syntax[*model.Rule]{
		parse: func(text string) (*model.Rule, error) {
			if rule := model.RuleNamed(text); rule != nil {
				return rule, nil
			}
			return nil, i18n.Errorf("%q is not one of %s", text, listChoices(choices))
		},
		write: (*model.Rule).String,
	})
	c.Choices = choices
	c.Typed = false
	return c
}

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
