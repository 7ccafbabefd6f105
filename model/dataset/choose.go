package dataset

import (
	"cmp"
	"context"
	"math"
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// Choice picks the data out of a table, by names or by numbers from 1. What is left empty is guessed.
type Choice struct {
	Features []string
	Label    []string // several are several outputs
	Classes  []string // to keep, in order
	Positive string   // one class against the others
}

// Or fills in what is left empty from another choice.
func (c Choice) Or(other Choice) Choice {
	if c.Features == nil {
		c.Features = other.Features
	}
	if c.Label == nil {
		c.Label = other.Label
	}
	if c.Classes == nil {
		c.Classes = other.Classes
	}
	if c.Positive == "" {
		c.Positive = other.Positive
	}
	return c
}

// Reading is the data chosen from a table, and all that was done to get it.
type Reading struct {
	Data             *model.Data
	Features, Labels []*Column
	Notes            []string
	Skipped          int // rows with a missing value
}

// Columns says which were used.
func (r *Reading) Columns() string {
	return i18n.T("Features from column %s; classes from column %s.",
		listNames(Names(r.Features)), listNames(Names(r.Labels)))
}

func (r *Reading) note(text string) { r.Notes = append(r.Notes, text) }

// Parse reads a table that the program itself holds.
func Parse(text string, choice Choice) (*Reading, error) {
	table, err := Read(context.Background(), []byte(text), Dialect{}, nil)
	if err != nil {
		return nil, err
	}
	return table.Choose(choice)
}

// Choose makes the data. With an error it still gives the columns it had settled on.
func (t *Table) Choose(choice Choice) (*Reading, error) {
	r := &Reading{Data: new(model.Data), Notes: slices.Clone(t.Notes)}
	err := r.fill(t, choice)
	if err != nil {
		return r, t.withHint(err)
	}
	if choice.Features == nil && t.declaredLabels() == nil {
		r.noteLikelyMistakes(t)
	}
	return r, nil
}

// withHint adds another way to read the file that might avoid an error.
func (t *Table) withHint(err error) error {
	switch {
	case len(t.Sheets) > 1:
		return t.errInSheet(err)
	case t.looksTransposed():
		return i18n.Errorf("%w; or if each column is a point, transpose it (--transpose)", err)
	}
	return err
}

func (r *Reading) fill(t *Table, choice Choice) error {
	columnsErr := r.chooseColumns(t, choice)
	// Rows that were split in the wrong places are the cause of whatever else fails, so that error comes first.
	err := cmp.Or(t.heuristics().checkSplit(r, choice), columnsErr)
	if err != nil {
		return err
	}
	err = r.nameFeatures(t)
	if err != nil {
		return err
	}
	classOf, err := r.chooseClasses(choice)
	if err != nil {
		return err
	}
	err = r.copyRows(t, classOf)
	if err != nil {
		return err
	}
	if r.Data.Rows() == 0 {
		return r.errMissingValues(t)
	}
	return t.heuristics().checkPlausible(r, choice)
}

func (r *Reading) chooseColumns(t *Table, choice Choice) error {
	var err error
	r.Features, err = t.findAll(choice.Features)
	if err != nil {
		return err
	}
	r.Labels, err = t.chooseLabels(choice.Label)
	if err != nil {
		return err
	}
	if r.Features == nil {
		r.guessFeatures(t)
	}
	if r.Features == nil {
		return i18n.Errorf("there is no column of numbers beside the label %s, "+
			"and dates and percentages do not count as numbers", r.Labels[0].Name)
	}
	for _, c := range r.Features {
		if slices.Contains(r.Labels, c) {
			return i18n.Errorf("the column %s cannot be both a feature and the label: choose the label (--label)",
				c.Name)
		}
	}
	return nil
}

// chooseLabels guesses if names is nil. An empty list is a choice of none, which is an error.
func (t *Table) chooseLabels(names []string) ([]*Column, error) {
	switch {
	case names == nil:
		return t.guessLabels()
	case len(names) == 0:
		return nil, i18n.Errorf("one column must be the label")
	}
	return t.findAll(names)
}

func (t *Table) findAll(names []string) ([]*Column, error) {
	var columns []*Column
	for _, name := range names {
		c, err := t.Find(name)
		if err != nil {
			return nil, err
		}
		if slices.Contains(columns, c) {
			return nil, i18n.Errorf("the column %s is named twice", c.Name)
		}
		columns = append(columns, c)
	}
	return columns, nil
}

// nameFeatures also refuses one whose numbers could be read in two ways.
func (r *Reading) nameFeatures(t *Table) error {
	for i, c := range r.Features {
		err := t.CheckDecimalMark(c)
		if err != nil {
			return err
		}
		name := c.Name
		if !t.Headed {
			name = featureName(i)
		}
		r.Data.Features = append(r.Data.Features, name)
	}
	return nil
}

// copyRows puts the rows of the chosen classes into the data, and notes those that it skips for a missing value.
func (r *Reading) copyRows(t *Table, classOf classOfRow) error {
	data := r.Data
	data.X = make([]float64, 0, len(t.Lines)*len(r.Features))
	var skippedLines []int32
	for row, line := range t.Lines {
		class := classOf(row)
		if class == classNotChosen {
			continue
		}
		if class == classMissing {
			skippedLines = append(skippedLines, line)
			continue
		}
		complete, err := r.hasEveryFeature(row, line)
		if err != nil {
			return err
		}
		if !complete {
			skippedLines = append(skippedLines, line)
			continue
		}
		for _, c := range r.Features {
			data.X = append(data.X, c.Numbers[row])
		}
		data.Class = append(data.Class, uint8(class))
	}
	r.noteSkipped(skippedLines)
	return nil
}

// hasEveryFeature is false if a value is missing. A word in place of a number is an error, as it may be a mistake.
func (r *Reading) hasEveryFeature(row int, line int32) (bool, error) {
	complete := true
	for _, c := range r.Features {
		if !math.IsNaN(c.Numbers[row]) {
			continue
		}
		complete = false
		if text, isWord := c.words[int32(row)]; isWord {
			_, cause := ParseNumber(text) // it knows better causes, such as a number that is too large
			return false, i18n.Errorf("line %d, column %s: %w: "+
				"mend it, or choose the features without that column (--features)",
				line, c.Name, cmp.Or(cause, errNotANumber(text)))
		}
	}
	return complete, nil
}

func (r *Reading) noteSkipped(lines []int32) {
	r.Skipped = len(lines)
	if r.Skipped == 0 {
		return
	}
	count := i18n.N(r.Skipped,
		"Skipped %d row with a missing or non-finite value:",
		"Skipped %d rows with a missing or non-finite value:")
	r.note(count + " " + i18n.T("line %s.", listLines(lines)))
}
