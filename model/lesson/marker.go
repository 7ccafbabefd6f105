package lesson

import (
	"cmp"
	"context"
	"math"
	"slices"

	"perceptron-lab/assets/words"
	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

// marker holds a table beside a run.
type marker struct {
	*script
	notation explain.Notation
	run      *model.Run // ends at its verdict
	endless  *model.Run // as a student may go on after that
}

func checkOne(ctx context.Context, doc *lab.Document, table *dataset.Table) (Result, error) {
	own, err := doc.Learner(0)
	if err != nil {
		return Result{}, err
	}
	endless := *own
	endless.Settings.NoEarlyStop, endless.Settings.Epochs = true, model.Given(math.MaxInt32)
	m := marker{notation: doc.Trials[0].Settings.Notation, run: model.NewRun(own), endless: model.NewRun(&endless)}
	if m.script, err = readScript(table, own, m.notation); err != nil {
		return Result{}, err
	}
	result, err := m.mark(ctx, m.steps)
	if err != nil || result.Correct {
		return result, err
	}
	return m.reread(ctx, result), nil
}

// reread tries the books' other layouts on a table that seems wrong: a start that is not labelled, and a row for each update.
func (m marker) reread(ctx context.Context, seems Result) Result {
	layouts := [][]int{m.steps}
	if m.steps[0] == 1 && !slices.ContainsFunc(m.columns, func(a *answers) bool { return a.Role != explain.Weight }) {
		earlier := make([]int, len(m.steps))
		for row, step := range m.steps {
			earlier[row] = step - 1
		}
		layouts = append(layouts, earlier)
		if seems.Step == 1 {
			if result, err := m.mark(ctx, earlier); err == nil && result.Rows > 0 {
				seems = result
			}
		}
	}
	if seems.Correct {
		return seems
	}
	for _, updates := range layouts {
		if steps := m.stepsOf(updates); steps != nil {
			if result, err := m.mark(ctx, steps); err == nil && result.Correct && result.Rows > 1 {
				result.ByUpdate, result.Finished = true, m.run.Verdict() != nil && m.run.Updates() == updates[len(updates)-1]
				return result
			}
		}
	}
	return seems
}

// stepsOf is the steps that made some updates, or nil if the run does not soon make them all.
func (m marker) stepsOf(updates []int) (steps []int) {
	if m.run.Explore(100_000); updates[len(updates)-1] > m.run.Updates() {
		return nil
	}
	for _, update := range updates {
		steps = append(steps, m.run.StepOfUpdate(update))
	}
	return steps
}

// mark takes each row to be of the step given for it.
func (m marker) mark(ctx context.Context, steps []int) (Result, error) {
	result, l, last := Result{Ignored: m.ignored}, m.endless.Learner, 0
	hands := [2]model.Step{m.endless.Seek(0), m.endless.Seek(0)} // carrying forward what they wrote; the second also rounds what they left out
	for number, row := 0, 0; row < len(steps) && ctx.Err() == nil; number++ {
		exact, earlier, written := m.endless.Seek(number), hands[0], -1
		if exact.Number < number {
			return result, words.Errorf("the run has only %d steps, but the table goes on", exact.Number)
		} else if steps[row] == number {
			written = row
		}
		for i := 0; number > 0 && i < len(hands); i++ {
			hands[i] = l.Redo(exact, hands[i], m.pencil(written, i == 1))
		}
		if written < 0 {
			continue
		}
		if wrong := m.firstWrong(row, exact, hands[0], hands[1]); wrong != nil {
			ours, _ := wrong.Value(&explain.Entry{Step: exact})
			result.Mistake = &Mistake{
				Step: number, Column: wrong.name, Expected: explain.Tidy(wrong.sign * ours), Found: explain.Tidy(wrong.values[row]),
				Hint: m.hint(wrong, row, l, m.notation, exact, earlier),
			}
			return result, nil
		}
		if number > 0 && m.worked(row) {
			result.Rows, last = result.Rows+1, number
		}
		row++
	}
	if last == 0 {
		return result, cmp.Or(ctx.Err(), words.Errorf("no step in it has been filled in"))
	}
	result.Correct, result.Finished = true, !m.run.Has(last+1)
	return result, ctx.Err()
}

var quantities = map[explain.Role]model.Quantity{
	explain.Net: model.Net, explain.Output: model.Output, explain.Error: model.Error, explain.Change: model.Change, explain.Weight: model.Weight,
}

// pencil goes on from the student's own number wherever the row has one that is a rounding of ours.
// Where it has none, it may round as they seem to.
func (s *script) pencil(row int, rounding bool) model.Pencil {
	decimals := leastDecimals
	for _, a := range s.columns {
		if a.Role >= explain.Net {
			decimals = max(decimals, a.decimals)
		}
	}
	return func(q model.Quantity, unit, i int, value float64) float64 {
		for _, a := range s.columns {
			if own, is := quantities[a.Role]; is && row >= 0 && own == q && a.Unit == unit && a.Index == i && !math.IsNaN(a.values[row]) {
				return a.carry(row, value)
			}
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
