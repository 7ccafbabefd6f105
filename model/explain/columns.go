package explain

import (
	"slices"
	"strconv"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// Column is one column of the trace table.
type Column struct {
	Key  string // its fixed name in CSV; empty if it is only for people
	Head string // its name in the book's symbols
	Role Role
	// Value is what CSV holds. It is false where the start has nothing to show.
	Value      func(*Entry) (float64, bool)
	write      func(float64) string
	leastWidth int // in a terminal, if more than its role has

	Unit, Index int // whose number it is, and of a feature, a change or a weight, which
}

// Role is what a column is for.
type Role int

// The roles, in the order in which a step has them.
const (
	Counter  Role = iota // the number of the table's row
	Position             // which epoch and point
	Input
	Target
	Net
	Output
	Error
	Change
	Weight
	Summary
)

// Cell is a column's text in a row.
func (c *Column) Cell(e *Entry) string {
	if v, ok := c.Value(e); ok {
		return c.write(v)
	}
	if c.Role == Counter {
		return i18n.T("start")
	}
	return ""
}

// fromStart gives a column a value in every row.
func (c Column) fromStart(value func(*Entry) float64) Column {
	c.Value = func(e *Entry) (float64, bool) { return value(e), true }
	return c
}

// afterStart gives a column a value in every row but the start's.
func (c Column) afterStart(value func(*Entry) float64) Column {
	c.Value = func(e *Entry) (float64, bool) {
		if e.Number == 0 {
			return 0, false
		}
		return value(e), true
	}
	return c
}

// perUnit makes such a column for each unit, numbered if there are several.
func (c Column) perUnit(l *model.Learner, value func(e *Entry, unit int) float64) (columns []Column) {
	for unit := range l.Units {
		numbered := c.afterStart(func(e *Entry) float64 { return value(e, unit) })
		numbered.Unit = unit
		if l.Units > 1 {
			numbered.Key += strconv.Itoa(unit + 1)
			numbered.Head += Subscript(unit + 1)
		}
		columns = append(columns, numbered)
	}
	return columns
}

func countColumn(key, head string, role Role, count func(*Entry) int) Column {
	c := Column{Key: key, Head: head, Role: role, write: Plain}
	return c.afterStart(func(e *Entry) float64 { return float64(count(e)) })
}

// Columns lists the table's columns.
func (n Notation) Columns(l *model.Learner, granularity Granularity) []Column {
	if granularity == Epochs {
		return n.epochColumns(l)
	}
	counts := []Column{
		countColumn("epoch", i18n.T("epoch"), Position, func(e *Entry) int { return e.Epoch }),
		countColumn("step", i18n.T("step"), Counter, func(e *Entry) int { return e.Number }),
		countColumn("row", i18n.T("point"), Position, func(e *Entry) int { return e.Row + 1 }),
	}
	return slices.Concat(counts, n.inputColumns(l), n.unitColumns(l), n.changeColumns(l), n.weightColumns(l))
}

func (n Notation) epochColumns(l *model.Learner) []Column {
	estimate := n.Net
	if l.Settings.Rule.Smooth != nil {
		estimate = n.Output
	}
	wrong := Column{Key: "misclassified", Head: i18n.T("wrong at end"), Role: Summary, write: Plain}
	sse := Column{Key: "sse", Head: i18n.T("running %s", "Σ("+n.Target+"−"+estimate+")²"), Role: Error, write: n.Number}
	columns := []Column{
		countColumn("epoch", i18n.T("epoch"), Counter, func(e *Entry) int { return e.Epoch }),
		countColumn("updates", i18n.T("updates"), Summary, func(e *Entry) int { return e.Tally.Updates }),
		wrong.fromStart(func(e *Entry) float64 { return float64(e.Wrong) }),
		sse.afterStart(func(e *Entry) float64 { return e.Tally.SSE }),
	}
	columns = append(columns, n.weightColumns(l)...)
	if l.Settings.Rule.Loss != model.NoLoss {
		mse := Column{Key: "mse", Head: i18n.T("MSE at end"), Role: Error, write: n.Number}
		columns = append(columns, mse.fromStart(func(e *Entry) float64 { return e.MSE }))
	}
	return columns
}

// inputColumns are the features, and then whatever the feature map makes of them.
func (n Notation) inputColumns(l *model.Learner) (columns []Column) {
	for i, name := range l.Data.Features {
		c := Column{Key: name, Head: n.Feature(l.Data, i), Role: Input, write: n.AsTyped, Index: i}
		columns = append(columns, c.afterStart(func(e *Entry) float64 { return l.Data.Row(e.Row)[i] }))
	}
	for i := 1; i < l.Width; i++ {
		if input := n.input(l, i); input.derived {
			c := Column{Key: input.key, Head: input.symbol, Role: Input, write: n.Number}
			columns = append(columns, c.afterStart(func(e *Entry) float64 { return e.X[i] }))
		}
	}
	return columns
}

// unitColumns are the targets, nets, outputs and errors.
func (n Notation) unitColumns(l *model.Learner) []Column {
	level := func(v float64) string { return Level(l.Settings.Targets, v) }
	target := Column{Key: "d", Head: n.Target, Role: Target, write: level}
	net := Column{Key: "net", Head: n.Net, Role: Net, write: n.Number}
	output := Column{Key: "output", Head: n.Output, Role: Output}
	output.write = func(y float64) string { return n.OutputText(l, y) }
	if l.Settings.Rule.Smooth != nil {
		output.leastWidth = leastWidths[Net]
	}
	unitError := Column{Key: "error", Head: n.Error, Role: Error, write: n.Number}

	targets := target.perUnit(l, func(e *Entry, unit int) float64 { return e.Targets[unit] })
	nets := net.perUnit(l, func(e *Entry, unit int) float64 { return e.Activations[unit].Net })
	outputs := output.perUnit(l, func(e *Entry, unit int) float64 { return e.Activations[unit].Output })
	errors := unitError.perUnit(l, func(e *Entry, unit int) float64 { return e.Errors[unit] })
	if l.Readout() == model.ByVote { // the units share one target, and their vote follows their outputs
		targets = []Column{target.afterStart(func(e *Entry) float64 { return e.Targets[0] })}
		vote := Column{Key: "vote", Head: i18n.T("vote"), Role: Summary, write: level}
		vote = vote.afterStart(func(e *Entry) float64 { return l.Settings.Targets.Value(e.Class == 1) })
		outputs = append(outputs, vote)
	}
	return slices.Concat(targets, nets, outputs, errors)
}

// weightColumns show θ to people where the book has it. CSV always holds w0.
func (n Notation) weightColumns(l *model.Learner) (columns []Column) {
	for unit := range l.Units {
		for i := range l.Width {
			c := Column{Head: n.UnitWeight(l, unit, i), Role: Weight, write: n.Number, Unit: unit, Index: i}
			c.Key = "w" + strconv.Itoa(i)
			if l.Units > 1 {
				c.Key = "w" + strconv.Itoa(unit+1) + "_" + strconv.Itoa(i)
			}
			if i == 0 {
				c.write = func(v float64) string { return n.Number(n.Shown([]float64{v})[0]) }
			}
			columns = append(columns, c.fromStart(func(e *Entry) float64 { return e.After[unit][i] }))
		}
	}
	return columns
}

func (n Notation) changeColumns(l *model.Learner) (columns []Column) {
	for _, weight := range n.weightColumns(l) {
		c := weight.afterStart(func(e *Entry) float64 { return e.Change[weight.Unit][weight.Index] })
		c.Key = ""
		c.Head = "Δ" + weight.Head
		c.Role = Change
		columns = append(columns, c)
	}
	return columns
}
