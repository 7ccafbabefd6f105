//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"perceptron-lab/model/lab"
)

func command(t *testing.T, in string, args ...string) string {
	t.Helper()
	cmd := exec.Command(program, append(args, "--language=en")...)
	cmd.Stdin = strings.NewReader(in)
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v", args, err)
	}
	return string(out)
}

// offThePage is how TeX reports a box that is too wide or too high.
var offThePage = regexp.MustCompile(`Overfull .*|(?m)^! .*`)

func compile(t *testing.T, path string) {
	t.Helper()
	cmd := exec.Command("pdflatex", "-interaction=nonstopmode", "-draftmode", filepath.Base(path))
	cmd.Dir = filepath.Dir(path)
	log, err := cmd.Output()
	if faults := offThePage.FindAll(log, 3); err != nil || faults != nil {
		t.Errorf("%s: %v: %q", filepath.Base(path), err, faults)
	}
}

// oddNames has Greek, accents, scripts that pdfLaTeX lacks, TeX's own signs and a name too long for a page.
var oddNames = "μ_σ (µm),Größe ąęñ °C,密度,вес,50% & $#{}^~\\," + strings.Repeat("WM", 60) + ",class\n" +
	"1,2,3,4,5,6,a\n2,1,0.000001,4,123456789012,0,b\n0,5,1,1,2,2,b\n"

func TestLongTablesStayOnThePage(t *testing.T) {
	var tables strings.Builder
	addTable := func(input, flags string) {
		tables.WriteString(command(t, input, strings.Fields("train --format=latex "+flags)...))
	}
	for _, rule := range lab.FieldNamed("rule").Choices {
		for _, flags := range []string{
			"--example=xor --epochs=20",
			"--example=iris-virginica --epochs=1 --decimals=10",
			"--example=xor --epochs=70 --trace=epochs",
			"--example=xor --epochs=9 --hidden=12 --mode=batch-mean --book=hagan",
			"- --epochs=12",
		} {
			addTable(oddNames, "--no-early-stop --rule="+rule.Value+" "+flags)
		}
	}
	addTable("", "--example=letters")
	addTable("", "--example=four-points --rule=adaline --rate=1e6")
	for _, size := range []string{"10pt", "12pt"} {
		path := filepath.Join(t.TempDir(), size+".tex")
		const template = "\\documentclass[%s]{article}\n\\begin{document}\n%s\\end{document}\n"
		document := fmt.Sprintf(template, size, tables.String())
		if err := os.WriteFile(path, []byte(document), 0o600); err != nil {
			t.Fatal(err)
		}
		compile(t, path)
	}
}

func TestWorksheetsStayOnThePage(t *testing.T) {
	for _, rule := range lab.FieldNamed("rule").Choices {
		folder := filepath.Join(t.TempDir(), rule.Value)
		command(t, "", "worksheet", "--count=2", "--rule="+rule.Value, "-o", folder)
		compile(t, filepath.Join(folder, "worksheet.tex"))
		compile(t, filepath.Join(folder, "answers.tex"))
	}
}
