package lab

import (
	"strconv"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// syntax reads and writes one kind of value. What it writes, it reads back as the same value.
type syntax[T any] struct {
	parse func(string) (T, error)
	write func(T) string
}

var (
	notNegativeSyntax = syntax[float64]{parse: parseNotNegative, write: explain.Plain}
	positiveSyntax    = syntax[float64]{parse: parsePositive, write: explain.Plain}
	boolSyntax        = syntax[bool]{parse: parseBool, write: strconv.FormatBool}
)

func parseNotNegative(text string) (float64, error) {
	number, err := dataset.ParseNumber(text)
	if err == nil && number < 0 {
		return 0, i18n.Errorf("%s is negative, but must be 0 or more", text)
	}
	return number, err
}

func parsePositive(text string) (float64, error) {
	number, err := dataset.ParseNumber(text)
	switch {
	case err != nil:
		return 0, err
	case number <= 0:
		return 0, i18n.Errorf("it must be more than 0, not %s", text)
	case number < 1e-100:
		return 0, i18n.Errorf("%s is too small: the limit is 1e-100", text)
	}
	return number, nil
}

func parseBool(text string) (bool, error) {
	on, err := strconv.ParseBool(text)
	if err != nil {
		return false, i18n.Errorf("%q is neither true nor false", text)
	}
	return on, nil
}

func wholeSyntax[T int | uint64](least, most T) syntax[T] {
	return syntax[T]{
		parse: func(text string) (T, error) { return ParseWhole(text, least, most) },
		write: func(number T) string { return strconv.FormatUint(uint64(number), 10) },
	}
}

// optionalSyntax also takes Auto, or nothing, to leave the setting to the program.
func optionalSyntax[T any](given syntax[T]) syntax[model.Optional[T]] {
	return syntax[model.Optional[T]]{
		parse: func(text string) (model.Optional[T], error) {
			if meansAuto(text) {
				return model.Optional[T]{}, nil
			}
			value, err := given.parse(text)
			return model.Given(value), err
		},
		write: func(optional model.Optional[T]) string {
			if !optional.Given {
				return Auto
			}
			return given.write(optional.Value)
		},
	}
}

// parseLists reads lists with ; between them, and commas or spaces inside. Brackets are ignored.
func parseLists[T any](text string, parseItem func(string) (T, error)) ([][]T, error) {
	isSeparator := func(r rune) bool { return strings.ContainsRune(", \t()[]", r) }
	var lists [][]T
	for part := range strings.SplitSeq(strings.TrimRight(text, "; "), ";") {
		var list []T
		for word := range strings.FieldsFuncSeq(part, isSeparator) {
			item, err := parseItem(word)
			if err != nil {
				return nil, err
			}
			list = append(list, item)
		}
		if list == nil {
			return nil, i18n.Errorf("a list of numbers is needed")
		}
		lists = append(lists, list)
	}
	return lists, nil
}
