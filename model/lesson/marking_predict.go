package lesson

import (
	"slices"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// The parts of a prediction.
const (
	netsPart = iota
	outputsPart
	weightsPart
	predictionParts
)

var roleOfPart = [predictionParts]explain.Role{
	netsPart:    explain.Net,
	outputsPart: explain.Output,
	weightsPart: explain.Weight,
}

// Prediction is what a student typed for a step: the nets, the outputs and the new weights.
type Prediction [predictionParts]string

// Marks say which parts of a prediction are right, and the likely slip.
type Marks struct {
	Right [predictionParts]bool
	Hint  string
}

// UnreadableError is a part of a prediction that is blank, not the numbers asked for, or too rounded to judge.
type UnreadableError struct {
	Part int // an index into the Prediction
	Err  error
}

func (e *UnreadableError) Error() string { return e.Err.Error() }

// Mark judges a prediction of a snapshot's step. Its error is an UnreadableError.
func (p Prediction) Mark(s *explain.Snapshot) (Marks, error) {
	// A prediction is marked as a table with one row.
	const row = 0
	var whole studentTable
	var parts [predictionParts]studentTable
	for part, text := range p {
		columns, err := readPart(text, roleOfPart[part], s)
		if err != nil {
			return Marks{}, &UnreadableError{Part: part, Err: err}
		}
		parts[part].columns = columns
		whole.columns = append(whole.columns, columns...)
	}

	previous := previousAsShown(s)
	hand := whole.workByHand(s.Learner, byHandFrom(previous), s.Step, row)
	versions := []model.Step{s.Step, hand.restExact}
	if s.Settings.Rule.Smooth != nil {
		versions = append(versions, hand.restRounded) // the error is not asked for, and has too many digits to keep
	}
	var marks Marks
	for part := range parts {
		marks.Right[part] = parts[part].firstWrong(row, versions...) == nil
	}
	wrong := whole.firstWrong(row, versions...)
	if wrong == nil {
		return marks, nil
	}
	if wrong.Role == explain.Weight && wrong.onlyTooRounded(row, s.Step) {
		err := i18n.Errorf("write the new weights with %d decimals", wrong.decimals)
		return Marks{}, &UnreadableError{Part: weightsPart, Err: err}
	}
	step := markedStep{learner: s.Learner, notation: s.Notation, exact: s.Step, previous: previous}
	marks.Hint = step.hint(&whole, row, wrong)
	return marks, nil
}

// previousAsShown is where the student works from: the weights on the screen, which may be rounded.
func previousAsShown(s *explain.Snapshot) model.Step {
	previous := model.Step{After: s.Step.Before.Clone(), Sum: s.Step.SumBefore}
	for _, weights := range previous.After {
		for i, w := range weights {
			weights[i] = s.Round(w)
		}
	}
	return previous
}

// readPart makes a column of each number in one part of a prediction.
func readPart(text string, role explain.Role, s *explain.Snapshot) ([]*studentColumn, error) {
	otherRole := func(c explain.Column) bool { return c.Role != role }
	asked := slices.DeleteFunc(s.Columns(s.Learner, explain.Steps), otherRole)
	numbers := lab.SplitNumbers(text, len(asked))
	if len(numbers) != len(asked) {
		if role == explain.Weight {
			return nil, i18n.Errorf("fill in all three; the new weights are %d numbers", len(asked))
		}
		return nil, i18n.Errorf("fill in all three; %s takes %d number(s)", asked[0].Head, len(asked))
	}
	decimals := leastDecimals
	for _, number := range numbers {
		decimals = max(decimals, decimalsOf(number))
	}
	if change := largestChange(s.Step); role == explain.Weight && change > 0 {
		decimals = max(decimals, decimalsToShow(change)) // or the old weights would pass for the new
	}
	var columns []*studentColumn
	for i, column := range asked {
		value, err := dataset.ParseNumber(numbers[i])
		if err != nil {
			return nil, err
		}
		columns = append(columns, &studentColumn{
			meaning:  meaningInStyle(column, s.Bias),
			heading:  column.Head,
			values:   []float64{value},
			decimals: decimals,
			filled:   true,
		})
	}
	return columns, nil
}

// largestChange is the most that a step moves any weight.
func largestChange(step model.Step) (largest float64) {
	for unit, weights := range step.After {
		for i := range weights {
			largest = max(largest, changeSize(step, unit, i))
		}
	}
	return largest
}

// Working judges the answer, and then works the step.
func (marks Marks) Working(s *explain.Snapshot) explain.Working {
	names := [predictionParts]string{netsPart: s.Net, outputsPart: s.Output, weightsPart: i18n.T("the new weights")}
	var wrong []string
	for part, right := range marks.Right {
		if !right {
			wrong = append(wrong, names[part])
		}
	}
	w := s.Working()
	w.Given = i18n.T("%s: %s", i18n.T("Point %d", s.Step.Row+1), w.Given)
	if wrong == nil {
		w.Headline = i18n.T("Your answer is right")
		return w
	}
	w.Headline = i18n.T("Not right yet: check %s", strings.Join(wrong, ", "))
	w.Lines = slices.Insert(w.Lines, 0, explain.Line{Label: i18n.T("Hint"), Formula: marks.Hint})
	return w
}
