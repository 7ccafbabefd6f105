package dataset

import (
	"slices"

	"perceptron-lab/model/i18n"
)

// classOfRow gives a row's class, counted from 0, or else classMissing or classNotChosen.
type classOfRow func(row int) int

const (
	classMissing   = -1
	classNotChosen = -2
)

// chooseClasses names the data's classes after the label columns.
func (r *Reading) chooseClasses(choice Choice) (classOfRow, error) {
	if len(r.Labels) == 1 {
		return r.classesOfOneLabel(r.Labels[0], choice)
	}
	if choice.Classes != nil || choice.Positive != "" {
		return nil, i18n.Errorf("--classes and --positive need one label column, not %d", len(r.Labels))
	}
	return r.classesOfSeveralLabels(r.Labels)
}

func (r *Reading) classesOfOneLabel(label *Column, choice Choice) (classOfRow, error) {
	levels, levelOfText := label.levels()
	chosen, err := findLevels(label, levels, choice.Classes)
	if err != nil {
		return nil, err
	}
	positive := noLevel
	if choice.Positive != "" {
		positive, err = findLevel(label, levels, choice.Positive)
		if err != nil {
			return nil, err
		}
	}

	classOfLevel := slices.Repeat([]int{classNotChosen}, len(levels))
	for class, index := range chosen {
		classOfLevel[index] = class
		r.Data.Classes = append(r.Data.Classes, levels[index].name())
		if spellings := levels[index].spellings; len(spellings) > 1 {
			r.note(i18n.T("Read %s as one class.", listNames(spellings)))
		}
	}
	if positive != noLevel {
		for _, index := range chosen {
			classOfLevel[index] = 0
		}
		classOfLevel[positive] = 1
		r.Data.Classes = oneAgainstRest(r.Data.Classes, levels[positive].name())
	}

	classOf := func(row int) int {
		index := levelOfText[label.textOfRow[row]]
		if index == noLevel {
			return classMissing
		}
		return classOfLevel[index]
	}
	return classOf, checkClassCount(label, len(r.Data.Classes))
}

// oneAgainstRest names the two classes: the rest, and then the positive one.
func oneAgainstRest(classes []string, positive string) []string {
	rest := slices.DeleteFunc(classes, func(name string) bool { return name == positive })
	if len(rest) > 1 {
		rest = []string{i18n.T("not %s", positive)}
	}
	return append(rest, positive)
}

// findLevels gives the indexes of the named levels, each once, or with no names of them all.
func findLevels(label *Column, levels []level, names []string) ([]int, error) {
	var indexes []int
	if len(names) == 0 {
		for index := range levels {
			indexes = append(indexes, index)
		}
	}
	for _, name := range names {
		index, err := findLevel(label, levels, name)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(indexes, index) {
			indexes = append(indexes, index)
		}
	}
	return indexes, nil
}

// findLevel takes the level with just this name, or else the one that the name is a spelling of.
func findLevel(label *Column, levels []level, name string) (int, error) {
	index := slices.IndexFunc(levels, func(l level) bool { return l.name() == name })
	if index == noLevel {
		index = indexOfKey(levels, levelOf(name).key)
	}
	switch {
	case !label.keepsTexts():
		return noLevel, errTooManyClasses(label)
	case index == noLevel:
		return noLevel, i18n.Errorf("the column %s has no class %q, only %s",
			label.Name, name, listNames(levelNames(levels)))
	}
	return index, nil
}

func checkClassCount(label *Column, count int) error {
	switch {
	case !label.keepsTexts() || count > MaxClasses:
		return errTooManyClasses(label)
	case count < 2 && label.rows() == 1:
		return i18n.Errorf("it has only one row: put each point on a line of its own, and give two classes or more")
	case count < 2:
		return i18n.Errorf("the column %s gives only one class, so there is nothing to separate: "+
			"two or more are needed", label.Name)
	}
	return nil
}

func errTooManyClasses(label *Column) error {
	if label.Numeric() && label.hasFractions() {
		return errRealValued(label)
	}
	return i18n.Errorf("the column %s has more different values than the limit of %d classes: "+
		"choose another label (--label), or some of its classes (--classes)", label.Name, MaxClasses)
}
