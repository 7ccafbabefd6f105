package explain

import (
	"fmt"
	"strconv"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// inputName is what an input of a layer is called.
type inputName struct {
	key     string // in CSV
	symbol  string
	derived bool // it is anything but a feature as it stands
}

// input names input i of the learning layer.
func (n Notation) input(l *model.Learner, i int) inputName {
	if l.FeatureMap.Hidden != nil {
		return inputName{key: "h" + strconv.Itoa(i), symbol: "h" + Subscript(i), derived: true}
	}
	return n.expandedInput(l, i)
}

// expandedInput names input i of the first layer.
func (n Notation) expandedInput(l *model.Learner, i int) inputName {
	standardized := l.FeatureMap.Mean != nil
	feature := func(i int) string {
		if standardized {
			return n.Input + Subscript(i) + "′"
		}
		return n.Input + Subscript(i)
	}
	if i <= len(l.Data.Features) {
		return inputName{key: "x" + strconv.Itoa(i) + "_standardized", symbol: feature(i), derived: standardized}
	}
	extra := l.Settings.Add.List()[i-len(l.Data.Features)-1]
	first, second := extra.Factors()
	symbol := feature(first) + feature(second)
	if first == second {
		symbol = feature(first) + "²"
	}
	return inputName{key: ExtraKey(extra), symbol: symbol, derived: true}
}

// ExtraKey is an extra input's name in flags and files.
func ExtraKey(extra model.Extras) string {
	first, second := extra.Factors()
	if first == second {
		return fmt.Sprintf("x%d^2", first)
	}
	return fmt.Sprintf("x%d*x%d", first, second)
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
	return n.input(l, i).symbol
}

// ExpandedSymbol is the symbol of input i ≥ 1 of the first layer.
func (n Notation) ExpandedSymbol(l *model.Learner, i int) string {
	return n.expandedInput(l, i).symbol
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
