package views

import (
	"slices"
	"testing"

	"perceptron-lab/model/lab"
)

func TestATablesPictureSaysWhatItLeavesOut(t *testing.T) {
	for _, c := range []struct {
		example string
		step    int
		around  []string // the gap, in the column of steps
		note    string
	}{
		{"xor", 31, []string{"9", "10", "11"}, ""},
		{"xor", 32, []string{"9", "…", "12"}, "2 rows are left out."},
		{"xor", 80, []string{"9", "…", "60"}, "50 rows are left out."},
		// Of 3 counters, 25 inputs, and 4 answers and 26 weights for each of 3 units, 24 are shown.
		{"letters", 12, []string{"9", "10", "11"}, "94 columns are left out."},
	} {
		table := sceneOf(t, documentOf(t, c.example, lab.Values{"no-early-stop": "true"}), c.step).table()
		steps := table.Columns[1].Cells
		if steps[0] != "start" || !slices.Equal(steps[9:12], c.around) || table.Note != c.note {
			t.Errorf("%+v: %v, and the note %q", c, steps, table.Note)
		}
	}
}
