package cli

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

var update = flag.Bool("update", false, "rewrite the transcripts in testdata/golden with what the commands print")

const prompt = "$ "

// TestGoldenTranscripts replays each file in testdata/golden, in a folder with a copy of testdata/inputs.
// A transcript is commands, each followed by what it prints:
//
//	$ perceptron-lab ARGUMENTS [< FILE]   standard output, then [stderr] lines, then [exit N]
//	$ cat FILE                            a file that a command wrote
//	$ ls FOLDER                           the names in a folder
//	$ # a comment
//
// To add a case, add its command, run `go test ./ui/cli -run Golden -update`, and read the difference.
func TestGoldenTranscripts(t *testing.T) {
	testdata, err := filepath.Abs("testdata")
	must(t, err)
	paths, err := filepath.Glob(filepath.Join(testdata, "golden", "*.txt"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no transcripts: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Chdir(t.TempDir())
			err := os.CopyFS(".", os.DirFS(filepath.Join(testdata, "inputs")))
			must(t, err)
			want := readText(t, path)
			got := replay(t, want)
			if !*update {
				compareLines(t, got, want)
				return
			}
			err = os.WriteFile(path, []byte(got), 0o644)
			must(t, err)
		})
	}
}

// replay runs the commands of a transcript and gives the transcript that they make.
func replay(t *testing.T, transcript string) string {
	var result strings.Builder
	for line := range strings.Lines(transcript) {
		command, isCommand := strings.CutPrefix(line, prompt)
		if !isCommand {
			continue
		}
		result.WriteString(line)
		program, arguments, _ := strings.Cut(strings.TrimSpace(command), " ")
		switch program {
		case "#":
			continue
		case "perceptron-lab":
			result.WriteString(recordRun(t, arguments) + "\n")
		case "cat":
			result.WriteString(readText(t, arguments) + "\n")
		case "ls":
			result.WriteString(listFolder(t, arguments) + "\n")
		default:
			t.Fatalf("a transcript cannot run %q", program)
		}
	}
	return maskRules(roundLongNumbers(result.String()))
}

// recordRun gives both outputs and the exit status of one command line.
func recordRun(t *testing.T, line string) string {
	defer i18n.SetLanguage(i18n.Current()) // --language sets it for the whole process

	stdin := ""
	arguments, stdinPath, redirected := strings.Cut(line, " < ")
	if redirected {
		stdin = readText(t, stdinPath)
	}
	got := run(stdin, arguments)

	var record strings.Builder
	record.WriteString(got.stdout)
	for note := range strings.Lines(got.stderr) {
		record.WriteString("[stderr] " + note)
	}
	fmt.Fprintf(&record, "[exit %d]\n", got.status)
	return record.String()
}

// maskRules hides the list of rules in help and errors, so that adding a rule changes no transcript.
func maskRules(text string) string {
	rule := slices.IndexFunc(lab.Fields, func(field *lab.Field) bool { return field.Name == "rule" })
	return strings.ReplaceAll(text, lab.Fields[rule].ChoiceList(), "<the rules>")
}

var longNumber = regexp.MustCompile(`\d+\.\d{9,}`)

// roundLongNumbers keeps 8 digits, as the last ones differ on processors that fuse a multiplication and an addition.
func roundLongNumbers(text string) string {
	return longNumber.ReplaceAllStringFunc(text, func(digits string) string {
		number, _ := strconv.ParseFloat(digits, 64) // the pattern admits only numbers
		return strconv.FormatFloat(number, 'g', 8, 64)
	})
}

func listFolder(t *testing.T, path string) string {
	entries, err := os.ReadDir(path)
	must(t, err)
	var names strings.Builder
	for _, entry := range entries {
		names.WriteString(entry.Name() + "\n")
	}
	return names.String()
}

// compareLines reports the first line that differs, with the command that printed it.
func compareLines(t *testing.T, got, want string) {
	const end = "(the end of the transcript)"
	gotLines := strings.Split(got+end, "\n")
	wantLines := strings.Split(want+end, "\n")
	command := ""
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("line %d, after %s\n got: %s\nwant: %s", i+1, command, gotLines[i], wantLines[i])
		}
		if strings.HasPrefix(gotLines[i], prompt) {
			command = gotLines[i]
		}
	}
}
