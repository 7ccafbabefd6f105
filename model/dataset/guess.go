package dataset

import (
	"math"
	"regexp"
	"slices"

	"perceptron-lab/model/i18n"
)

// labelNames are the headings of a column of classes, the surest first.
var labelNames = []string{
	"class", "label", "target", "species", "classes", "labels", "category", "variety", "outcome", "diagnosis", "output", "out",
	"类别", "标签", "分类", "类", "d", "t", "y",
}

// The headings of a column that numbers the rows. Format 1 lessons do not know the later ones.
var (
	counterNames      = regexp.MustCompile(`^(|id|#|no\.?|nr|index|row|rownames|unnamed: 0|编号|序号|学号|.*[ _]id)$`)
	laterCounterNames = regexp.MustCompile(`^(n°|nr\.|s[lr]?\.? ?no\.?|idx|row[ ._]?(names?|number|no|id)|obs|sample|example|pattern|point)$`)
)

func isCounterName(heading string, firstGuesses bool) bool {
	name := fold(heading)
	return counterNames.MatchString(name) || (!firstGuesses && laterCounterNames.MatchString(name))
}

func labelRank(heading string) int { return slices.Index(labelNames, fold(heading)) }

// isHeadedAsLabel is true of a heading that could not as well name a feature, as one letter could.
func (c *Column) isHeadedAsLabel() bool {
	return c.declared != nil || (labelRank(c.heading) >= 0 && len(c.heading) > 1)
}

func (c *Column) whole() bool {
	return !slices.ContainsFunc(c.Numbers, func(v float64) bool { return v-math.Floor(v) > 0 })
}

// countsUp is true of a column that goes 1, 2, 3 or 0, 1, 2 for too long to do so by chance.
func (c *Column) countsUp() bool {
	const leastRows = 5
	for row, v := range c.Numbers {
		if v != c.Numbers[0]+float64(row) {
			return false
		}
	}
	isList := c.Text(0) == "1." // as in a numbered list
	return (len(c.Numbers) >= leastRows || isList) && (c.Numbers[0] == 0 || c.Numbers[0] == 1)
}

// counts is true of a column that only numbers the rows. A real feature may count 1, 2, 3, so that goes by its heading.
// With no headings, it must come first and leave two features.
func (t *Table) counts(c *Column) bool {
	if !t.Headed {
		return c == t.Columns[0] && len(t.Columns) > 3 && c.countsUp() && !t.FirstGuesses
	}
	different := c.spelled == nil || len(c.spellings) >= len(c.Numbers)-c.counts[missing]
	return isCounterName(c.heading, t.FirstGuesses) && c.Numeric() && c.whole() && different && t.declaredLabels() == nil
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
	for i, c := range t.Columns {
		rank := labelRank(c.heading)
		if rank < 0 || (len(c.heading) == 1 && (!c.hasFewValues() || t.followsAlphabet(i))) || (coordinates && fold(c.heading) == "y") {
			continue
		}
		if best == nil || rank < labelRank(best.heading) {
			best = c
		}
	}
	return best
}

// followsAlphabet is true of the D in A, B, C, D, Y.
func (t *Table) followsAlphabet(column int) bool {
	letter := fold(t.Columns[column].heading)[0]
	return column > 0 && fold(t.Columns[column-1].heading) == string(letter-1) && !t.FirstGuesses
}

func (t *Table) guessLabels() ([]*Column, error) {
	if declared := t.declaredLabels(); declared != nil {
		return declared, nil
	}
	label, err := t.guessLabel()
	if err != nil {
		return nil, err
	}
	return []*Column{label}, nil
}

// isRivalled is true of marks or ages that happen to repeat, beside a column that is likelier to hold the classes.
func (c *Column) isRivalled(candidates []*Column) bool {
	likelier := func(other *Column) bool { return !other.Numeric() || (other.holdsCodes() && len(other.spellings) == 2) }
	return c.Numeric() && len(c.Classes()) > 2 && !c.holdsCodes() && slices.ContainsFunc(candidates, likelier)
}

// couldBeFewCodes is true of classes 1, 2, 3, … in a table with too few rows for them to repeat much.
func (t *Table) couldBeFewCodes(c *Column) bool {
	return c.Numeric() && c.holdsCodes() && len(c.spellings) > 1 && len(c.spellings) < len(c.Numbers) && !t.FirstGuesses
}

func (t *Table) guessLabel() (*Column, error) {
	if named := t.namedLabel(); named != nil {
		return named, nil
	}
	candidates, last := t.Candidates(), t.Columns[len(t.Columns)-1]
	switch {
	case slices.Contains(candidates, last) && (t.FirstGuesses || !last.isRivalled(candidates)):
		return last, nil
	case len(candidates) == 0 && (!last.Numeric() || len(last.Classes()) == 1):
		return last, nil
	case len(candidates) == 1 && candidates[0] != t.Columns[0] && candidates[0].Numeric() && t.couldBeFewCodes(last):
		candidates = append(candidates, last)
	case len(candidates) == 1:
		return candidates[0], nil
	case len(candidates) == 0:
		return nil, errRealValued(last)
	}
	return nil, i18n.Errorf("the classes could be in any of the columns %s: choose the label (--label)", listed(Names(candidates)))
}

// guessFeatures takes every column of numbers that is not a label or a row counter.
func (r *Reading) guessFeatures(t *Table) {
	var counters, texts []string
	for _, c := range t.Columns {
		switch {
		case slices.Contains(r.Labels, c) || c.declared != nil || (c.heading == "" && c.Empty()):
		case t.counts(c):
			counters = append(counters, c.Name)
		case !c.Numeric() || (t.FirstGuesses && c.counts[truth] > 0):
			texts = append(texts, c.Name)
		default:
			r.Features = append(r.Features, c)
		}
	}
	if counters != nil {
		r.note(i18n.T("Left out as it only counts the rows: column %s.", listed(counters)))
	}
	if texts != nil {
		r.note(i18n.T("Left out as not numbers: column %s.", listed(texts)))
	}
}

// Names are the columns' names.
func Names(columns []*Column) (names []string) {
	for _, c := range columns {
		names = append(names, c.Name)
	}
	return names
}
