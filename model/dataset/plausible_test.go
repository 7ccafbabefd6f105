package dataset

import (
	"strings"
	"testing"
)

// mostlyMissing has a value of b in only two of its five rows.
const mostlyMissing = "a,b,c\n1,,x\n2,,y\n3,4,x\n4,,y\n5,6,y"

func TestAReadingThatCannotBeMeantIsRefused(t *testing.T) {
	checkRefused(t, []refusal{
		{"-1 1:2 2:0.5\n+1 1:3 2:1\n-1 2:0.5\n+1 1:4 2:1", "libsvm"},
		{"2,1,0;3,1,1;0,0,0\n4,2,1;5,5,1;1,0,0", "a line of its own"},
		{"my rows, as typed, are\n1,[2,0]\n2,[3,1]\n3,[5,1]", "brackets"},
		{"1,2,0 3,4,1 5,6,1", "a line of its own"},
		{"x1 0 1 2 3 4 5\nx2 0.5 2 1 3 1 4\nd 0 0 0 1 1 1", "--transpose"},
		{mostlyMissing, "3 of its 5 rows have a missing value, most often in column b"},
		{"a,b,c\n1,2,x\n2,3,x\n3,,y", "missing value"},
		{"x,d\n1,1.5\n2,2.25\n3,3.5\n4,4.75", "real-valued"},
		{"x,target\n1,1.5\n2,2.25\n3,3.5\n4,4.75", "real-valued"},
		{"ok,mark\nno,20\nno,20\nno,40\nyes,40\nyes,60\nyes,60", "any of the columns ok, mark"},
		{"0.5,1,1\n2.5,0,2\n4.5,1,3\n1.5,0,1", "any of the columns 2, 3"},
		{"y,a,seat\n1,5,B2\n0,1,7\n1,6,8\n0,2,9", "--features"},
		{"a,b,c\n10%,20%,x\n30%,5%,y", "percentages"},
	})
}

func TestOddClassesThatAreMeantAreKept(t *testing.T) {
	for _, c := range []struct {
		table   string
		choice  Choice
		classes []string
	}{
		{"mark,degree\n65,2:1\n55,2:2\n62,2:1", Choice{}, []string{"2:1", "2:2"}},
		{"65,2:1\n55,2:2\n62,2:1", Choice{Label: []string{"2"}}, []string{"2:1", "2:2"}},
		{"12:30,1,a\n13:45,2,b\n14:00,3,a\n15:10,5,b", Choice{}, []string{"a", "b"}},
		{"1,0.5\n2,2.5\n3,0.5", Choice{}, []string{"0.5", "2.5"}},
		{mostlyMissing, Choice{Features: []string{"a", "b"}}, []string{"x", "y"}},
	} {
		checkEqual(t, c.table, mustParse(t, c.table, c.choice).Data.Classes, c.classes)
	}
}

func TestLikelyMistakesAreReadWithANote(t *testing.T) {
	for _, c := range []struct {
		table    string
		features int
		note     string // empty if there must be none
	}{
		{"1,3,5,0\n2,1,4,1\n3,2,2,0\n4,7,1,1\n5,3,3,1", 2, "only counts the rows"},
		{"S.No,a,b,y\n1,3,5,0\n2,1,4,1\n3,2,2,0", 2, "only counts the rows"},
		{"week,a,b,y\n1,3,5,0\n2,1,4,1\n3,2,2,0\n4,7,1,1\n5,3,3,1", 3, "goes up by one"},
		{"1,3,0\n2,1,1\n3,2,0\n4,7,1\n5,3,1", 2, ""},
		{",a,b,y\n3,5,0\n1,4,1\n2,2,0", 2, ""},
		{",a,b,y,remarks\n0,3,5,0,\n1,1,4,1,\n2,2,2,0,", 2, "only counts the rows"},
		{"1 2 3 0\n1 4 1 1\n1 0 5 1", 3, "--bias-rate 0"},
		{"0.2,0.7,0,1\n0.4,0.1,1,1\n0.9,0.3,1,0", 3, "--label 3,4"},
		{"x1,x2,d1,d2\n0,0,0,0\n0,1,0,1\n1,0,0,1\n1,1,1,1", 3, "--label d1,d2"},
		{"0,0,0,0\n0,1,1,1\n1,0,1,1\n1,1,0,0", 3, ""},
		{"age,smokes,ill\n30,0,0\n50,1,1\n60,0,1", 2, ""},
		{"1 2 3 4 5 1\n2 1 2 5 6 4\n0 0 0 1 1 1", 5, "--transpose"},
	} {
		reading := mustParse(t, c.table, Choice{})
		checkEqual(t, c.table, len(reading.Features), c.features)
		notes := strings.Join(reading.Notes, " ")
		if !strings.Contains(notes, c.note) || (c.note == "" && notes != "") {
			t.Errorf("%q has the notes %q, want %q", c.table, notes, c.note)
		}
	}
}
