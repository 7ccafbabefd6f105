package lesson

import (
	"context"
	"math"
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// marker holds a table beside a run.
type marker struct {
	*script
	notation explain.Notation
	run      *model.Run
}

func newMarker(place lab.Cursor, table *dataset.Table) (marker, error) {
	runs, err := place.Runs()
	if err != nil {
		return marker{}, err
	}
	m := marker{notation: place.Trials[0].Settings.Notation, run: runs[0]}
	m.script, err = readScript(table, m.run.Learner, m.notation)
	return m, err
}

// mark takes each row to be of the step given for it.
func (m marker) mark(ctx context.Context, steps []int) Result {
	result := Result{Verdict: Wrong, Ignored: m.ignored}
	result.Rows, result.Mistake = m.firstMistake(ctx, steps)
	if result.Mistake != nil {
		return result
	}
	result.Missing = m.gap(steps)
	if gap := result.Missing; gap != nil && gap.Kind == TooFewDecimals {
		// 0.001 may be 0.0010 without its last zero.
		if finer := m.withDecimals(gap.Column, gap.Decimals).mark(ctx, steps); finer.Verdict != Wrong {
			return finer
		}
	}
	if result.Missing != nil {
		result.Verdict = Incomplete
		return result
	}
	result.Verdict, result.Correct, result.Finished = Right, true, true
	return result
}

// withDecimals holds the column of this name to more decimals than it shows.
func (m marker) withDecimals(name string, decimals int) marker {
	finer := *m.script
	finer.columns = nil
	for _, a := range m.columns {
		column := *a
		if column.name == name {
			column.decimals = decimals
		}
		finer.columns = append(finer.columns, &column)
	}
	m.script = &finer
	return m
}

// firstMistake also counts the worked rows before it.
func (m marker) firstMistake(ctx context.Context, steps []int) (rows int, mistake *Mistake) {
	// Two ways to go on from what they wrote. The second also rounds what they left out.
	ways := [2]model.Step{m.run.Seek(0), m.run.Seek(0)}
	for row, number := range steps {
		if m.run.ExploreUntil(ctx, number) != nil {
			return rows, nil
		}
		if !m.run.Has(number) {
			if m.worked(row) && !m.givesFinalWeights(row, number) {
				return rows, m.pastTheEnd(number)
			}
			continue // a worksheet has rows to spare
		}
		ways = m.carryOver(ways, number-1)
		exact, earlier := m.run.Seek(number), ways[0]
		if number > 0 {
			ways = m.redo(ways, exact, row)
		}
		if wrong := m.firstWrong(row, exact, ways[0], ways[1]); wrong != nil {
			ours, _ := wrong.Value(&explain.Entry{Step: exact})
			return rows, &Mistake{
				Step: number, Column: wrong.name, Expected: explain.Tidy(wrong.sign * ours), Found: explain.Tidy(wrong.values[row]),
				Hint: m.hint(wrong, row, m.run.Learner, m.notation, exact, earlier),
			}
		}
		if number > 0 && m.worked(row) {
			rows++
		}
	}
	m.run.Has(min(steps[len(steps)-1], m.run.Length()) + 1) // so that it is known whether the run ends there
	return rows, nil
}

// carryOver takes both ways of working through the steps that the table leaves out, up to the given one.
func (m marker) carryOver(ways [2]model.Step, last int) [2]model.Step {
	const byHand = 10_000 // nobody carries rounded values further than this unwritten
	if last-ways[0].Number > byHand {
		return [2]model.Step{m.run.Seek(last), m.run.Seek(last)}
	}
	for number := ways[0].Number + 1; number <= last; number++ {
		ways = m.redo(ways, m.run.Seek(number), noRow)
	}
	return ways
}

// noRow is the row of a step that the table leaves out.
const noRow = -1

func (m marker) redo(ways [2]model.Step, exact model.Step, row int) [2]model.Step {
	return [2]model.Step{
		m.run.Recompute(exact, ways[0], m.pencil(row, false)),
		m.run.Recompute(exact, ways[1], m.pencil(row, true)),
	}
}

// givesFinalWeights reports whether a row after the last step only gives the final weights, as old ones.
func (m marker) givesFinalWeights(row, step int) bool {
	end := model.Step{Before: m.run.Verdict().Weights}
	return step == m.run.Length()+1 && !slices.ContainsFunc(m.columns, func(a *answers) bool {
		return a.has(row) && (a.Role >= explain.Net || (a.old() && !a.fits(row, end)))
	})
}

func (m marker) pastTheEnd(step int) *Mistake {
	v := m.run.Verdict()
	return &Mistake{
		Step: step, Column: "step", Expected: explain.Tidy(v.Steps), Found: explain.Tidy(step), PastTheEnd: true,
		Hint: i18n.T("The run ends at step %d. %s.", v.Steps, m.notation.Ending(m.run.Learner, v, "").Headline),
	}
}

var quantities = map[explain.Role]model.Quantity{
	explain.Net: model.Net, explain.Output: model.Output, explain.Error: model.Error, explain.Change: model.Change, explain.Weight: model.Weight,
}

// pencil goes on from the student's own number wherever the row has one that is a rounding of ours.
// Where it has none, it may round as they seem to.
func (s *script) pencil(row int, rounding bool) model.StepObserver {
	decimals := leastDecimals
	type cell struct {
		model.Quantity
		unit, index int
	}
	written := map[cell]*answers{}
	for _, a := range s.columns {
		if a.Role >= explain.Net {
			decimals = max(decimals, a.decimals)
		}
		if q, is := quantities[a.Role]; is && row != noRow && a.has(row) {
			written[cell{q, a.Unit, a.Index}] = a
		}
	}
	return func(q model.Quantity, unit, i int, value float64) float64 {
		if a := written[cell{q, unit, i}]; a != nil {
			return a.carry(row, value)
		}
		if scale := math.Pow10(decimals); rounding && q != model.Change {
			return math.Round(explain.Clean(value*scale)) / scale
		}
		return value
	}
}

func (a *answers) carry(row int, ours float64) float64 {
	if a.accepts(row, ours) {
		return a.sign * a.values[row]
	}
	return ours
}

func (a *answers) fits(row int, step model.Step) bool {
	ours, has := a.Value(&explain.Entry{Step: step})
	return !has || a.accepts(row, ours)
}

// firstWrong is the first cell of a row that fits none of the ways of working it.
func (s *script) firstWrong(row int, ways ...model.Step) *answers {
	for _, a := range s.columns {
		if !slices.ContainsFunc(ways, func(step model.Step) bool { return a.fits(row, step) }) {
			return a
		}
	}
	return nil
}
