package dataset

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"perceptron-lab/model"
)

// maxTexts is how many different texts a column remembers, which is enough for any column of classes.
const maxTexts = 1024

// Column holds each cell both as a number and as text, as either may be wanted.
type Column struct {
	Name    string    // its heading, or its number
	Numbers []float64 // NaN where there is none

	heading         string
	declaredClasses []string // if the heading lists them

	countOf [cellKinds]int         // how many cells there are of each kind
	firstOf [cellKinds]locatedCell // the first of each kind, for messages
	words   map[int32]string       // the first cells that are neither numbers nor missing, by row

	// Each different text is kept once, and a row holds only its index. Past maxTexts, the indexes are dropped.
	texts       []string
	indexOfText map[string]uint16
	textOfRow   []uint16
}

// locatedCell is a cell's text, and the line of the file on which it stands.
type locatedCell struct {
	line int
	text string
}

func newColumn(heading string) *Column {
	return &Column{heading: heading, indexOfText: map[string]uint16{}, words: map[int32]string{}}
}

// add appends a cell. Any text that it keeps is cloned, so as not to hold the whole line in memory.
func (c *Column) add(text string, line int, mark DecimalMark) {
	value, kind := parseCell(text, mark)
	if math.Abs(value) > model.MaxMagnitude {
		value = math.NaN()
		kind = word
	}
	if c.countOf[kind] == 0 {
		c.firstOf[kind] = locatedCell{line: line, text: strings.Clone(text)}
	}
	c.countOf[kind]++
	if kind == word && len(c.words) < maxTexts {
		c.words[int32(c.rows())] = strings.Clone(text)
	}
	c.Numbers = append(c.Numbers, value)
	if c.indexOfText != nil {
		c.addText(text)
	}
}

func (c *Column) addText(text string) {
	index, known := c.indexOfText[text]
	if !known && len(c.texts) == maxTexts {
		c.indexOfText = nil
		c.textOfRow = nil
		return
	}
	if !known {
		text = strings.Clone(text)
		index = uint16(len(c.texts))
		c.texts = append(c.texts, text)
		c.indexOfText[text] = index
	}
	c.textOfRow = append(c.textOfRow, index)
}

func (c *Column) rows() int { return len(c.Numbers) }

// keepsTexts reports whether the text of each row is known. It is not, in a column with too many different ones.
func (c *Column) keepsTexts() bool { return c.textOfRow != nil }

// Numeric reports whether most of the column's values are numbers.
func (c *Column) Numeric() bool {
	numbers := c.rows() - c.countOf[missing] - c.countOf[word]
	return numbers > 0 && numbers >= c.countOf[word]
}

// Empty reports whether no cell holds anything.
func (c *Column) Empty() bool { return c.countOf[missing] == c.rows() }

// hasFractions reports whether any of the column's numbers is not whole.
func (c *Column) hasFractions() bool {
	return slices.ContainsFunc(c.Numbers, func(value float64) bool { return value > math.Floor(value) })
}

// Text is a cell as it was written, as far as that is known.
func (c *Column) Text(row int) string {
	switch {
	case c.keepsTexts():
		return c.texts[c.textOfRow[row]]
	case math.IsNaN(c.Numbers[row]):
		return c.Stray(row)
	}
	return strconv.FormatFloat(c.Numbers[row], 'f', -1, 64)
}

// Stray is a cell's text, if that is neither a number nor a way of writing none.
func (c *Column) Stray(row int) string { return c.words[int32(row)] }

// Names are the columns' names.
func Names(columns []*Column) []string {
	var names []string
	for _, c := range columns {
		names = append(names, c.Name)
	}
	return names
}
