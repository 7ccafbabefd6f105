package cli

import (
	"image"
	_ "image/gif"
	_ "image/png"
	"math"
	"os"
	"strings"
	"testing"
)

func checkNear(t *testing.T, result jsonObject, field string, want float64) {
	t.Helper()
	got, _ := result[field].(float64)
	if math.Abs(got-want) > 1e-9 {
		t.Errorf("%s is %v, want %v", field, result[field], want)
	}
}

// Li Hang's example 2.1 has R² = 26 and γ² = 2/9.
func TestAnalyzeGivesTheMarginAndTheBound(t *testing.T) {
	result := runJSON(t, "3,3,1\n4,3,1\n1,1,-1", "analyze - --book=li-hang")
	checkField(t, result, "separable", "true")
	checkNear(t, result, "radius", math.Sqrt(26))
	checkNear(t, result, "margin", math.Sqrt(2.0/9))
	checkNear(t, result, "bound", 117)
}

// The two diagonals of XOR's square cross at their middles.
func TestAnalyzeGivesAWitnessThatNoLineSeparates(t *testing.T) {
	result := runJSON(t, "", "analyze --example=xor")
	checkField(t, result, "separable", "false")
	witness, _ := result["witness"].([]any)
	if len(witness) != 4 {
		t.Fatalf("the witness is %v", witness)
	}
	for _, point := range witness {
		checkNear(t, point.(map[string]any), "share", 0.5)
	}
}

func TestAnalyzeWorksInTheDatasOwnUnits(t *testing.T) {
	checkField(t, runJSON(t, marks, "analyze - --rule=adaline"), "least_squares", "[[-2 0.04]]")
}

func TestPlotWritesTheFormatAndSizeAskedFor(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, want := range []string{"png", "gif"} {
		mustRun(t, "", "plot --example=and --size=320x240 -o and."+want)
		file, err := os.Open("and." + want)
		must(t, err)
		size, format, err := image.DecodeConfig(file)
		must(t, file.Close())
		must(t, err)
		if format != want || size.Width != 320 || size.Height != 240 {
			t.Errorf("and.%s is a %s of %d×%d", want, format, size.Width, size.Height)
		}
	}
}

func TestPlotChoosesTheStepTheViewAndTheTheme(t *testing.T) {
	t.Chdir(t.TempDir())
	mustRun(t, "", "train --example=li-hang --save=start.plab")
	atStep2 := editedFile(t, "start.plab", `"position": 0`, `"position": 2`)
	must(t, os.WriteFile("step2.plab", []byte(atStep2), 0o600))
	picture := func(arguments string) string {
		mustRun(t, "", "plot --size=300x200 -o picture.svg "+arguments)
		return readText(t, "picture.svg")
	}
	for _, c := range []struct{ arguments, same, different string }{
		{arguments: "start.plab", same: "--step=end", different: "--step=0"},
		{arguments: "step2.plab", same: "--step=2", different: "--step=end"},
		{arguments: "step2.plab --rate=2", same: "--step=end", different: "--step=2"}, // another run
		{arguments: "start.plab", same: "--picture=plane", different: "--dark"},
		{arguments: "--example=letters", same: "--picture=inputs", different: "--picture=errors"},
	} {
		byDefault := picture(c.arguments)
		if picture(c.arguments+" "+c.same) != byDefault {
			t.Errorf("%s changes the picture of %s", c.same, c.arguments)
		}
		if picture(c.arguments+" "+c.different) == byDefault {
			t.Errorf("%s does not change the picture of %s", c.different, c.arguments)
		}
	}
}

func TestAWorksheetsExerciseChecksItsOwnTableAndNoOther(t *testing.T) {
	t.Chdir(t.TempDir())
	mustRun(t, "", "worksheet --book=hagan --count=2 -o week")
	table := mustRun(t, "", "train --format=csv week/exercise-01.plab")
	checkField(t, runJSON(t, table, "check --answers=- week/exercise-01.plab"), "correct", "true")

	other := run(table, "check --answers=- week/exercise-02.plab")
	if other.status != exitNotRight {
		t.Errorf("the status is %d", other.status)
	}
	checkContains(t, other.stdout, "step 1")
}

func TestATableOfOnlyTheLastStepIsIncomplete(t *testing.T) {
	got := run("step,e\n18,0", "check --example=li-hang --answers=- --format=json")
	if got.status != exitNotRight {
		t.Errorf("the status is %d", got.status)
	}
	checkContains(t, got.stdout, `"verdict":"incomplete","correct":false`)
}

func TestCheckReadsTheTraceOfTheWidestTable(t *testing.T) {
	t.Chdir(t.TempDir())
	row := func(value, class string) string { return strings.Repeat(value+",", 999) + class + "\n" }
	table := row("1", "a") + row("-2", "b") + row("0.5", "c")
	trace := mustRun(t, table, "train - --epochs=2 --format=csv --save=a.plab")
	result := runJSON(t, trace, "check a.plab --answers=-")
	checkField(t, result, "verdict", "right")
	checkField(t, result, "ignored_columns", "<nil>")
}
