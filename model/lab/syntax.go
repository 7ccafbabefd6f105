package lab

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

var notNegative = syntax[float64]{
	parse: func(text string) (float64, error) {
		v, err := dataset.ParseNumber(text)
		if err == nil && v < 0 {
			err = i18n.Errorf("%s is negative, but must be 0 or more", text)
		}
		return v, err
	},
	write: explain.Plain,
}

var positive = syntax[float64]{
	parse: func(text string) (float64, error) {
		v, err := dataset.ParseNumber(text)
		switch {
		case err == nil && v <= 0:
			err = i18n.Errorf("it must be more than 0, not %s", text)
		case err == nil && v < 1e-100:
			err = i18n.Errorf("%s is too small: the limit is 1e-100", text)
		}
		return v, err
	},
	write: explain.Plain,
}

// ParseWhole reads a whole number within a range.
func ParseWhole[T int | uint64](text string, least, most T) (T, error) {
	v, err := strconv.ParseFloat(strings.TrimSpace(dataset.Narrow(text)), 64)
	if err != nil || v != math.Trunc(v) || v < float64(least) || v > float64(most) {
		return 0, i18n.Errorf("%q is not a whole number from %d to %d", text, least, most)
	}
	return T(v), nil
}

// ParseStep reads a step's number, or end for a step beyond any run.
func ParseStep(text string) (int, error) {
	if text == "end" {
		return math.MaxInt, nil
	}
	step, err := strconv.Atoi(text)
	if err != nil || step < 0 {
		return 0, i18n.Errorf("%q is neither a whole number from 0 nor end", text)
	}
	return step, nil
}

func whole[T int | uint64](least, most T) syntax[T] {
	return syntax[T]{
		parse: func(text string) (T, error) { return ParseWhole(text, least, most) },
		write: func(v T) string { return strconv.FormatUint(uint64(v), 10) },
	}
}

var onOff = syntax[bool]{
	parse: func(text string) (bool, error) {
		on, err := strconv.ParseBool(text)
		if err != nil {
			return false, i18n.Errorf("%q is neither true nor false", text)
		}
		return on, nil
	},
	write: strconv.FormatBool,
}

// lists reads lists with ; between them and commas or spaces inside.
func lists[T any](item syntax[T]) syntax[[][]T] {
	separates := func(r rune) bool { return strings.ContainsRune(", \t()[]", r) }
	return syntax[[][]T]{
		parse: func(text string) (all [][]T, err error) {
			for part := range strings.SplitSeq(strings.TrimRight(text, "; "), ";") {
				var list []T
				for _, word := range strings.FieldsFunc(part, separates) {
					v, err := item.parse(word)
					if err != nil {
						return nil, err
					}
					list = append(list, v)
				}
				if list == nil {
					return nil, i18n.Errorf("a list of numbers is needed")
				}
				all = append(all, list)
			}
			return all, nil
		},
		write: func(all [][]T) string {
			parts := make([]string, len(all))
			for i, list := range all {
				items := make([]string, len(list))
				for j, v := range list {
					items[j] = item.write(v)
				}
				parts[i] = strings.Join(items, ", ")
			}
			return strings.Join(parts, "; ")
		},
	}
}

var weightLists = lists(syntax[float64]{dataset.ParseNumber, explain.Plain})

// ParseWeights reads weights as the start weights are written.
func ParseWeights(text string) (model.Weights, error) { return weightLists.parse(dataset.Narrow(text)) }

// WriteWeights is the text that ParseWeights reads back exactly.
func WriteWeights(w model.Weights) string { return weightLists.write(w) }

var hiddenWeights = syntax[model.Weights]{
	parse: func(text string) (model.Weights, error) {
		if text == "" || text == "random" {
			return nil, nil
		}
		typed, err := weightLists.parse(text)
		if len(typed) > model.MaxUnits {
			err = i18n.Errorf("%d units are more than the limit of %d", len(typed), model.MaxUnits)
		}
		return typed, err
	},
	write: WriteWeights,
}

var extras = syntax[model.Extras]{
	parse: func(text string) (set model.Extras, err error) {
		all := (model.Product | model.FirstSquared | model.SecondSquared).List()
		text = strings.NewReplacer("₁", "1", "₂", "2", "²", "^2", "·", "*", "×", "*", " ", "", "none", "").Replace(text)
		for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' }) {
			at := slices.IndexFunc(all, func(extra model.Extras) bool { return explain.ExtraKey(extra) == name })
			if at < 0 {
				return 0, i18n.Errorf("%q is not one of %s", name, "x1*x2, x1^2, x2^2")
			}
			set |= all[at]
		}
		return set, nil
	},
	write: WriteExtras,
}

// WriteExtras is the text of a set of extra inputs.
func WriteExtras(set model.Extras) string {
	var names []string
	for _, extra := range set.List() {
		names = append(names, explain.ExtraKey(extra))
	}
	return strings.Join(names, ", ")
}

var start = syntax[model.Start]{
	parse: func(text string) (model.Start, error) {
		if text == "random" || text == "zero" {
			return model.Start{Zero: text == "zero"}, nil
		}
		typed, err := weightLists.parse(text)
		if err != nil {
			err = i18n.Errorf("%w; give random, zero, or weights such as -0.2, 0.3, -0.1", err)
		}
		return model.Start{Typed: typed}, err
	},
	write: func(s model.Start) string {
		switch {
		case s.Typed != nil:
			return weightLists.write(s.Typed)
		case s.Zero:
			return "zero"
		}
		return "random"
	},
}

var rowLists = lists(syntax[int32]{
	parse: func(text string) (int32, error) {
		row, err := strconv.ParseInt(text, 10, 32)
		if err != nil || row < 1 {
			return 0, i18n.Errorf("%q is not a row number; give cyclic, mixed, shuffle, or rows such as 2, 3, 4, 1", text)
		}
		return int32(row - 1), nil
	},
})

var order = syntax[model.Order]{
	parse: func(text string) (model.Order, error) {
		switch kind := model.OrderKind(text); kind {
		case Auto:
			return model.Order{}, nil
		case model.Cyclic, model.Mixed, model.Shuffle:
			return model.Order{Kind: kind}, nil
		}
		rows, err := rowLists.parse(text)
		return model.Order{Kind: model.Listed, Lists: rows}, err
	},
	write: func(o model.Order) string { return cmp.Or(o.String(), Auto) },
}

// SplitNumbers looks for so many numbers in a text. With decimal commas, spaces or ; must stand between them.
func SplitNumbers(text string, count int) []string {
	parts := strings.Fields(strings.NewReplacer(", ", " ", ";", " ", "(", " ", ")", " ", "[", " ", "]", " ").Replace(dataset.Narrow(text)))
	if len(parts) != count {
		return strings.Fields(strings.ReplaceAll(strings.Join(parts, " "), ",", " "))
	}
	return parts
}

// ParsePoint reads so many coordinates.
func ParsePoint(text string, features int) ([]float64, error) {
	parts := SplitNumbers(text, features)
	if len(parts) != features {
		return nil, i18n.Errorf("a point needs %d coordinates here, with commas between them, but %q has %d", features, text, len(parts))
	}
	point := make([]float64, features)
	for i, part := range parts {
		var err error
		if point[i], err = dataset.ParseNumber(part); err != nil {
			return nil, err
		}
	}
	return point, nil
}
