package explain

import "testing"

func TestNumbersInATemplateGetTheBracketsThatTheyNeed(t *testing.T) {
	for template, want := range map[string]string{
		"{d} − {y}":           "−1 − (−0.5)",
		"{y}²":                "(−0.5)²",
		"2{d}{net}":           "2·(−1)·3",
		"tanh({y})/|{d}|":     "tanh(−0.5)/|−1|",
		"({d} − {net})·{net}": "(−1 − 3)·3",
	} {
		if got := new(numberWriter).withNumbers(template, -1, 3, -0.5); got != want {
			t.Errorf("%s is written %s, want %s", template, got, want)
		}
	}
}
