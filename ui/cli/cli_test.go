package cli

import (
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/lab"
)

func TestTheManualsFlagsExist(t *testing.T) {
	manual := readText(t, "../../docs/command-line.md")
	help := mustRun(t, "", "--help") + mustRun(t, "", "train --help") + mustRun(t, "", "plot --help")
	quotedFlag := regexp.MustCompile("`(--[a-z-]+)`")
	for _, match := range quotedFlag.FindAllStringSubmatch(manual, -1) {
		if flag := match[1]; !strings.Contains(help, flag+" ") {
			t.Errorf("there is no %s", flag)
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
		checkRefused(t, line, cause)
	}
}

// What people type where a number is wanted: some that no flag may take, and some that a flag may take or refuse.
var (
	invalidNumbers = []string{"abc", "-1", "NaN", "Inf", "1e308"}
	awkwardNumbers = []string{"", "0,5", "0", "1e-320", "2000000000", "99999999999999999999"}
)

// linesEndingInANumberFlag each lack only that flag's value.
func linesEndingInANumberFlag() []string {
	lines := []string{
		"plot --example=and -o a.gif --frames=",
		"plot --example=and -o a.png --step=",
		"plot --example=and -o a.png --size=",
		"worksheet -o week --count=",
	}
	for _, field := range lab.Fields {
		if !field.Typed {
			continue
		}
		for _, rule := range model.Rules {
			lines = append(lines, "train --example=and --format=json --rule="+rule.Name+" --"+field.Name+"=")
		}
	}
	return lines
}

func TestEveryNumberFlagTakesOrRefusesAnything(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, line := range linesEndingInANumberFlag() {
		for _, value := range slices.Concat(invalidNumbers, awkwardNumbers) {
			got := run("", line+value)
			switch {
			case got.status != exitOK && (!got.isRefusal() || strings.Contains(got.stderr, "strconv")):
				t.Errorf("%s is not refused in one plain line: %+v", line+value, got)
			case got.status == exitOK && slices.Contains(invalidNumbers, value):
				t.Errorf("%s was taken", line+value)
			case got.stdout != "" && !json.Valid([]byte(got.stdout)):
				t.Errorf("%s gives invalid JSON: %s", line+value, got.stdout)
			}
		}
	}
}

func TestADecimalCommaIsRead(t *testing.T) {
	checkField(t, runJSON(t, "", "train --example=and --rate=0,5"), "rate", "0.5")
}

func TestTheLaterOfTwoOppositeFlagsHolds(t *testing.T) {
	checkField(t, runJSON(t, "", "train --example=and --standardize --no-standardize"), "standardized", "false")
	checkField(t, runJSON(t, "", "train --example=and --no-standardize --standardize"), "standardized", "true")
}

// fullDisk is an output that takes nothing.
type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestOutputThatCannotBeWrittenIsAFailure(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, line := range []string{"examples", "train --example=and", "analyze --example=and --save=a.plab"} {
		var stderr strings.Builder
		status := Program{Out: fullDisk{}, Err: &stderr}.Run(strings.Fields(line))
		if status != exitBadInput || exists("a.plab") {
			t.Errorf("%s: status %d, and saved: %v", line, status, exists("a.plab"))
		}
		checkContains(t, stderr.String(), "no space left")
	}
}
