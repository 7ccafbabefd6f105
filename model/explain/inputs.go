package explain

import (
	"strconv"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// input names input i of the learning layer, and says whether it is anything but a feature as it stands.
func (n Notation) input(l *model.Learner, i int) (key, symbol string, derived bool) {
	if l.FeatureMap.Hidden != nil {
		return "h" + strconv.Itoa(i), "h" + Subscript(i), true
	}
	return n.expandedInput(l, i)
}

// expandedInput does the same for input i of the first layer.
func (n Notation) expandedInput(l *model.Learner, i int) (key, symbol string, derived bool) {
	feature := func(i int) string {
		if l.FeatureMap.Mean != nil {
			return n.Input + Subscript(i) + "′"
		}
		return n.Input + Subscript(i)
	}
	if i <= len(l.Data.Features) {
		return "x" + strconv.Itoa(i) + "_standardized", feature(i), l.FeatureMap.Mean != nil
	}
	extra := l.Settings.Add.List()[i-len(l.Data.Features)-1]
	first, second := extra.Factors()
	if first == second {
		return ExtraKey(extra), feature(first) + "²", true
	}
	return ExtraKey(extra), feature(first) + feature(second), true
}

// ExtraKey is an extra input's name in flags and files.
func ExtraKey(extra model.Extras) string {
	return map[model.Extras]string{model.Product: "x1*x2", model.FirstSquared: "x1^2", model.SecondSquared: "x2^2"}[extra]
}

// InputsSymbol is the symbol of all the learning layer's inputs.
func (n Notation) InputsSymbol(l *model.Learner) string {
	switch {
	case l.FeatureMap.Hidden != nil:
		return "h"
	case l.FeatureMap.Mean != nil || l.Settings.Add != 0:
		return n.Input + "′"
	}
	return n.Input
}

// InputSymbol is the symbol of input i ≥ 1 of the learning layer.
func (n Notation) InputSymbol(l *model.Learner, i int) string {
	_, symbol, _ := n.input(l, i)
	return symbol
}

// ExpandedSymbol is the symbol of input i ≥ 1 of the first layer.
func (n Notation) ExpandedSymbol(l *model.Learner, i int) string {
	_, symbol, _ := n.expandedInput(l, i)
	return symbol
}

// UnitName is what an output stands for.
func UnitName(l *model.Learner, unit int) string {
	switch {
	case l.Readout() == model.ByVote:
		return i18n.T("Unit %d", unit+1)
	case l.Data.Labels != nil:
		return l.Data.Labels[unit]
	case l.Units == 1:
		return Class(l.Data, l.Settings.Targets, 1)
	}
	return l.Data.Classes[unit]
}
