package cli

import (
	"fmt"
	"image"
	_ "image/gif"
	_ "image/png"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestAnalyzeGivesEitherProof(t *testing.T) {
	// Li Hang's example 2.1 has R² = 26 and γ² = 2/9.
	apart := runJSON(t, "3,3,1\n4,3,1\n1,1,-1", "analyze - --book=li-hang")
	if apart["separable"] != true || math.Abs(apart["bound"].(float64)-117) > 1e-6 || math.Abs(apart["radius"].(float64)-math.Sqrt(26)) > 1e-6 {
		t.Errorf("%v", apart)
	}
	xor := runJSON(t, "", "analyze --example=xor")
	witness, _ := xor["witness"].([]any)
	if xor["separable"] != false || len(witness) != 4 || math.Abs(witness[0].(map[string]any)["share"].(float64)-0.5) > 1e-9 {
		t.Errorf("%v", xor)
	}
	refuses(t, "", "analyze --example=iris", "--positive")
}

func TestPlotWritesTheFormatAndSizeAskedFor(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, format := range []string{"png", "gif"} {
		mustRun(t, "", "plot --example=and --size=320x240 -o and."+format)
		file, _ := os.ReadFile("and." + format)
		if head, is, err := image.DecodeConfig(strings.NewReader(string(file))); is != format || head.Width != 320 || head.Height != 240 {
			t.Errorf("%s: %+v, %v", format, head, err)
		}
	}
	refuses(t, "", "plot --example=and -o and.jpg", ".png")
}

func TestAWorksheetsExerciseChecksItsOwnTableAndNoOther(t *testing.T) {
	t.Chdir(t.TempDir())
	mustRun(t, "", "worksheet --book=hagan --count=2 -o week")
	first, second := filepath.Join("week", "exercise-01.plab"), filepath.Join("week", "exercise-02.plab")
	table := mustRun(t, "", "train --format=csv "+first)
	if result := runJSON(t, table, "check --answers=- "+first); result["correct"] != true {
		t.Errorf("%v", result)
	}
	if status, out, _ := run(table, "check --answers=- "+second); status != notRight || !strings.Contains(out, "step 1") {
		t.Errorf("status %d: %s", status, out)
	}
	refuses(t, "", "worksheet -o week", "already")
}

func TestTheManualsFlagsExist(t *testing.T) {
	manual, err := os.ReadFile("../../docs/command-line.md")
	if err != nil {
		t.Fatal(err)
	}
	help := mustRun(t, "", "--help") + mustRun(t, "", "train --help") + mustRun(t, "", "plot --help")
	for _, flag := range regexp.MustCompile("`(--[a-z-]+)`").FindAllStringSubmatch(string(manual), -1) {
		if !strings.Contains(help, flag[1]+" ") {
			t.Errorf("there is no %s", flag[1])
		}
	}
}

// Marks out of 100, the failures first. By hand, least squares is net = (mark − 50)/25, with an error of 0.2.
const marks = "mark,passed\n20,0\n20,0\n20,0\n20,0\n40,0\n40,0\n40,0\n40,0\n60,1\n60,1\n60,1\n60,1\n80,1\n80,1\n80,1\n80,1"

func TestTrainSaysWhatItChoseAndHowNearItCame(t *testing.T) {
	r := runJSON(t, marks, "train - --rule=adaline")
	mse, _ := r["mse"].(float64)
	if r["order"] != "mixed" || r["standardized"] != true || r["status"] != "settled" || r["least_mse"] != 0.2 || mse < 0.2 || mse > 0.22 {
		t.Errorf("%v", r)
	}
	if r := runJSON(t, marks, "train - --order=2,1"); r["order"] != "2, 1" || r["mse"] != nil {
		t.Errorf("%v", r)
	}
	if r := runJSON(t, marks, "analyze - --rule=adaline"); fmt.Sprint(r["least_squares"]) != "[[-2 0.04]]" {
		t.Errorf("%v", r)
	}
}

func TestTheFlagsThatAVerdictOffersWork(t *testing.T) {
	offer := regexp.MustCompile(`With (--.*) it ends`)
	for _, flags := range []string{"--rate=0.1", "--weights=zero", "--epochs=1 --order=cyclic", "--normalized --no-standardize", "--book=raschka"} {
		line := "train - --rule=adaline " + flags
		offered := offer.FindStringSubmatch(mustRun(t, marks, line+" --trace=none"))
		if offered == nil {
			t.Fatalf("%s: nothing was offered", flags)
		}
		if r := runJSON(t, marks, line+" "+offered[1]); r["status"] != "settled" || r["misclassified"] != 0.0 {
			t.Errorf("%s, and then %s: %v", flags, offered[1], r)
		}
	}
}

func TestAnIncompleteTableHasStatus1(t *testing.T) {
	status, out, _ := run("step,e\n18,0", "check --example=li-hang --answers=- --format=json")
	if status != notRight || !strings.Contains(out, `"verdict":"incomplete","correct":false`) {
		t.Errorf("status %d: %s", status, out)
	}
}
