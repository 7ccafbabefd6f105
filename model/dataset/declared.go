package dataset

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"perceptron-lab/model"
)

// A label column may declare its classes in its heading, as in: class ["dog","cat"].
// Then their names and their order are exact, and nothing about the table is guessed.

var declaration = regexp.MustCompile(`^(.*?) ?(\[".*"\])$`)

// parseHeading splits off the classes that a heading declares, if it does.
func parseHeading(heading string) (name string, classes []string) {
	parts := declaration.FindStringSubmatch(heading)
	if parts == nil {
		return heading, nil
	}
	err := json.Unmarshal([]byte(parts[2]), &classes)
	if err != nil {
		return heading, nil
	}
	return parts[1], classes
}

// formatHeading is the reverse of parseHeading.
func formatHeading(name string, classes []string) string {
	list, _ := json.Marshal(classes) // this cannot fail for strings
	return name + " " + string(list)
}

// declaredLabels are the columns that declare their classes.
func (t *Table) declaredLabels() []*Column {
	var labels []*Column
	for _, c := range t.Columns {
		if c.declaredClasses != nil {
			labels = append(labels, c)
		}
	}
	return labels
}

// declaredLevels is levels for a column that declares its classes. Any other text in it is a class after those.
func (c *Column) declaredLevels() (levels []level, levelOfText []int) {
	addLevel := func(name string) {
		levels = append(levels, level{key: levelOf(name).key, declaredName: name})
	}
	for _, name := range c.declaredClasses {
		addLevel(name)
	}
	for _, text := range c.texts {
		index := slices.IndexFunc(levels, func(l level) bool {
			return l.declaredName == text || l.declaredName == unescapeFormula(text)
		})
		if index == noLevel { // a spreadsheet may have written +1 as 1
			index = indexOfKey(levels, levelOf(text).key)
		}
		if index == noLevel && !slices.Contains(missingTexts, foldName(text)) {
			index = len(levels)
			addLevel(text)
		}
		levelOfText = append(levelOfText, index)
	}
	return levels, levelOfText
}

// classHeading is the heading that the program gives to a single label column.
const classHeading = "class"

// LabelHeadings head the data's label columns so that a table of it reads back as the same data.
// Where the reader would guess everything rightly, that is just "class".
func LabelHeadings(data *model.Data) []string {
	if len(data.Labels) == 0 {
		if readsBackUndeclared(data) {
			return []string{classHeading}
		}
		return []string{formatHeading(classHeading, data.Classes)}
	}
	var headings []string
	for output, name := range data.Labels {
		headings = append(headings, formatHeading(name, LabelValues(data, output)))
	}
	return headings
}

// ordinaryNames are all words, or all whole numbers, with a line for each.
var ordinaryNames = regexp.MustCompile(`^((\pL[\pL\d _-]*\n)+|(-?\d+\n)+)$`)

// readsBackUndeclared reports whether a table of the data gives the same data without declaring its classes.
func readsBackUndeclared(data *model.Data) bool {
	label := newColumn(classHeading)
	for _, name := range data.Classes {
		label.add(name, 0, unknownMark)
	}
	namesAreOrdinary := ordinaryNames.MatchString(strings.Join(data.Classes, "\n") + "\n")
	keepsNamesAndOrder := slices.Equal(label.Classes(), data.Classes)
	hasEmptyClass := slices.Contains(data.Counts(), 0)
	hasMisleadingFeature := slices.ContainsFunc(data.Features, func(name string) bool {
		return foldName(name) == classHeading || isCounterName(name) || isNumber(name)
	})
	return namesAreOrdinary && keepsNamesAndOrder && !hasEmptyClass && !hasMisleadingFeature
}
