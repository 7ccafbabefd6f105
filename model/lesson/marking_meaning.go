package lesson

import "perceptron-lab/model/explain"

// meaning is what a student's column stands for: a column of the program's own table.
type meaning struct {
	explain.Column
	sign  float64 // −1 if they write a threshold, which is −w₀, and else 1
	isOld bool    // it is a weight before the step, which the program's own table does not have
}

// meaningInStyle is that of a column as it is shown in some style of the bias.
func meaningInStyle(c explain.Column, style explain.BiasStyle) meaning {
	if isBias(c) && style == explain.AsThreshold {
		return meaning{Column: c, sign: -1}
	}
	return meaning{Column: c, sign: 1}
}

// isBias reports whether a column holds w₀ or its change.
func isBias(c explain.Column) bool {
	return c.Index == 0 && (c.Role == explain.Weight || c.Role == explain.Change)
}

// asOld turns a weight after the step into the same weight before it, where it is one of the step's inputs.
func (m meaning) asOld() meaning {
	m.isOld = true
	m.Role = explain.Input
	m.Value = func(e *explain.Entry) (float64, bool) { return e.Before[m.Unit][m.Index], true }
	return m
}

// numbersRows reports whether it says which step, epoch or point a row is.
func (m meaning) numbersRows() bool { return m.Role == explain.Counter || m.Role == explain.Position }

// isWorkedOut reports whether the step works it out. The roles before Net are given to it.
func (m meaning) isWorkedOut() bool { return m.Role >= explain.Net }

// isWeight reports whether it is a weight, after the step or before.
func (m meaning) isWeight() bool { return m.Role == explain.Weight || m.isOld }

// meaningID is the same for two meanings that differ only in how they are headed or signed.
type meaningID struct {
	key         string
	unit, index int
	isOld       bool
}

func (m meaning) id() meaningID {
	return meaningID{key: m.Key, unit: m.Unit, index: m.Index, isOld: m.isOld}
}
