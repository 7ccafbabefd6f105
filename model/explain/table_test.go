package explain_test

import (
	"bufio"
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
)

func tableText(t *testing.T, r exercise, granularity explain.Granularity, format explain.Format) string {
	return printed(t, func(out *bufio.Writer) error { return r.notation.WriteTable(out, r.Run, granularity, format) })
}

// One epoch of AND, by hand: the first point is a tie and so wrong, the next two are right, and the last is wrong.
const oneEpoch = "weights=zero rate=0.5 epochs=1"

func TestTheTableInEachFormat(t *testing.T) {
	for _, c := range []struct {
		granularity explain.Granularity
		format      explain.Format
		want        string
	}{
		{explain.Steps, explain.CSV, "epoch,step,row,x1,x2,d,net,output,error,w0,w1,w2\n" +
			"1,1,1,0,0,-1,0,1,-2,-1,0,0\n1,2,2,0,1,-1,-1,-1,0,-1,0,0\n" +
			"1,3,3,1,0,-1,-1,-1,0,-1,0,0\n1,4,4,1,1,1,-1,-1,2,0,1,1\n"},
		{explain.Updates, explain.TSV, "\t-2\t-1\t0\t0\n1\t4\t4\t"},
		{explain.Epochs, explain.CSV, "epoch,updates,misclassified,sse,w0,w1,w2\n1,2,3,5,0,1,1\n"},
		{explain.Steps, explain.Markdown, "| 1 | 4 | 4 | 1 | 1 | +1 | −1 | −1 | 2 | 1 | 1 | 1 | 0 | 1 | 1 |\n"},
		{explain.Steps, explain.LaTeX, `1 & 4 & 4 & 1 & 1 & +1 & $-$1 & $-$1 & 2 & 1 & 1 & 1 & 0 & 1 & 1 \\`},
	} {
		wantParts(t, tableText(t, run(t, "and", oneEpoch), c.granularity, c.format), c.want)
	}
}

func TestPeopleSeeTheThresholdAndProgramsTheBias(t *testing.T) {
	const settings = "weights=-3,2,2 bias=threshold"
	wantParts(t, tableText(t, run(t, "and", settings), explain.Epochs, explain.Markdown), "| θ |", "| 3 | 2 | 2 |")
	wantParts(t, tableText(t, run(t, "and", settings), explain.Epochs, explain.CSV), ",w0,", ",-3,2,2\n")
}

func TestANetworkHasColumnsForEachUnitAndInput(t *testing.T) {
	head, _, _ := strings.Cut(tableText(t, run(t, "xor", "rule=madaline add=x1^2"), explain.Steps, explain.CSV), "\n")
	want := "epoch,step,row,x1,x2,x1_standardized,x2_standardized,x1^2,d,net1,net2,output1,output2,vote," +
		"error1,error2,w1_0,w1_1,w1_2,w1_3,w2_0,w2_1,w2_2,w2_3"
	if head != want {
		t.Errorf("got %s", head)
	}
}

func TestALongOrWideLaTeXTableIsWrittenInParts(t *testing.T) {
	r := run(t, "xor", "epochs=20 no-early-stop=true weights=zero rate=1")
	long := tableText(t, r, explain.Steps, explain.LaTeX)
	if parts := strings.Count(long, `\begin{tabular}`); parts != 3 { // the start and 80 steps, 30 to a page
		t.Errorf("81 rows are in %d parts", parts)
	}
	wide := tableText(t, run(t, "xor", "hidden=16 epochs=1"), explain.Steps, explain.LaTeX)
	parts := strings.Count(wide, `\begin{tabular}`)
	if parts < 3 || strings.Count(wide, "step &") != parts {
		t.Errorf("each of several parts must have the steps' numbers:\n%s", wide)
	}
}

func TestABlankTableHasTheStartAndNoAnswers(t *testing.T) {
	r := run(t, "and", "weights=-1,2,3")
	text := printed(t, func(out *bufio.Writer) error {
		return r.notation.WriteBlankTable(out, r.Run, 5, explain.Markdown, 0)
	})
	wantParts(t, text, "| −1 | 2 | 3 |\n", "| 2 | 5 | 1 |"+strings.Repeat("  |", 12)+"\n")
}

func TestARunAsJSON(t *testing.T) {
	r := run(t, "and", oneEpoch+" pocket=true")
	text := printed(t, func(out *bufio.Writer) error { return explain.WriteJSON(out, r.Run, explain.Updates, 0, nil) })
	if !json.Valid([]byte(text)) || strings.Contains(text, "mse") {
		t.Errorf("got %s", text)
	}
	wantParts(t, text,
		`{"epoch":1,"step":4,"row":4,"net":[-1],"output":[-1],"error":[2],"updated":true,"weights":[[0,1,1]]}`,
		`"status":"limit"`, `"line":{"b":0,"k":-1}`, `"pocket":{"weights":[[-1,0,0]],"misclassified":1}`)

	r = run(t, "and", "rule=adaline weights=-1.5,1,1 mode=batch-sum epochs=1") // the optimum, where batch stays
	text = printed(t, func(out *bufio.Writer) error { return explain.WriteJSON(out, r.Run, explain.Epochs, 0, nil) })
	wantParts(t, text, `"sse":1,"mse":0.25}`, `"mse":0.25,"least_mse":0.25`)
}

func TestARunForATerminal(t *testing.T) {
	r := run(t, "and", oneEpoch)
	text := printed(t, func(out *bufio.Writer) error {
		return errors.Join(
			r.notation.WriteText(out, r.Run, explain.Steps),
			r.notation.WriteEnding(out, r.Learner, r.Finish(), ""),
		)
	})
	wantParts(t, text, "4 points; features x1, x2; classes −1 (3), +1 (1)\nPerceptron, online, η = 0.5, seed 1\n",
		"3 of 4 points wrong.", "(w₀, w₁, w₂) = (0, 1, 1)\nx₂ = −x₁")
	wantAligned(t, strings.Split(text, "\n")[3:9])

	smooth := tableText(t, sigmoidOn(t, "and", model.Start{}), explain.Steps, explain.Text)
	wantAligned(t, strings.Split(smooth, "\n")[:6])
}

func wantAligned(t *testing.T, rows []string) {
	t.Helper()
	for _, row := range rows {
		if utf8.RuneCountInString(row) != utf8.RuneCountInString(rows[0]) {
			t.Errorf("the columns do not line up:\n%s", strings.Join(rows, "\n"))
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{explain.SafeCell("=SUM(A1)"), "'=SUM(A1)"},
		{explain.SafeCell("-1.5"), "-1.5"},
		{explain.EscapeMarkdown("a|*b*"), `a\|\*b\*`},
		{explain.EscapeLaTeX("50%_η₁"), `50\%\_$\eta$${}_{1}$`},
		{explain.Printable("a\x1b\nb"), "a  b"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
