package dataset

import (
	"math"
	"slices"

	"perceptron-lab/model/i18n"
)

// labelNames are the headings of a column of classes, the surest first.
var labelNames = []string{
	"class", "label", "target", "species", "classes", "labels", "category", "variety", "outcome", "diagnosis",
	"output", "out", "类别", "标签", "分类", "类", "d", "t", "y",
}

// labelRank is a heading's place in labelNames, or −1.
func labelRank(heading string) int { return slices.Index(labelNames, foldName(heading)) }

func isLabelName(heading string) bool { return labelRank(heading) >= 0 }

// isLabelWord leaves out the names of one letter, which could as well name a feature.
func isLabelWord(heading string) bool { return len(heading) > 1 && isLabelName(heading) }

func (c *Column) isHeadedAsLabel() bool { return c.declaredClasses != nil || isLabelWord(c.heading) }

func (t *Table) guessLabels() ([]*Column, error) {
	if declared := t.declaredLabels(); declared != nil {
		return declared, nil
	}
	if named := t.labelByHeading(); named != nil {
		return []*Column{named}, nil
	}
	label, err := t.labelByValues()
	if err != nil {
		return nil, err
	}
	return []*Column{label}, nil
}

// labelByHeading is the column with the surest heading for a label, or nil.
func (t *Table) labelByHeading() *Column {
	hasX := slices.ContainsFunc(t.Columns, func(c *Column) bool { return foldName(c.heading) == "x" })
	var best *Column
	for i, c := range t.Columns {
		if !isLabelName(c.heading) {
			continue
		}
		isCoordinate := hasX && foldName(c.heading) == "y"
		isFeatureLetter := len(c.heading) == 1 && (!c.hasFewValues() || t.heuristics().followsAlphabet(i))
		if isCoordinate || isFeatureLetter {
			continue
		}
		if best == nil || labelRank(c.heading) < labelRank(best.heading) {
			best = c
		}
	}
	return best
}

func (h usualHeuristics) followsAlphabet(column int) bool {
	if column == 0 {
		return false
	}
	letter := foldName(h.table.Columns[column].heading)[0]
	return foldName(h.table.Columns[column-1].heading) == string(letter-1)
}

// labelByValues is the last column if it has few values, or else the only one that has.
func (t *Table) labelByValues() (*Column, error) {
	candidates := t.LabelCandidates()
	if rivals := t.heuristics().equallyLikelyLabels(candidates); rivals != nil {
		return nil, errWhichLabel(rivals)
	}
	last := t.lastColumn()
	switch {
	case slices.Contains(candidates, last):
		return last, nil
	case len(candidates) == 1:
		return candidates[0], nil
	case len(candidates) > 1:
		return nil, errWhichLabel(candidates)
	case last.Numeric() && len(last.Classes()) != 1:
		return nil, errRealValued(last)
	}
	return last, nil // if it has too few classes or too many, that is reported when they are counted
}

func (t *Table) lastColumn() *Column { return t.Columns[len(t.Columns)-1] }

func errWhichLabel(candidates []*Column) error {
	return i18n.Errorf("the classes could be in any of the columns %s: choose the label (--label)",
		listNames(Names(candidates)))
}

func (h usualHeuristics) equallyLikelyLabels(candidates []*Column) []*Column {
	last := h.table.lastColumn()
	if slices.Contains(candidates, last) {
		if last.couldBeRepeatedMeasurements() && slices.ContainsFunc(candidates, (*Column).isTypicalLabel) {
			return candidates
		}
		return nil
	}
	// A label stands first or last far more often than in the middle.
	onlyOneInMiddle := len(candidates) == 1 && candidates[0] != h.table.Columns[0]
	if onlyOneInMiddle && candidates[0].Numeric() && last.couldBeCodesOfFewRows() {
		return []*Column{candidates[0], last}
	}
	return nil
}

// LabelCandidates are the columns that could hold the classes.
func (t *Table) LabelCandidates() []*Column {
	return slices.DeleteFunc(slices.Clone(t.Columns), func(c *Column) bool {
		return !c.hasFewValues() || t.heuristics().isRowCounter(c)
	})
}

// hasFewValues reports whether a column's values repeat as classes do.
func (c *Column) hasFewValues() bool {
	const maxFractionalClasses = 4
	if !c.keepsTexts() || (c.Numeric() && len(c.texts) > maxFractionalClasses && c.hasFractions()) {
		return false
	}
	// There are two rows to a class, or more. But a table of any length may have two numbers, or three words.
	alwaysFew := 3
	if c.Numeric() {
		alwaysFew = 2
	}
	classes := len(c.Classes())
	return classes >= 2 && classes <= MaxClasses && classes <= max(alwaysFew, c.rows()/2)
}

// holdsClassCodes is true of whole numbers that are as small as those that people give to classes.
func (c *Column) holdsClassCodes() bool {
	largestCode := float64(max(len(c.texts), 9))
	isTooLarge := func(value float64) bool { return math.Abs(value) > largestCode }
	return c.keepsTexts() && !c.hasFractions() && !slices.ContainsFunc(c.Numbers, isTooLarge)
}

// isTypicalLabel is true of words, and of two codes such as 0 and 1.
func (c *Column) isTypicalLabel() bool {
	return !c.Numeric() || (len(c.texts) == 2 && c.holdsClassCodes())
}

// couldBeRepeatedMeasurements is true of marks or ages that have few values only by chance.
func (c *Column) couldBeRepeatedMeasurements() bool {
	return c.Numeric() && len(c.Classes()) > 2 && !c.holdsClassCodes()
}

// couldBeCodesOfFewRows is true of classes 1, 2, 3, … in a table with too few rows for them to repeat much.
func (c *Column) couldBeCodesOfFewRows() bool {
	return c.Numeric() && c.holdsClassCodes() && len(c.texts) > 1 && len(c.texts) < c.rows()
}
