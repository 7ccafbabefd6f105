package lesson

import (
	"slices"

	"perceptron-lab/assets/words"
	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

// Prediction is what a student typed for a step: the nets, the outputs and the new weights.
type Prediction [3]string

// Mark says which parts of a prediction are right, and the likely slip.
func (p Prediction) Mark(m *explain.Moment) (right [3]bool, hint string, err error) {
	var parts [3]script
	for i, role := range []explain.Role{explain.Net, explain.Output, explain.Weight} {
		if parts[i].columns, err = typed(p[i], role, m); err != nil {
			return right, "", err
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
	carried := m.Redo(m.Step, earlier, all.pencil(0, false))
	for i := range parts {
		right[i] = parts[i].firstWrong(0, m.Step, carried) == nil
	}
	if wrong := all.firstWrong(0, m.Step, carried); wrong != nil {
		hint = all.hint(wrong, 0, m.Learner, m.Notation, m.Step, earlier)
	}
	return right, hint, nil
}

// typed makes a column of each number in a field.
func typed(text string, role explain.Role, m *explain.Moment) (all []*answers, err error) {
	columns := slices.DeleteFunc(m.Columns(m.Learner, explain.Steps), func(c explain.Column) bool { return c.Role != role })
	texts := lab.SplitNumbers(text, len(columns))
	if len(texts) != len(columns) {
		return nil, words.Errorf("fill in all three; %s takes %d number(s)", columns[0].Head, len(columns))
	}
	decimals := leastDecimals
	for _, number := range texts {
		decimals = max(decimals, decimalsOf(number))
	}
	for i, c := range columns {
		v, err := dataset.ParseNumber(texts[i])
		if err != nil {
			return nil, err
		}
		threshold := role == explain.Weight && c.Index == 0 && m.Bias == explain.AsThreshold
		all = append(all, &answers{c, c.Head, []float64{v}, model.Bipolar.Value(!threshold), decimals})
	}
	return all, nil
}
