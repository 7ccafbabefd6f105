package lesson

import (
	"math"
	"slices"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// Prediction is what a student typed for a step: the nets, the outputs and the new weights.
type Prediction [3]string

// Marks say which parts of a prediction are right, and the likely slip.
type Marks struct {
	Right [3]bool
	Hint  string
}

// UnreadableError is a part of a prediction that is blank, not the numbers asked for, or too rounded to judge.
type UnreadableError struct {
	Part int
	Err  error
}

func (e *UnreadableError) Error() string { return e.Err.Error() }

// Mark judges a prediction of a step. Its error is an UnreadableError.
func (p Prediction) Mark(m *explain.Snapshot) (marks Marks, err error) {
	var parts [3]script
	for i, role := range []explain.Role{explain.Net, explain.Output, explain.Weight} {
		parts[i].columns, err = typed(p[i], role, m)
		if err != nil {
			return marks, &UnreadableError{i, err}
		}
	}
	all := script{columns: slices.Concat(parts[0].columns, parts[1].columns, parts[2].columns)}
	// They work from the weights as shown, which may be rounded.
	earlier := model.Step{After: m.Step.Before.Clone(), Sum: m.Step.SumBefore}
	if earlier.Sum == nil {
		earlier.Sum = model.NewWeights(m.Units, m.Width)
	}
	for _, unit := range earlier.After {
		for i, w := range unit {
			unit[i] = m.Round(w)
		}
	}
	byHand := m.Recompute(m.Step, earlier, all.pencil(0, false))
	for i := range parts {
		marks.Right[i] = parts[i].firstWrong(0, m.Step, byHand) == nil
	}
	if wrong := all.firstWrong(0, m.Step, byHand); wrong != nil {
		if wrong.Role == explain.Weight && wrong.roundedShort(0, m.Step) {
			return Marks{}, &UnreadableError{2, i18n.Errorf("write the new weights with %d decimals", wrong.decimals)}
		}
		marks.Hint = all.hint(wrong, 0, m.Learner, m.Notation, m.Step, earlier)
	}
	return marks, nil
}

// Working judges the answer, and then works the step.
func (marks Marks) Working(m *explain.Snapshot) explain.Working {
	w := m.Working()
	var wrong []string
	for i, name := range []string{m.Net, m.Output, i18n.T("the new weights")} {
		if !marks.Right[i] {
			wrong = append(wrong, name)
		}
	}
	w.Given = i18n.T("%s: %s", i18n.T("Point %d", m.Step.Row+1), w.Given)
	if wrong == nil {
		w.Headline = i18n.T("Your answer is right")
		return w
	}
	w.Headline = i18n.T("Not right yet: check %s", strings.Join(wrong, ", "))
	w.Lines = append([]explain.Line{{Label: i18n.T("Hint"), Formula: marks.Hint}}, w.Lines...)
	return w
}

// largestChange is the most that a step moves any weight.
func largestChange(step model.Step) (largest float64) {
	for unit, weights := range step.After {
		for i, after := range weights {
			largest = max(largest, math.Abs(after-step.Before[unit][i]))
		}
	}
	return largest
}

// typed makes a column of each number in a field.
func typed(text string, role explain.Role, m *explain.Snapshot) (all []*answers, err error) {
	columns := slices.DeleteFunc(m.Columns(m.Learner, explain.Steps), func(c explain.Column) bool { return c.Role != role })
	texts := lab.SplitNumbers(text, len(columns))
	if len(texts) != len(columns) && role == explain.Weight {
		return nil, i18n.Errorf("fill in all three; the new weights are %d numbers", len(columns))
	} else if len(texts) != len(columns) {
		return nil, i18n.Errorf("fill in all three; %s takes %d number(s)", columns[0].Head, len(columns))
	}
	decimals := leastDecimals
	for _, number := range texts {
		decimals = max(decimals, decimalsOf(number))
	}
	if change := largestChange(m.Step); role == explain.Weight && change > 0 {
		decimals = max(decimals, decimalsToShow(change)) // or the old weights would pass for the new
	}
	for i, c := range columns {
		v, err := dataset.ParseNumber(texts[i])
		if err != nil {
			return nil, err
		}
		threshold := role == explain.Weight && c.Index == 0 && m.Bias == explain.AsThreshold
		all = append(all, &answers{
			Column: c, name: c.Head, values: []float64{v}, sign: model.Bipolar.Value(!threshold), decimals: decimals, filled: true,
		})
	}
	return all, nil
}
