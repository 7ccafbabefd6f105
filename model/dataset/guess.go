package dataset

import (
	"math"
	"slices"
	"strings"

	"perceptron-lab/assets/words"
)

// labelNames are the headings of a column of classes, the surest first.
var labelNames = []string{
	"class", "label", "target", "species", "classes", "labels", "category", "variety", "outcome", "diagnosis", "output", "out",
	"类别", "标签", "分类", "类", "d", "t", "y",
}

var counterNames = []string{"", "id", "#", "no", "no.", "nr", "index", "row", "rownames", "unnamed: 0", "编号", "序号", "学号"}

func labelRank(heading string) int { return slices.Index(labelNames, fold(heading)) }

func (c *Column) whole() bool {
	return !slices.ContainsFunc(c.Numbers, func(v float64) bool { return v-math.Floor(v) > 0 })
}

// counts is true of a column that only numbers the rows. That goes by its heading: a real feature may count 1, 2, 3.
func (t *Table) counts(c *Column) bool {
	name := fold(c.heading)
	named := t.Headed && (slices.Contains(counterNames, name) || strings.HasSuffix(name, " id") || strings.HasSuffix(name, "_id"))
	return named && c.Numeric() && c.whole() && (c.spelled == nil || len(c.spellings) >= len(c.Numbers)-c.counts[missing])
}

// hasFewValues is true of a column that could hold the classes.
func (c *Column) hasFewValues() bool {
	if c.spelled == nil || (c.Numeric() && !c.whole() && len(c.spellings) > 4) {
		return false
	}
	count := len(c.Classes())
	return count >= 2 && count <= min(MaxClasses, max(2+score(!c.Numeric()), len(c.Numbers)/2))
}

// Candidates are the columns that could hold the classes.
func (t *Table) Candidates() []*Column {
	return slices.DeleteFunc(slices.Clone(t.Columns), func(c *Column) bool { return !c.hasFewValues() || t.counts(c) })
}

// namedLabel is the column headed like a class. One letter may also name a feature, so then its values must agree.
func (t *Table) namedLabel() (best *Column) {
	coordinates := slices.ContainsFunc(t.Columns, func(c *Column) bool { return fold(c.heading) == "x" })
	for _, c := range t.Columns {
		rank := labelRank(c.heading)
		if rank < 0 || (len(c.heading) == 1 && !c.hasFewValues()) || (coordinates && fold(c.heading) == "y") {
			continue
		}
		if best == nil || rank < labelRank(best.heading) {
			best = c
		}
	}
	return best
}

func (t *Table) guessLabel() (*Column, error) {
	if named := t.namedLabel(); named != nil {
		return named, nil
	}
	candidates, last := t.Candidates(), t.Columns[len(t.Columns)-1]
	switch {
	case slices.Contains(candidates, last) || len(candidates) == 0 && (!last.Numeric() || len(last.Classes()) == 1):
		return last, nil
	case len(candidates) == 1:
		return candidates[0], nil
	case len(candidates) == 0:
		return nil, words.Errorf("no column has few enough values to hold the classes (the limit is %d): choose the label (--label)", MaxClasses)
	}
	return nil, words.Errorf("the classes could be in any of the columns %s: choose the label (--label)", listed(Names(candidates)))
}

// guessFeatures takes every column of numbers that is not a label or a row counter.
func (r *Reading) guessFeatures(t *Table) {
	var counters, texts []string
	for _, c := range t.Columns {
		switch {
		case slices.Contains(r.Labels, c) || (c.heading == "" && c.Empty()):
		case t.counts(c):
			counters = append(counters, c.Name)
		case !c.Numeric():
			texts = append(texts, c.Name)
		default:
			r.Features = append(r.Features, c)
		}
	}
	if counters != nil {
		r.note(words.T("Left out as it only counts the rows: column %s.", listed(counters)))
	}
	if texts != nil {
		r.note(words.T("Left out as not numbers: column %s.", listed(texts)))
	}
}

// Names are the columns' names.
func Names(columns []*Column) (names []string) {
	for _, c := range columns {
		names = append(names, c.Name)
	}
	return names
}
