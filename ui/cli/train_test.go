package cli

import (
	"regexp"
	"strings"
	"testing"

	"perceptron-lab/model/lab"
)

func TestEveryExampleIsListedAndTrains(t *testing.T) {
	list := mustRun(t, "", "examples")
	for _, example := range lab.Examples() {
		checkContains(t, list, example.Name+" ")
		result := runJSON(t, "", "train --example="+example.Name)
		if steps, _ := result["steps"].(float64); steps == 0 {
			t.Errorf("%s: %v", example.Name, result)
		}
	}
}

func TestTheCloudsBehaveAsNamed(t *testing.T) {
	for flags, wantAllRight := range map[string]bool{
		"--example=apart":                  true,
		"--example=narrow":                 true,
		"--example=overlapping":            false,
		"--example=outlier":                true,
		"--example=outlier --rule=adaline": false,
	} {
		wrong := runJSON(t, "", "train "+flags)["misclassified"]
		if allRight := wrong == 0.0; allRight != wantAllRight {
			t.Errorf("%s: %v wrong", flags, wrong)
		}
	}
}

func TestJSONStaysValidWhenARunOverflows(t *testing.T) {
	result := runJSON(t, "", "train --example=four-points --rule=adaline --rate=1e30 --no-early-stop --trace=steps")
	checkField(t, result, "status", "diverged")
}

// marks are out of 100, the failures first. By hand, least squares is net = (mark − 50)/25, with an error of 0.2.
var marks = "mark,passed\n" +
	strings.Repeat("20,0\n", 4) + strings.Repeat("40,0\n", 4) +
	strings.Repeat("60,1\n", 4) + strings.Repeat("80,1\n", 4)

func TestTrainSaysWhatItChoseAndHowNearItCame(t *testing.T) {
	adaline := runJSON(t, marks, "train - --rule=adaline")
	checkField(t, adaline, "order", "mixed")
	checkField(t, adaline, "standardized", "true")
	checkField(t, adaline, "status", "settled")
	checkField(t, adaline, "least_mse", "0.2")
	if mse, _ := adaline["mse"].(float64); mse < 0.2 || mse > 0.22 {
		t.Errorf("the error is %v, which is not near the least", mse)
	}

	perceptron := runJSON(t, marks, "train - --order=2,1")
	checkField(t, perceptron, "order", "2, 1")
	checkField(t, perceptron, "mse", "<nil>")
}

func TestTheFlagsThatAVerdictAdvisesWork(t *testing.T) {
	advice := regexp.MustCompile(`With (--.*) it ends`)
	for _, flags := range []string{
		"--rate=0.1",
		"--weights=zero",
		"--epochs=1 --order=cyclic",
		"--normalized --no-standardize",
		"--book=raschka",
	} {
		t.Run(flags, func(t *testing.T) {
			line := "train - --rule=adaline " + flags
			match := advice.FindStringSubmatch(mustRun(t, marks, line+" --trace=none"))
			if match == nil {
				t.Fatal("nothing was advised")
			}
			result := runJSON(t, marks, line+" "+match[1])
			checkField(t, result, "status", "settled")
			checkField(t, result, "misclassified", "0")
		})
	}
}

func TestLabelsThatBecomeOtherTargetsAreNamed(t *testing.T) {
	for _, c := range []struct {
		table, flags string
		note         string // empty if there must be none
	}{
		{"1,0\n2,1", "", "labels 0 and 1 are used as the targets −1 and +1"},
		{"1,0.5\n2,2.5", "", "labels 0.5 and 2.5 are used as the targets −1 and +1"},
		{"1,-1\n2,1", "--book=hagan", "labels −1 and 1 are used as the targets 0 and 1"},
		{"1,0\n2,1", "--positive=0 --targets=binary", "labels 1 and 0 are used as the targets 0 and 1"},
		{"1,0,1\n2,1,0", "--label=2,3", "labels 0 and 1"},
		{"1,0\n2,1", "--targets=binary", ""},
		{"1,-1\n2,1", "", ""},
		{"1,a\n2,b", "", ""},
	} {
		notes := run(c.table, "train - --format=json "+c.flags).stderr
		if !strings.Contains(notes, c.note) || (c.note == "" && notes != "") {
			t.Errorf("%+v: %q", c, notes)
		}
	}
}
