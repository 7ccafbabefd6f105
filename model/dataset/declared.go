package dataset

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"perceptron-lab/model"
)

// A label column may declare its classes in its heading, as in: class ["dog","cat"].
// Then their names and their order are exact, and nothing about the table is guessed.

var declaration = regexp.MustCompile(`^(.*?) ?(\[".*"\])$`)

// parseHeading splits off the classes that a heading declares, if it does.
func parseHeading(text string) (name string, classes []string) {
	if parts := declaration.FindStringSubmatch(text); parts != nil && json.Unmarshal([]byte(parts[2]), &classes) == nil {
		return parts[1], classes
	}
	return text, nil
}

// unguarded drops the apostrophe that keeps a spreadsheet from running a name as a formula.
func unguarded(text string) string {
	if len(text) > 2 && text[0] == '\'' && strings.IndexByte("=+-@", text[1]) >= 0 {
		return text[1:]
	}
	return text
}

// declaredLevels is levels for a column that declares its classes. Any other text in it is a class after those.
func (c *Column) declaredLevels() (levels []level, of []int) {
	names := slices.Clone(c.declared)
	for _, text := range c.spellings {
		at := slices.IndexFunc(names, func(name string) bool { return name == text || name == unguarded(text) })
		if at < 0 { // a spreadsheet may have written +1 as 1
			at = slices.IndexFunc(names, func(name string) bool { return levelOf(name).key == levelOf(text).key })
		}
		if at < 0 && !slices.Contains(absent, fold(text)) {
			at = len(names)
			names = append(names, text)
		}
		of = append(of, at)
	}
	for _, name := range names {
		levels = append(levels, level{key: levelOf(name).key, declared: name})
	}
	return levels, of
}

// LabelHeadings head the data's label columns so that a table of it reads back as the same data.
// Where the reader would guess everything rightly, that is just "class".
func LabelHeadings(data *model.Data) (headings []string) {
	declare := func(name string, classes []string) string {
		list, _ := json.Marshal(classes) // strings always can be
		return name + " " + string(list)
	}
	for output, name := range data.Labels {
		headings = append(headings, declare(name, LabelValues(data, output)))
	}
	switch {
	case headings != nil:
		return headings
	case isGuessable(data):
		return []string{"class"}
	}
	return []string{declare("class", data.Classes)}
}

// ordinaryNames are all words, or all whole numbers, with a line for each.
var ordinaryNames = regexp.MustCompile(`^((\pL[\pL\d _-]*\n)+|(-?\d+\n)+)$`)

func isGuessable(data *model.Data) bool {
	label := newColumn("class")
	for _, name := range data.Classes {
		label.add(name, 0, "")
	}
	misleading := func(name string) bool {
		return labelRank(name) == 0 || isCounterName(name, false) || isNumber(name)
	}
	return ordinaryNames.MatchString(strings.Join(data.Classes, "\n")+"\n") && slices.Equal(label.Classes(), data.Classes) &&
		!slices.Contains(data.Counts(), 0) && !slices.ContainsFunc(data.Features, misleading)
}

// LabelValues are the two values of one of several label columns, as the classes' names have them.
func LabelValues(data *model.Data, output int) []string {
	values := []string{"0", "1"}
	for class, name := range data.Classes {
		if parts := strings.Split(strings.TrimSuffix(strings.TrimPrefix(name, "("), ")"), ", "); len(parts) == len(data.Labels) {
			values[score(data.Fires(class, output))] = parts[output]
		}
	}
	return values
}

// TableOf is data as a table, from which columns and classes can be chosen.
func TableOf(data *model.Data) *Table {
	t := &Table{Headed: true}
	for row := range data.Rows() {
		t.Lines = append(t.Lines, int32(row+1))
	}
	for i, name := range data.Features {
		c := newColumn(name)
		for row := range data.Rows() {
			c.add(strconv.FormatFloat(data.Row(row)[i], 'g', -1, 64), row+1, Point)
		}
		t.Columns = append(t.Columns, c)
	}
	addLabel := func(name string, values []string, valueOf func(class int) int) {
		c := newColumn(name)
		c.declared = values
		for row, class := range data.Class {
			c.add(values[valueOf(int(class))], row+1, Point)
		}
		t.Columns = append(t.Columns, c)
	}
	for output, name := range data.Labels {
		addLabel(name, LabelValues(data, output), func(class int) int { return score(data.Fires(class, output)) })
	}
	if data.Labels == nil {
		addLabel("class", data.Classes, func(class int) int { return class })
	}
	t.nameColumns()
	return t
}

// declaredLabels are the columns that declare their classes.
func (t *Table) declaredLabels() (labels []*Column) {
	for _, c := range t.Columns {
		if c.declared != nil {
			labels = append(labels, c)
		}
	}
	return labels
}
