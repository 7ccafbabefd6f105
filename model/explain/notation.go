package explain

import (
	"cmp"
	"slices"
	"strconv"

	"perceptron-lab/model"
)

// Symbols are the letters that a book uses.
type Symbols struct {
	Input, Target, Net, Output, Error string
	Rate, BiasRate, DeadZone          string
}

// Or fills in the letters that a book has none of its own for.
func (s Symbols) Or(usual Symbols) Symbols {
	return Symbols{
		Input:    cmp.Or(s.Input, usual.Input),
		Target:   cmp.Or(s.Target, usual.Target),
		Net:      cmp.Or(s.Net, usual.Net),
		Output:   cmp.Or(s.Output, usual.Output),
		Error:    cmp.Or(s.Error, usual.Error),
		Rate:     cmp.Or(s.Rate, usual.Rate),
		BiasRate: cmp.Or(s.BiasRate, usual.BiasRate),
		DeadZone: cmp.Or(s.DeadZone, usual.DeadZone),
	}
}

// BiasStyle is a way of showing w₀. The model is the same in all of them.
type BiasStyle string

// The ways to show w₀.
const (
	AsWeight    BiasStyle = "w0"
	AsBias      BiasStyle = "b"
	AsThreshold BiasStyle = "threshold" // θ = −w₀
)

// Notation is how a run is written down. It has no effect on the run.
type Notation struct {
	Symbols
	Bias BiasStyle
	Decimals
}

// DefaultNotation is the program's own.
func DefaultNotation() Notation {
	symbols := Symbols{
		Input: "x", Target: "d", Net: "net", Output: "y", Error: "e",
		Rate: "η", BiasRate: "η₀", DeadZone: "δ",
	}
	return Notation{Symbols: symbols, Bias: AsWeight}
}

// Weight is the symbol of weight i.
func (n Notation) Weight(i int) string {
	switch {
	case i > 0 || n.Bias == AsWeight:
		return "w" + Subscript(i)
	case n.Bias == AsThreshold:
		return "θ"
	}
	return "b"
}

// Shown turns a unit's weights into the numbers that Weight names, or back.
func (n Notation) Shown(unit []float64) []float64 {
	if n.Bias != AsThreshold {
		return unit
	}
	shown := slices.Clone(unit)
	shown[0] = 0 - shown[0] // unlike −w, this never gives −0
	return shown
}

// Feature is what to call a column: its own name, or the book's symbol if that is just x1, x2, ….
func (n Notation) Feature(data *model.Data, i int) string {
	if data.Features[i] == "x"+strconv.Itoa(i+1) {
		return n.Input + Subscript(i+1)
	}
	return data.Features[i]
}

// Class is what to call a class. Classes named only −1 or 0, and 1, go by their targets.
func Class(data *model.Data, targets model.Targets, class int) string {
	if data.Numbered() {
		return Level(targets, targets.Value(class == 1))
	}
	return data.Classes[class]
}

// Level writes a target or an output, with its sign where there are two.
func Level(targets model.Targets, v float64) string {
	if v > 0 && targets == model.Bipolar {
		return "+1"
	}
	return typeset(v)
}

// OutputText writes a unit's output: a threshold unit's as a Level, a smooth one's as a rounded number.
func (n Notation) OutputText(l *model.Learner, y float64) string {
	if l.Settings.Rule.Smooth != nil {
		return n.Number(y)
	}
	return Level(l.Settings.Targets, y)
}

// UnitWeight is the symbol of weight i of a unit, with the unit's number first if there are several.
func (n Notation) UnitWeight(l *model.Learner, unit, i int) string {
	switch {
	case l.Units == 1:
		return n.Weight(i)
	case i == 0 && n.Bias != AsWeight:
		return n.Weight(0) + Subscript(unit+1)
	case unit < 9 && i < 10:
		return "w" + Subscript(unit+1) + Subscript(i)
	}
	return "w" + Subscript(unit+1) + "," + Subscript(i)
}
