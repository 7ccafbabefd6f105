package dataset

import (
	"testing"

	"perceptron-lab/model"
)

func TestClassesAreSortedAndChosen(t *testing.T) {
	const threeClasses = "1,a\n2,b\n3,c"
	for _, c := range []struct {
		table      string
		choice     Choice
		names      []string
		classOfRow []uint8
	}{
		{"1,+\n2,−", Choice{}, []string{"−", "+"}, []uint8{1, 0}},
		{"1,10\n2,9\n3,+9.0\n4,10", Choice{}, []string{"9", "10"}, []uint8{1, 0, 0, 1}},
		{threeClasses, Choice{Classes: []string{"C", "a"}}, []string{"c", "a"}, []uint8{1, 0}},
		{threeClasses, Choice{Positive: "a"}, []string{"not a", "a"}, []uint8{1, 0, 0}},
		{threeClasses, Choice{Classes: []string{"c"}, Positive: "b"}, []string{"c", "b"}, []uint8{1, 0}},
	} {
		data := mustParse(t, c.table, c.choice).Data
		checkEqual(t, c.table, data.Classes, c.names)
		checkEqual(t, c.table, data.Class, c.classOfRow)
	}
}

func TestAChoiceThatCannotBeMetIsRefused(t *testing.T) {
	for cause, choice := range map[string]Choice{
		`no column "c", only a, b, kind`: {Features: []string{"c"}},
		"named twice":                    {Features: []string{"A", "1"}},
		"both a feature and the label":   {Features: []string{"a"}, Label: []string{"a"}},
		"must be the label":              {Label: []string{}},
		`no class "cow", only cat, dog`:  {Positive: "cow"},
		"needs two values":               {Label: []string{"b", "kind"}},
		"need one label column":          {Label: []string{"b", "kind"}, Positive: "cat"},
	} {
		_, err := Parse(cleanTable, choice)
		checkCause(t, cleanTable, err, cause)
	}
}

func TestAChoiceIsFilledInFromAnother(t *testing.T) {
	given := Choice{Features: []string{"a"}, Label: []string{"b"}, Classes: []string{"c"}, Positive: "d"}
	other := Choice{Features: []string{"e"}, Label: []string{"f"}, Classes: []string{"g"}, Positive: "h"}
	checkEqual(t, "a full choice", given.Or(other), given)
	checkEqual(t, "an empty choice", Choice{}.Or(other), other)
}

// twoOutputs has the classes in the order of a truth table, and the first output in the lowest bit of their codes.
var twoOutputs = &model.Data{
	Features: []string{"x"},
	X:        []float64{1, 2, 3},
	Class:    []uint8{2, 0, 1},
	Classes:  []string{"(no, 0)", "(no, 1)", "(yes, 0)"},
	Labels:   []string{"u", "v"},
	Codes:    []model.UnitMask{0b00, 0b10, 0b01},
}

func TestSeveralLabelsGiveAClassForEachCombination(t *testing.T) {
	reading := mustParse(t, "x,u,v\n1,yes,0\n2,no,0\n3,no,1\n4,,1", Choice{Label: []string{"u", "v"}})
	checkEqual(t, "the data", reading.Data, twoOutputs)
	checkEqual(t, "the rows skipped", reading.Skipped, 1)
}

func TestDataComesBackFromItsTable(t *testing.T) {
	for _, data := range []*model.Data{cleanData, twoOutputs} {
		reading, err := TableOf(data).Choose(Choice{})
		must(t, err)
		checkEqual(t, "the data", reading.Data, data)
	}
}

func TestClassesAreDeclaredOnlyWhereTheyWouldBeMisread(t *testing.T) {
	unsorted := *cleanData
	unsorted.Classes = []string{"dog", "cat"}
	withCounterName := *cleanData
	withCounterName.Features = []string{"sample", "b"}

	checkEqual(t, "clean", LabelHeadings(cleanData), []string{"class"})
	checkEqual(t, "unsorted", LabelHeadings(&unsorted), []string{`class ["dog","cat"]`})
	checkEqual(t, "a counter's name", LabelHeadings(&withCounterName), []string{`class ["cat","dog"]`})
	checkEqual(t, "two outputs", LabelHeadings(twoOutputs), []string{`u ["no","yes"]`, `v ["0","1"]`})
}

func TestADeclarationFixesTheClassesAndTheirOrder(t *testing.T) {
	data := mustParse(t, "side [\"+1\",\"-1\"]\tid\n-1\t1\n1\t2\n0\t3", Choice{}).Data
	checkEqual(t, "the features", data.Features, []string{"id"})
	checkEqual(t, "the classes", data.Classes, []string{"+1", "-1", "0"})
	checkEqual(t, "each row's class", data.Class, []uint8{1, 0, 2})
}
