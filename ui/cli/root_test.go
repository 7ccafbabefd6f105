package cli

import (
	"io"
	"strings"
	"testing"

	"perceptron-lab/model/lab"
	"perceptron-lab/ui/launch"
)

// windowOptions gives what a command line asks of the window.
func windowOptions(t *testing.T, stdin, line string) launch.Options {
	t.Helper()
	var options *launch.Options
	program := Program{In: strings.NewReader(stdin), Out: io.Discard, Err: io.Discard}
	program.Window = func(given launch.Options) error {
		options = &given
		return nil
	}
	args := append([]string{}, strings.Fields(line)...) // never nil, for which cobra takes the process's own
	status := program.Run(args)
	if status != exitOK || options == nil {
		t.Fatalf("%s: status %d, and no window", line, status)
	}
	return *options
}

func TestTheWindowGetsTheDataAndSettings(t *testing.T) {
	for line, example := range map[string]string{
		"--example=xor --rate=0.25": "xor",
		"--rate=0.25":               lab.Examples()[0].Name,
	} {
		file := windowOptions(t, "", line).File
		if file.Source.Example.Name != example || file.Trials[0].Settings.Settings.Rate.Value != 0.25 {
			t.Errorf("%s: %+v", line, file)
		}
	}
}

func TestWithNoSettingsNothingIsReadForTheWindow(t *testing.T) {
	for line, want := range map[string]launch.Options{
		"":                   {},
		"--open":             {},
		"--language=en":      {LanguageChosen: true},
		"--open missing.csv": {Path: "missing.csv"},
	} {
		if got := windowOptions(t, "", line); got != want {
			t.Errorf("%q: %+v, want %+v", line, got, want)
		}
	}
}

func TestTheWindowIsToldOfWorkThatIsInNoFile(t *testing.T) {
	t.Chdir(t.TempDir())
	mustRun(t, "", "train --example=and --save=a.plab")
	for line, unsaved := range map[string]bool{"a.plab": false, "a.plab --rate=2": true, "-": true} {
		if got := windowOptions(t, "1,a\n2,b", line); got.Unsaved != unsaved {
			t.Errorf("%s: %+v", line, got)
		}
	}
	if got := windowOptions(t, "", "a.plab --save=b.plab"); got.SaveAs != "b.plab" || exists("b.plab") {
		t.Errorf("saving is not left to the window: %+v", got)
	}
}
