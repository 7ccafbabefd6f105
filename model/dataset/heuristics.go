package dataset

// heuristics are those guesses about a table that depend on [Table.Format1Guesses].
type heuristics interface {
	// isRowCounter reports whether a column only numbers the rows.
	isRowCounter(c *Column) bool
	// couldBeFeature reports whether a column's cells are such as a feature has.
	couldBeFeature(c *Column) bool
	// followsAlphabet reports whether a heading of one letter is only the next letter, like D in A, B, C, D, Y.
	followsAlphabet(column int) bool
	// equallyLikelyLabels gives the columns that the user must choose between, or nil if the usual guess will do.
	equallyLikelyLabels(candidates []*Column) []*Column
	// checkSplit refuses a table whose rows were split in the wrong places.
	checkSplit(r *Reading, choice Choice) error
	// checkPlausible refuses data that nobody could have meant.
	checkPlausible(r *Reading, choice Choice) error
}

func (t *Table) heuristics() heuristics {
	if t.Format1Guesses {
		return format1Heuristics{table: t}
	}
	return usualHeuristics{table: t}
}

// usualHeuristics are for every table but a format 1 lesson's.
// Their methods are in guesslabel.go, guessfeatures.go and plausible.go.
type usualHeuristics struct{ table *Table }

// format1Heuristics are the simpler guesses that format 1 lessons rely on. They must never change.
type format1Heuristics struct{ table *Table }

func (h format1Heuristics) isRowCounter(c *Column) bool {
	return h.table.Headed && basicCounterNames.MatchString(foldName(c.heading)) && h.table.holdsRowNumbers(c)
}

func (format1Heuristics) couldBeFeature(c *Column) bool {
	return c.Numeric() && c.countOf[boolean] == 0
}

func (format1Heuristics) followsAlphabet(int) bool { return false }

func (format1Heuristics) equallyLikelyLabels([]*Column) []*Column { return nil }

func (format1Heuristics) checkSplit(*Reading, Choice) error { return nil }

func (format1Heuristics) checkPlausible(*Reading, Choice) error { return nil }
