package dataset

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// level is one value of a column of classes, as in R's factors. It may have several spellings, such as Dog and dog.
type level struct {
	key   string  // what its spellings have in common
	value float64 // NaN for a word

	spellings     []string // the commonest first
	commonestRows int      // how many rows have that one
	declaredName  string   // in place of spellings, if the column's heading lists its classes
}

// noLevel is the index of the level of a text that says that the class is missing.
const noLevel = -1

// levelOf is the level that a text belongs to, with no spellings yet.
func levelOf(text string) level {
	value, kind := parseCell(text, unknownMark)
	if kind.hasValue() {
		return level{key: strconv.FormatFloat(value, 'f', -1, 64), value: value}
	}
	return level{key: foldName(unescapeFormula(text)), value: math.NaN()}
}

// addSpelling takes one that so many rows have.
func (l *level) addSpelling(text string, rows int) {
	l.spellings = append(l.spellings, text)
	if rows > l.commonestRows {
		last := len(l.spellings) - 1
		l.spellings[0], l.spellings[last] = l.spellings[last], l.spellings[0]
		l.commonestRows = rows
	}
}

// name is the commonest spelling. +1 and 1.0 are plainly 1, but 007 is a name.
func (l *level) name() string {
	if l.spellings == nil {
		return l.declaredName
	}
	commonest := l.spellings[0]
	_, kind := parseCell(commonest, unknownMark)
	onlyDigits := strings.Trim(commonest, "0123456789") == ""
	if kind.isNumeral() && !onlyDigits {
		return l.key
	}
	return unescapeFormula(collapseSpaces(commonest))
}

// compareLevels puts numbers first, by value, and then words, with − before +.
func compareLevels(a, b level) int {
	// In ASCII + comes before -, so it is sorted as the character that comes after.
	sortKey := func(l level) string { return strings.ReplaceAll(l.key, "+", ".") }
	return cmp.Or(
		cmp.Compare(oneIf(math.IsNaN(a.value)), oneIf(math.IsNaN(b.value))),
		cmp.Compare(a.value, b.value),
		cmp.Compare(sortKey(a), sortKey(b)),
	)
}

// levels gives the column's values in order, and for each of c.texts the index of its level, or noLevel.
// A column with too many different texts has none.
func (c *Column) levels() (levels []level, levelOfText []int) {
	if !c.keepsTexts() {
		return nil, nil
	}
	if c.declaredClasses != nil {
		return c.declaredLevels()
	}
	rowsWithText := make([]int, len(c.texts))
	for _, index := range c.textOfRow {
		rowsWithText[index]++
	}
	keyOfText := make([]string, len(c.texts))
	byKey := map[string]level{}
	for i, text := range c.texts {
		l := levelOf(text)
		keyOfText[i] = l.key
		if slices.Contains(missingTexts, l.key) {
			continue
		}
		if known, ok := byKey[l.key]; ok {
			l = known
		}
		l.addSpelling(text, rowsWithText[i])
		byKey[l.key] = l
	}
	levels = slices.SortedFunc(maps.Values(byKey), compareLevels)
	for _, key := range keyOfText {
		levelOfText = append(levelOfText, indexOfKey(levels, key))
	}
	return levels, levelOfText
}

// indexOfKey gives noLevel if no level has the key.
func indexOfKey(levels []level, key string) int {
	return slices.IndexFunc(levels, func(l level) bool { return l.key == key })
}

// Classes names the column's different values, in order.
func (c *Column) Classes() []string {
	levels, _ := c.levels()
	return levelNames(levels)
}

func levelNames(levels []level) []string {
	var names []string
	for _, l := range levels {
		names = append(names, l.name())
	}
	return names
}
