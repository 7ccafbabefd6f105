package dataset

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// classesOfSeveralLabels makes an output of each label column, and a class of each combination of their values that
// occurs. A combination's code has bit j set if column j has the second of its two values.
func (r *Reading) classesOfSeveralLabels(labels []*Column) (classOfRow, error) {
	if len(labels) > MaxClasses {
		return nil, i18n.Errorf("%d label columns are more than the limit of %d", len(labels), MaxClasses)
	}
	data := r.Data
	codeOfRow := make([]model.UnitMask, labels[0].rows())
	isMissing := make([]bool, labels[0].rows())
	valuesOfOutput := make([][]string, len(labels))
	for output, label := range labels {
		levels, levelOfText := label.levels()
		if len(levels) != 2 {
			return nil, i18n.Errorf("each of several label columns needs two values, but %s has not", label.Name)
		}
		for row, text := range label.textOfRow {
			switch levelOfText[text] {
			case noLevel:
				isMissing[row] = true
			case 1:
				codeOfRow[row] |= 1 << output
			}
		}
		valuesOfOutput[output] = levelNames(levels)
		data.Labels = append(data.Labels, label.Name)
	}

	data.Codes = distinctCodes(codeOfRow, isMissing)
	for _, code := range data.Codes {
		data.Classes = append(data.Classes, combinationName(code, valuesOfOutput))
	}
	classOf := func(row int) int {
		if isMissing[row] {
			return classMissing
		}
		return slices.Index(data.Codes, codeOfRow[row])
	}
	return classOf, checkClassCount(labels[0], len(data.Classes))
}

// distinctCodes gives the codes that occur, in the order of a truth table. It stops once there are too many.
func distinctCodes(codeOfRow []model.UnitMask, isMissing []bool) []model.UnitMask {
	var codes []model.UnitMask
	for row, code := range codeOfRow {
		if len(codes) > MaxClasses {
			break
		}
		if !isMissing[row] && !slices.Contains(codes, code) {
			codes = append(codes, code)
		}
	}
	// The first output is the lowest bit, but counts for most.
	slices.SortFunc(codes, func(a, b model.UnitMask) int {
		return cmp.Compare(bits.Reverse64(uint64(a)), bits.Reverse64(uint64(b)))
	})
	return codes
}

// combinationName is such as "(0, 1)".
func combinationName(code model.UnitMask, valuesOfOutput [][]string) string {
	parts := make([]string, len(valuesOfOutput))
	for output, values := range valuesOfOutput {
		bit := (code >> output) & 1
		parts[output] = values[bit]
	}
	return "(" + strings.Join(parts, ", ") + ")"
}

// LabelValues are the two values of one of several label columns, as the classes' names have them.
func LabelValues(data *model.Data, output int) []string {
	values := []string{"0", "1"}
	for class, name := range data.Classes {
		inBrackets := strings.TrimSuffix(strings.TrimPrefix(name, "("), ")")
		parts := strings.Split(inBrackets, ", ")
		if len(parts) == len(data.Labels) {
			values[oneIf(data.Fires(class, output))] = parts[output]
		}
	}
	return values
}
