// Package lesson is the classroom: guided lessons, the checking of a student's working, and worksheets.
package lesson

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// The coarsest rounding that is allowed for, and the finest that a float64 can check.
const (
	leastDecimals = 2
	mostDecimals  = 15
)

// ReadAnswers reads a student's table, which has a row for each step.
func ReadAnswers(ctx context.Context, file []byte, dialect dataset.Dialect) (*dataset.Table, error) {
	dialect.Trace = true
	table, err := dataset.Read(ctx, file, dialect, nil)
	if err == nil && !table.Headed {
		err = i18n.Errorf("its first row must name the columns, such as net, output, w0, w1, w2")
	}
	return table, err
}

// answers is a student's column, matched with ours.
type answers struct {
	explain.Column
	name     string    // as they head it
	values   []float64 // by row, NaN where blank
	sign     float64   // −1 for a threshold, which is −w₀
	decimals int
	filled   bool             // some row has a number
	shown    explain.Decimals // as the exercise has numbers written
}

// has reports whether there is such a column, with a number in this row.
func (a *answers) has(row int) bool { return a != nil && !math.IsNaN(a.values[row]) }

// old reports whether it holds a weight as the step finds it.
func (a *answers) old() bool { return strings.HasPrefix(a.Key, "old ") }

// lastPlace is the value of a 1 in the last decimal.
func (a *answers) lastPlace() float64 { return math.Pow10(-a.decimals) }

func (a *answers) accepts(row int, ours float64) bool {
	theirs := a.sign * a.values[row]
	if math.IsNaN(theirs) || roundsTo(ours, theirs, a.decimals) {
		return true
	}
	// The program's own tables give small numbers more decimals than the rest of their column.
	if theirs == (explain.Decimals{}).Round(ours) || (a.shown.Value >= leastDecimals && theirs == a.shown.Round(ours)) {
		return true
	}
	// So does a calculator, which has a fixed number of digits.
	const calculatorDigits = 8
	decimals := decimalsOf(explain.Plain(theirs))
	digits := float64(decimals) + math.Log10(math.Abs(theirs)) + 1
	return digits >= calculatorDigits && roundsTo(ours, theirs, decimals)
}

func roundsTo(exact, rounded float64, decimals int) bool {
	return math.Abs(rounded-exact) <= 0.5*math.Pow10(-decimals)+1e-11*(1+math.Abs(exact))
}

func decimalsOf(number string) int {
	number = dataset.Narrow(number)
	digits, power, _ := strings.Cut(strings.ToLower(number), "e")
	shift, _ := strconv.Atoi(power) // 0 when there is none
	if at := strings.LastIndexAny(digits, ".,"); at >= 0 {
		return len(digits) - at - 1 - shift
	}
	return -shift
}

// script is a student's table as a learner's columns, in the order in which they are worked out.
type script struct {
	columns  []*answers
	steps    []int // of each row
	numbered bool  // those are the table's own numbers
	ignored  []string
}

func readScript(table *dataset.Table, l *model.Learner, n explain.Notation) (*script, error) {
	s := new(script)
	columns, markedNew := newMatcher(l, n), newHeadings(table)
	for _, theirs := range table.Columns {
		ours, found := columns.take(ageless(theirs.Name, markedNew))
		if !found && !theirs.Empty() {
			s.ignored = append(s.ignored, theirs.Name)
		} else if found {
			a, err := readColumn(table, theirs, ours.Column, ours.sign)
			if err != nil {
				return nil, err
			}
			a.shown = n.Decimals
			s.columns = append(s.columns, a)
		}
	}
	slices.SortStableFunc(s.columns, func(a, b *answers) int { return cmp.Compare(a.Role, b.Role) })
	s.number(len(table.Lines))
	return s, nil
}

func readColumn(table *dataset.Table, theirs *dataset.Column, ours explain.Column, sign float64) (*answers, error) {
	a := &answers{Column: ours, name: theirs.Name, values: theirs.Numbers, sign: sign, decimals: leastDecimals}
	for row, v := range theirs.Numbers {
		if stray := theirs.Stray(row); stray != "" && (row > 0 || ours.Role > explain.Position) { // the first row may be labelled "start"
			return nil, i18n.Errorf("line %d, column %s: %w", table.Lines[row], theirs.Name, i18n.Errorf("%q is not a number", stray))
		} else if !math.IsNaN(v) {
			a.filled = true
			a.decimals = max(a.decimals, min(decimalsOf(theirs.Text(row)), mostDecimals))
		}
	}
	return a, table.Doubt(theirs)
}

// worked reports whether a row has any number that had to be worked out.
func (s *script) worked(row int) bool {
	return slices.ContainsFunc(s.columns, func(a *answers) bool { return (a.Role >= explain.Net || a.old()) && a.has(row) })
}

// firstStep is 0 if the first row is the start, which has only weights, and else 1.
func (s *script) firstStep() int {
	first := 1
	for _, a := range s.columns {
		switch {
		case a.Role == explain.Weight:
		case math.IsNaN(a.values[0]) || (a.Role <= explain.Position && a.values[0] == 0):
			first = 0
		default:
			return 1
		}
	}
	return first
}

// number finds each row's step: from its own column if that counts up, or else by counting.
func (s *script) number(rows int) {
	first := s.firstStep()
	for row := range rows {
		s.steps = append(s.steps, first+row)
	}
	if len(s.columns) == 0 || s.columns[0].Role != explain.Counter {
		return
	}
	given := s.columns[0].values
	s.columns = s.columns[1:]
	for row := 1 - first; row < rows; row++ {
		if step := given[row]; step != math.Trunc(step) || step < 1 || step > 1e15 || (row > 0 && step <= given[row-1]) {
			return
		}
	}
	for row := 1 - first; row < rows; row++ {
		s.steps[row] = int(given[row])
	}
	s.numbered = true
}
