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
	Value func(*Entry) (float64, bool)
	write func(float64) string

	Unit, Index int // whose number it is, and of a feature, a change or a weight, which
}

func column(key, head string, role Role, value func(*Entry) (float64, bool), write func(float64) string) Column {
	return Column{Key: key, Head: head, Role: role, Value: value, write: write}
}

// Role is what a column is for.
type Role int

// The roles.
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

// Columns lists the table's columns.
func (n Notation) Columns(l *model.Learner, granularity Granularity) []Column {
	count := func(key, head string, role Role, of func(*Entry) int) Column {
		return column(key, head, role, stepped(func(e *Entry) float64 { return float64(of(e)) }), Plain)
	}
	if granularity == Epochs {
		wrong := count("misclassified", i18n.T("wrong at end"), Summary, nil)
		wrong.Value = func(e *Entry) (float64, bool) { return float64(e.Wrong), true }
		columns := append([]Column{
			count("epoch", i18n.T("epoch"), Counter, func(e *Entry) int { return e.Epoch }),
			count("updates", i18n.T("updates"), Summary, func(e *Entry) int { return e.Tally.Updates }),
			wrong,
			column("sse", i18n.T("running %s", "Σ("+n.Target+"−"+n.Net+")²"), Error, stepped(func(e *Entry) float64 { return e.Tally.SSE }), n.Number),
		}, n.weightColumns(l)...)
		if l.Settings.Rule.Loss != model.NoLoss {
			mse := func(e *Entry) (float64, bool) { return e.MSE, true }
			columns = append(columns, column("mse", i18n.T("MSE at end"), Error, mse, n.Number))
		}
		return columns
	}
	columns := []Column{
		count("epoch", i18n.T("epoch"), Position, func(e *Entry) int { return e.Epoch }),
		count("step", i18n.T("step"), Counter, func(e *Entry) int { return e.Number }),
		count("row", i18n.T("point"), Position, func(e *Entry) int { return e.Row + 1 }),
	}
	columns = append(columns, n.inputColumns(l)...)
	columns = append(columns, n.answerColumns(l)...)
	columns = append(columns, n.changeColumns(l)...)
	return append(columns, n.weightColumns(l)...)
}

// stepped is a value that the start does not have.
func stepped(of func(*Entry) float64) func(*Entry) (float64, bool) {
	return func(e *Entry) (float64, bool) {
		if e.Number == 0 {
			return 0, false
		}
		return of(e), true
	}
}

func (n Notation) inputColumns(l *model.Learner) (columns []Column) {
	for i, name := range l.Data.Features {
		value := stepped(func(e *Entry) float64 { return l.Data.Row(e.Row)[i] })
		c := column(name, n.Feature(l.Data, i), Input, value, n.Datum)
		c.Index = i
		columns = append(columns, c)
	}
	for i := 1; i < l.Width; i++ {
		if key, head, derived := n.input(l, i); derived {
			columns = append(columns, column(key, head, Input, stepped(func(e *Entry) float64 { return e.X[i] }), n.Number))
		}
	}
	return columns
}

// perUnit makes a column for each unit, numbered if there are several.
func perUnit(l *model.Learner, c Column, of func(e *Entry, unit int) float64) (columns []Column) {
	for unit := range l.Units {
		numbered := c
		numbered.Unit = unit
		if l.Units > 1 {
			numbered.Key, numbered.Head = c.Key+strconv.Itoa(unit+1), c.Head+Subscript(unit+1)
		}
		numbered.Value = stepped(func(e *Entry) float64 { return of(e, unit) })
		columns = append(columns, numbered)
	}
	return columns
}

func (n Notation) answerColumns(l *model.Learner) []Column {
	level := func(v float64) string { return Level(l.Settings.Targets, v) }
	targets := perUnit(l, column("d", n.Target, Target, nil, level), func(e *Entry, u int) float64 { return e.Targets[u] })
	var vote []Column
	if l.Readout() == model.ByVote {
		targets = []Column{column("d", n.Target, Target, targets[0].Value, level)}
		vote = []Column{column("vote", i18n.T("vote"), Summary, stepped(func(e *Entry) float64 { return l.Settings.Targets.Value(e.Class == 1) }), level)}
	}
	return slices.Concat(
		targets,
		perUnit(l, column("net", n.Net, Net, nil, n.Number), func(e *Entry, u int) float64 { return e.Activations[u].Net }),
		perUnit(l, column("output", n.Output, Output, nil, func(y float64) string { return n.OutputText(l, y) }), func(e *Entry, u int) float64 { return e.Activations[u].Output }),
		vote,
		perUnit(l, column("error", n.Error, Error, nil, n.Number), func(e *Entry, u int) float64 { return e.Errors[u] }),
	)
}

// weightColumn is weight i of a unit. People see θ where the book has it; CSV always holds w0.
func (n Notation) weightColumn(l *model.Learner, unit, i int) Column {
	c := Column{Key: "w" + strconv.Itoa(i), Head: n.UnitWeight(l, unit, i), Role: Weight, write: n.Number, Unit: unit, Index: i}
	if l.Units > 1 {
		c.Key = "w" + strconv.Itoa(unit+1) + "_" + strconv.Itoa(i)
	}
	if i == 0 {
		c.write = func(v float64) string { return n.Number(n.Shown([]float64{v})[0]) }
	}
	return c
}

func (n Notation) weightColumns(l *model.Learner) (columns []Column) {
	for unit := range l.Units {
		for i := range l.Width {
			c := n.weightColumn(l, unit, i)
			c.Value = func(e *Entry) (float64, bool) { return e.After[unit][i], true }
			columns = append(columns, c)
		}
	}
	return columns
}

func (n Notation) changeColumns(l *model.Learner) (columns []Column) {
	for unit := range l.Units {
		for i := range l.Width {
			c := n.weightColumn(l, unit, i)
			c.Key, c.Head, c.Role = "", "Δ"+c.Head, Change
			c.Value = stepped(func(e *Entry) float64 { return e.Change[unit][i] })
			columns = append(columns, c)
		}
	}
	return columns
}
