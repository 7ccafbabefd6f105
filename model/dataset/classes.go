package dataset

import (
	"cmp"
	"maps"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// level is one value of a column of classes, however it is spelled.
type level struct {
	key       string
	value     float64 // NaN for a word
	spellings []string
	rows      int    // that have the first spelling, which is the commonest
	declared  string // its name, if the column's heading gives that
}

func levelOf(text string) level {
	value, how := readCell(text, "")
	if how < missing {
		return level{key: strconv.FormatFloat(value, 'f', -1, 64), value: value}
	}
	return level{key: fold(unguarded(text)), value: math.NaN()}
}

// name is the commonest spelling. +1 and 1.0 are plainly 1, but 007 is a name.
func (l level) name() string {
	if l.spellings == nil {
		return l.declared
	}
	_, how := readCell(l.spellings[0], "")
	if how < truth && strings.Trim(l.spellings[0], "0123456789") != "" {
		return l.key
	}
	return unguarded(strings.Join(strings.Fields(l.spellings[0]), " "))
}

// compareLevels puts numbers first, by value, and − before +.
func compareLevels(a, b level) int {
	sign := strings.NewReplacer("+", ".") // the character after -
	return cmp.Or(cmp.Compare(score(math.IsNaN(a.value)), score(math.IsNaN(b.value))), cmp.Compare(a.value, b.value),
		cmp.Compare(sign.Replace(a.key), sign.Replace(b.key)))
}

// levels are the column's values in order, and for each spelling its level or −1. There are none if there are too many.
func (c *Column) levels() (levels []level, of []int) {
	if c.spelled == nil {
		return nil, nil
	}
	if c.declared != nil {
		return c.declaredLevels()
	}
	counts, found, keys := make([]int, len(c.spellings)), map[string]level{}, make([]string, len(c.spellings))
	for _, id := range c.spelled {
		counts[id]++
	}
	for id, text := range c.spellings {
		l := levelOf(text)
		if keys[id] = l.key; slices.Contains(absent, l.key) {
			continue
		}
		if known, ok := found[l.key]; ok {
			l = known
		}
		if l.spellings = append(l.spellings, text); counts[id] > l.rows {
			last := len(l.spellings) - 1
			l.rows, l.spellings[0], l.spellings[last] = counts[id], text, l.spellings[0]
		}
		found[l.key] = l
	}
	levels = slices.SortedFunc(maps.Values(found), compareLevels)
	for _, key := range keys {
		of = append(of, slices.IndexFunc(levels, func(l level) bool { return l.key == key }))
	}
	return levels, of
}

// Classes names the column's different values, in order.
func (c *Column) Classes() (names []string) {
	levels, _ := c.levels()
	for _, l := range levels {
		names = append(names, l.name())
	}
	return names
}

// What a row has in place of a class.
const (
	unlabelled = -1
	unwanted   = -2
)

// classify names the data's classes after one column, and gives each row's.
func (r *Reading) classify(c *Column, choice Choice) (classOf func(row int) int, err error) {
	levels, of := c.levels()
	names := c.Classes()
	kept, err := keep(c, levels, choice.Classes)
	if err != nil {
		return nil, err
	}
	positive, err := keep(c, levels, slices.DeleteFunc([]string{choice.Positive}, func(name string) bool { return name == "" }))
	if err != nil {
		return nil, err
	}
	class := slices.Repeat([]int{unwanted}, len(levels))
	for place, at := range kept {
		class[at], r.Data.Classes = place, append(r.Data.Classes, names[at])
		if choice.Positive != "" {
			class[at] = score(at == positive[0])
		}
		if spellings := levels[at].spellings; len(spellings) > 1 {
			r.note(i18n.T("Read %s as one class.", listed(spellings)))
		}
	}
	if choice.Positive != "" {
		r.Data.Classes = againstTheRest(r.Data.Classes, names[positive[0]])
		class[positive[0]] = 1
	}
	return func(row int) int {
		if at := of[c.spelled[row]]; at >= 0 {
			return class[at]
		}
		return unlabelled
	}, checkClasses(c, len(r.Data.Classes))
}

func againstTheRest(classes []string, positive string) []string {
	rest := slices.DeleteFunc(classes, func(name string) bool { return name == positive })
	if len(rest) > 1 {
		rest = []string{i18n.T("not %s", positive)}
	}
	return append(rest, positive)
}

func checkClasses(c *Column, count int) error {
	switch {
	case (c.spelled == nil || count > MaxClasses) && c.Numeric() && !c.whole():
		return errRealValued(c)
	case c.spelled == nil || count > MaxClasses:
		return i18n.Errorf("the column %s has more different values than the limit of %d classes: choose another label (--label), or some of its classes (--classes)", c.Name, MaxClasses)
	case len(c.Numbers) == 1 && count < 2:
		return i18n.Errorf("it has only one row: put each point on a line of its own, and give two classes or more")
	case count < 2:
		return i18n.Errorf("the column %s gives only one class, so there is nothing to separate: two or more are needed", c.Name)
	}
	return nil
}

// keep finds the named levels, or with no names takes all.
func keep(c *Column, levels []level, names []string) (kept []int, err error) {
	for at := 0; len(names) == 0 && at < len(levels); at++ {
		kept = append(kept, at)
	}
	for _, name := range names {
		at := slices.IndexFunc(levels, func(l level) bool { return l.name() == name })
		if at < 0 {
			at = slices.IndexFunc(levels, func(l level) bool { return l.key == levelOf(name).key })
		}
		if at < 0 {
			return nil, cmp.Or(checkClasses(c, 2), i18n.Errorf("the column %s has no class %q, only %s", c.Name, name, listed(c.Classes())))
		} else if !slices.Contains(kept, at) {
			kept = append(kept, at)
		}
	}
	return kept, nil
}

// encode makes an output of each of several columns, and a class of each combination that occurs.
func (r *Reading) encode(columns []*Column) (classOf func(row int) int, err error) {
	if len(columns) > MaxClasses {
		return nil, i18n.Errorf("%d label columns are more than the limit of %d", len(columns), MaxClasses)
	}
	rows := len(columns[0].Numbers)
	codes, gaps, names := make([]model.UnitMask, rows), make([]bool, rows), make([][]string, len(columns))
	for output, c := range columns {
		_, of := c.levels()
		if names[output] = c.Classes(); len(names[output]) != 2 {
			return nil, i18n.Errorf("each of several label columns needs two values, but %s has not", c.Name)
		}
		for row, id := range c.spelled {
			codes[row] |= model.UnitMask(max(of[id], 0)) << output
			gaps[row] = gaps[row] || of[id] < 0
		}
		r.Data.Labels = append(r.Data.Labels, c.Name)
	}
	data := r.Data
	for row, code := range codes {
		if !gaps[row] && len(data.Codes) <= MaxClasses && !slices.Contains(data.Codes, code) {
			data.Codes = append(data.Codes, code)
		}
	}
	slices.SortFunc(data.Codes, func(a, b model.UnitMask) int {
		return cmp.Compare(bits.Reverse64(uint64(a)), bits.Reverse64(uint64(b)))
	})
	for _, code := range data.Codes {
		parts := make([]string, len(columns))
		for output := range parts {
			parts[output] = names[output][code>>output&1]
		}
		data.Classes = append(data.Classes, "("+strings.Join(parts, ", ")+")")
	}
	return func(row int) int {
		if gaps[row] {
			return unlabelled
		}
		return slices.Index(data.Codes, codes[row])
	}, checkClasses(columns[0], len(data.Classes))
}
