package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
)

// outcome is all that a command line gives back.
type outcome struct {
	status         int
	stdout, stderr string
}

// run carries out a command line whose arguments have no spaces in them.
func run(stdin, line string) outcome {
	var stdout, stderr strings.Builder
	program := Program{In: strings.NewReader(stdin), Out: &stdout, Err: &stderr, Version: "1.2.3"}
	status := program.Run(strings.Fields(line))
	return outcome{status: status, stdout: stdout.String(), stderr: stderr.String()}
}

// isRefusal reports whether the command wrote nothing but one line of error.
func (o outcome) isRefusal() bool {
	return o.status == exitBadInput && o.stdout == "" && strings.Count(o.stderr, "\n") == 1
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// mustRun gives the output of a command line that must succeed.
func mustRun(t *testing.T, stdin, line string) string {
	t.Helper()
	got := run(stdin, line)
	if got.status != exitOK {
		t.Fatalf("%s: status %d: %s", line, got.status, got.stderr)
	}
	return got.stdout
}

// jsonObject is a command's JSON output, decoded.
type jsonObject map[string]any

func runJSON(t *testing.T, stdin, line string) jsonObject {
	t.Helper()
	var result jsonObject
	err := json.Unmarshal([]byte(mustRun(t, stdin, line+" --format=json")), &result)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return result
}

// checkField compares a field as fmt prints it.
func checkField(t *testing.T, result jsonObject, field, want string) {
	t.Helper()
	if got := fmt.Sprint(result[field]); got != want {
		t.Errorf("%s is %s, want %s", field, got, want)
	}
}

func checkContains(t *testing.T, text, want string) {
	t.Helper()
	if !strings.Contains(text, want) {
		t.Errorf("%q does not contain %q", text, want)
	}
}

func checkRefused(t *testing.T, line, cause string) {
	t.Helper()
	got := run("", line)
	if !got.isRefusal() || !strings.Contains(got.stderr, cause) {
		t.Errorf("%s: %+v, but it should be refused for %q", line, got, cause)
	}
}

// readText reads a file with Unix line ends, whatever Git made of them.
func readText(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return strings.ReplaceAll(string(content), "\r\n", "\n")
}
