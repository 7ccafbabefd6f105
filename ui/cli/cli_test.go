package cli

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"perceptron-lab/model/lab"
	"perceptron-lab/ui/launch"
)

// run carries out a command line whose arguments have no spaces in them.
func run(in, line string) (status int, out, notes string) {
	var stdout, stderr strings.Builder
	status = Program{In: strings.NewReader(in), Out: &stdout, Err: &stderr, Version: "1.2.3"}.Run(strings.Fields(line))
	return status, stdout.String(), stderr.String()
}

func mustRun(t *testing.T, in, line string) string {
	t.Helper()
	status, out, notes := run(in, line)
	if status != done {
		t.Fatalf("%s: status %d: %s", line, status, notes)
	}
	return out
}

func runJSON(t *testing.T, in, line string) (result map[string]any) {
	t.Helper()
	if err := json.Unmarshal([]byte(mustRun(t, in, line+" --format=json")), &result); err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return result
}

func refuses(t *testing.T, in, line, cause string) {
	t.Helper()
	status, out, notes := run(in, line)
	if status != badInput || out != "" || strings.Count(notes, "\n") != 1 || !strings.Contains(notes, cause) {
		t.Errorf("%s: status %d, output %q and notes %q, which should name %q", line, status, out, notes, cause)
	}
}

func TestEveryExampleIsListedAndTrains(t *testing.T) {
	list := mustRun(t, "", "examples")
	for _, example := range lab.Examples() {
		if result := runJSON(t, "", "train --example="+example.Name); result["steps"] == 0.0 || !strings.Contains(list, example.Name+" ") {
			t.Errorf("%s: %v", example.Name, result)
		}
	}
}

func TestTheCloudsBehaveAsNamed(t *testing.T) {
	for line, allRight := range map[string]bool{
		"apart": true, "narrow": true, "overlapping": false, "outlier": true, "outlier --rule=adaline": false,
	} {
		if result := runJSON(t, "", "train --example="+line); (result["misclassified"] == 0.0) != allRight {
			t.Errorf("%s: %v wrong", line, result["misclassified"])
		}
	}
}

func TestBadUsageIsOneLineThatNamesTheCause(t *testing.T) {
	for line, cause := range map[string]string{
		"train":                               "no data",
		"train --example=nand":                "examples",
		"train missing.csv":                   "missing.csv",
		"train --example=and --rate=0":        "--rate",
		"train --example=and --weights=1,2":   "needs 3 start weights",
		"train --example=and --order=1,5":     "only 4 rows",
		"train --example=and --mode=mini":     "batch-sum",
		"train --example=and --format=xml":    "json",
		"train --example=and --learning-rate": "--help",
	} {
		refuses(t, "", line, cause)
	}
}

func TestJSONStaysValidWhenARunOverflows(t *testing.T) {
	result := runJSON(t, "", "train --example=four-points --rule=adaline --rate=1e30 --no-early-stop --trace=steps")
	if result["status"] != "diverged" {
		t.Errorf("%v", result)
	}
}

func TestTheWindowGetsTheDataAndSettings(t *testing.T) {
	var opened *lab.File
	window := func(launch launch.Options) error { opened = launch.File; return nil }
	Program{Out: new(strings.Builder), Window: window}.Run([]string{"--example=xor", "--rate=0.25"})
	if opened.Source.Example.Name != "xor" || opened.Trials[0].Settings.Settings.Rate.Value != 0.25 {
		t.Errorf("%+v", opened)
	}
}

// awkward is what people type where a number is wanted.
var awkward = []string{"", "abc", "0,5", "0", "-1", "NaN", "Inf", "1e308", "1e-320", "2000000000", "99999999999999999999"}

func TestEveryNumberFlagTakesOrRefusesAnything(t *testing.T) {
	t.Chdir(t.TempDir())
	lines := []string{"plot --example=and -o a.gif --frames=", "plot --example=and -o a.png --step=", "plot --example=and -o a.png --size=", "worksheet -o week --count="}
	for _, field := range lab.Fields {
		for _, rule := range []string{"perceptron", "adaline", "madaline"} {
			if field.Typed {
				lines = append(lines, "train --example=and --format=json --rule="+rule+" --"+field.Name+"=")
			}
		}
	}
	for _, line := range lines {
		for _, value := range awkward {
			switch status, out, notes := run("", line+value); {
			case status == badInput && (out != "" || strings.Count(notes, "\n") != 1 || strings.Contains(notes, "strconv")):
				t.Errorf("%s: %q and %q", line+value, out, notes)
			case status == done && slices.Contains([]string{"abc", "NaN", "Inf", "1e308", "-1"}, value):
				t.Errorf("%s was taken", line+value)
			case status == done && out != "" && !json.Valid([]byte(out)):
				t.Errorf("%s: %s", line+value, out)
			}
		}
	}
}

func TestADecimalCommaIsRead(t *testing.T) {
	if rate := runJSON(t, "", "train --example=and --rate=0,5")["rate"]; rate != 0.5 {
		t.Errorf("0,5 was read as %v", rate)
	}
}
