package dataset

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"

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
	or := func(a, b []string) []string {
		if a == nil {
			return b
		}
		return a
	}
	return Choice{or(c.Features, other.Features), or(c.Label, other.Label), or(c.Classes, other.Classes), cmp.Or(c.Positive, other.Positive)}
}

// Reading is the data chosen from a table, and all that was done to get it.
type Reading struct {
	Data             *model.Data
	Features, Labels []*Column
	Notes            []string
	Skipped          int // rows with a missing value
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
	err := r.choose(t, choice)
	switch {
	case err != nil && len(t.Sheets) > 1:
		err = t.inSheet(err)
	case err != nil && t.looksTransposed():
		err = i18n.Errorf("%w; or if each column is a point, transpose it (--transpose)", err)
	case err == nil && choice.Features == nil && t.declaredLabels() == nil:
		r.remark(t)
	}
	return r, err
}

func (r *Reading) choose(t *Table, choice Choice) error {
	unsettled := r.chooseColumns(t, choice)
	if err := cmp.Or(r.checkCells(t, choice), unsettled); err != nil { // a wrong split is the cause of whatever else fails
		return err
	}
	for i, c := range r.Features {
		if err := t.Doubt(c); err != nil {
			return err
		}
		name := c.Name
		if !t.Headed {
			name = "x" + strconv.Itoa(i+1)
		}
		r.Data.Features = append(r.Data.Features, name)
	}
	var classOf func(row int) int
	var err error
	switch {
	case len(r.Labels) == 1:
		classOf, err = r.classify(r.Labels[0], choice)
	case choice.Classes != nil || choice.Positive != "":
		err = i18n.Errorf("--classes and --positive need one label column, not %d", len(r.Labels))
	default:
		classOf, err = r.encode(r.Labels)
	}
	if err != nil {
		return err
	}
	if err := r.gather(t, classOf); err != nil {
		return err
	}
	return r.checkMeant(t, choice)
}

func (t *Table) findAll(names []string) (columns []*Column, err error) {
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

func (r *Reading) chooseColumns(t *Table, choice Choice) (err error) {
	if r.Features, err = t.findAll(choice.Features); err != nil {
		return err
	}
	if r.Labels, err = t.findAll(choice.Label); err != nil {
		return err
	}
	if choice.Label != nil && r.Labels == nil {
		return i18n.Errorf("one column must be the label")
	} else if r.Labels == nil {
		r.Labels, err = t.guessLabels()
		if err != nil {
			return err
		}
	}
	if r.Features == nil {
		r.guessFeatures(t)
	}
	for _, c := range r.Features {
		if slices.Contains(r.Labels, c) {
			return i18n.Errorf("the column %s cannot be both a feature and the label: choose the label (--label)", c.Name)
		}
	}
	if r.Features == nil {
		return i18n.Errorf("there is no column of numbers beside the label %s, and dates and percentages do not count as numbers", r.Labels[0].Name)
	}
	return nil
}

func (r *Reading) gather(t *Table, classOf func(row int) int) error {
	data := r.Data
	data.X = make([]float64, 0, len(t.Lines)*len(r.Features))
	var skipped []int32
	for row, line := range t.Lines {
		class := classOf(row)
		if class == unwanted {
			continue
		}
		whole := class != unlabelled
		for _, c := range r.Features {
			if data.X = append(data.X, c.Numbers[row]); !math.IsNaN(c.Numbers[row]) {
				continue
			}
			if text, stray := c.strays[int32(row)]; stray && class != unlabelled {
				_, err := ParseNumber(text)
				return i18n.Errorf("line %d, column %s: %w: mend it, or choose the features without that column (--features)",
					line, c.Name, cmp.Or(err, i18n.Errorf("%q is not a number", text)))
			}
			whole = false
		}
		if whole {
			data.Class = append(data.Class, uint8(class))
		} else {
			data.X, skipped = data.X[:len(data.X)-len(r.Features)], append(skipped, line)
		}
	}
	if r.Skipped = len(skipped); skipped != nil {
		r.note(i18n.N(r.Skipped, "Skipped %d row with a missing or non-finite value:", "Skipped %d rows with a missing or non-finite value:") +
			" " + i18n.T("line %s.", lineList(skipped)))
	}
	return nil
}

// Columns says which were used.
func (r *Reading) Columns() string {
	return i18n.T("Features from column %s; classes from column %s.", listed(Names(r.Features)), listed(Names(r.Labels)))
}
