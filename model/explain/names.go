package explain

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// RuleName is what people call a rule.
func RuleName(rule *model.Rule) string { return translate(rule.Title) }

// RuleSummary says in a few words what a rule learns from. It may be empty.
func RuleSummary(rule *model.Rule) string { return translate(rule.Texts.Summary) }

func translate(message model.Message) string { return i18n.Lookup(string(message)) }

// Printable is a user's text on one line, with nothing in it that a terminal or a file format would obey.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text)
}

// DescribeData says what the points are.
func DescribeData(data *model.Data, targets model.Targets) string {
	classes := make([]string, len(data.Classes))
	for class, count := range data.Counts() {
		classes[class] = fmt.Sprintf("%s (%d)", Class(data, targets, class), count)
	}
	features := data.Features
	if len(features) > 12 {
		features = slices.Concat(features[:3], []string{"…"}, features[len(features)-1:])
	}
	return Printable(i18n.T("%s; features %s; classes %s", i18n.N(data.Rows(), "%d point", "%d points"),
		strings.Join(features, ", "), strings.Join(classes, ", ")))
}

// WeightLines writes every unit's weights with their symbols.
func (n Notation) WeightLines(l *model.Learner, w model.Weights) []string {
	lines := make([]string, len(w))
	for unit := range w {
		lines[unit] = n.WeightNames(l, unit) + " = " + n.Numbers(n.Shown(w[unit]))
	}
	return lines
}

// WeightsText is WeightLines on one line.
func (n Notation) WeightsText(l *model.Learner, w model.Weights) string {
	return strings.Join(n.WeightLines(l, w), "; ")
}

// WeightNames lists the symbols of a unit's weights.
func (n Notation) WeightNames(l *model.Learner, unit int) string {
	if l.Width > 5 {
		return fmt.Sprintf("(%s, %s, …, %s)",
			n.UnitWeight(l, unit, 0), n.UnitWeight(l, unit, 1), n.UnitWeight(l, unit, l.Width-1))
	}
	names := make([]string, l.Width)
	for i := range names {
		names[i] = n.UnitWeight(l, unit, i)
	}
	return "(" + strings.Join(names, ", ") + ")"
}
