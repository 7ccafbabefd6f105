package lesson

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

func sheetOf(t *testing.T, format explain.Format, key bool, exercises ...*lab.Document) string {
	t.Helper()
	var text strings.Builder
	out := bufio.NewWriter(&text)
	if err := errors.Join(WriteSheet(out, exercises, format, key), out.Flush()); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func wantMentions(t *testing.T, text string, mentions ...string) {
	t.Helper()
	for _, mention := range mentions {
		if !strings.Contains(text, mention) {
			t.Errorf("there is no %q in\n%s", mention, text)
		}
	}
}

// Li Hang's example 2.1 ends at b = −3 and w = (1, 1), after 7 updates.
func TestAWorksheetAsksAndOnlyItsKeyAnswers(t *testing.T) {
	doc := exercise(t, "li-hang", lab.Values{"epochs": "8"})
	questions := sheetOf(t, explain.Markdown, false, doc)
	wantMentions(t, questions, "# Worksheet", "Point 1: x = (3, 3), y = +1", "Point 3: x = (1, 1), y = −1",
		"η = 1", "Stop after the first epoch in which every point is right", "(exercise-01.png)")
	if strings.Contains(questions, "−3") {
		t.Errorf("the questions give the answer away:\n%s", questions)
	}
	// The run takes 18 steps, but the table has room for 8 epochs of 3, below its heading and the rule under that.
	if rows := strings.Count(questions, "\n|") - 2; rows < 24 {
		t.Errorf("the table has only %d rows:\n%s", rows, questions)
	}
	key := sheetOf(t, explain.Markdown, true, doc)
	wantMentions(t, key, "# Answers", "−3", "in epoch 6, after 7 updates", "(answer-01.png)")
}

func TestAQuestionGivesWhatItsRuleAndItsBookNeed(t *testing.T) {
	for mention, values := range map[string]lab.Values{
		"Work 2 epochs. Round to 3 decimals.": {"rule": "adaline"},
		"Work 1 epoch.":                       {"rule": "hebb"},
		"Stop after the first epoch":          {"rule": "madaline"},
		"η = 1, x₀ = 1.":                      {"rate": "1"},
		"η = 1, η₀ = 0.5":                     {"rate": "1", "bias-rate": "0.5"},
		"α = 1, β = 1.":                       {"rate": "1", "book": "ma-rui"},
	} {
		exercises := mustMakeExercises(t, settingsWith(t, values), 1)
		wantMentions(t, sheetOf(t, explain.Markdown, false, exercises...), mention)
	}
}

func TestALaTeXSheetIsAWholeDocumentThatTurnsForAWideTable(t *testing.T) {
	for rule, landscape := range map[string]bool{"perceptron": false, "madaline": true} {
		exercises := mustMakeExercises(t, settingsWith(t, lab.Values{"rule": rule}), 2)
		sheet := sheetOf(t, explain.LaTeX, false, exercises...)
		wantMentions(t, sheet, `\documentclass[a4paper]{article}`, "Exercise 2", "{exercise-02.png}", `\end{document}`)
		if strings.Contains(sheet, "landscape") != landscape {
			t.Errorf("%s: landscape should be %v", rule, landscape)
		}
		if strings.Count(sheet, `\begin{`) != strings.Count(sheet, `\end{`) {
			t.Errorf("%s: an environment is left open in\n%s", rule, sheet)
		}
	}
}

func TestARateAndAStartThatAreSetHoldForEveryExercise(t *testing.T) {
	exercises := mustMakeExercises(t, settingsWith(t, lab.Values{"rate": "0.25", "weights": "1,0,-1"}), 5)
	for _, doc := range exercises {
		start := snapshotAt(t, doc, 0)
		if weights := lab.WriteWeights(start.Step.After); start.Learner.Rate != 0.25 || weights != "1, 0, -1" {
			t.Errorf("%s has the rate %v and starts from %s", doc.Title(), start.Learner.Rate, weights)
		}
	}
}

func TestExercisesThatCannotBeWorkedByHandAreRefused(t *testing.T) {
	for _, c := range []struct {
		values  lab.Values
		mention string
	}{
		{values: lab.Values{"hidden": "2"}, mention: "by hand"},
		{values: lab.Values{"standardize": "true"}, mention: "by hand"},
		{values: lab.Values{"order": "shuffle"}, mention: "by hand"},
		{values: lab.Values{"weights": "1,2"}, mention: "3 start weights"},
		{values: lab.Values{"weights": "100,0,0"}, mention: "no short exercise"},
	} {
		_, err := Exercises(t.Context(), settingsWith(t, c.values), 1)
		if err == nil || !strings.Contains(err.Error(), c.mention) {
			t.Errorf("%v: %v", c.values, err)
		}
	}
}

func TestMakingExercisesCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Exercises(ctx, lab.Defaults(), 1); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}

func TestExercisesAreDifferentShortAndSeeded(t *testing.T) {
	for _, book := range lab.Books() {
		for _, rule := range model.Rules {
			settings := settingsWith(t, lab.Values{"book": book.Name, "rule": rule.Name})
			again := mustMakeExercises(t, settings, 12)
			seen := map[string]bool{}
			for i, doc := range mustMakeExercises(t, settings, 12) {
				points := fmt.Sprint(doc.Data)
				if seen[points] || points != fmt.Sprint(again[i].Data) {
					t.Errorf("%s, %s: exercise %d is a repeat, or is not decided by the seed", book.Name, rule, i+1)
				}
				seen[points] = true
				if end := runOf(t, doc).Finish(); end.Epochs > 3 || end.Wrong > 0 {
					t.Errorf("%s, %s: %+v", book.Name, rule, end)
				}
			}
		}
	}
}

// ADALINE's grid is so small that chance alone would give repeats among this many.
func TestALongWorksheetHasNoRepeat(t *testing.T) {
	const count = 300
	seen := map[string]bool{}
	for _, doc := range mustMakeExercises(t, settingsWith(t, lab.Values{"rule": "adaline"}), count) {
		seen[fmt.Sprint(doc.Data.X)] = true
	}
	if len(seen) != count {
		t.Errorf("only %d are different", len(seen))
	}
}

// wantOnlyTheKeyToPass marks an exercise's own table, and two that only claim to have no error.
func wantOnlyTheKeyToPass(t *testing.T, doc *lab.Document) {
	t.Helper()
	wantVerdict(t, doc, ownTable(t, doc, explain.Markdown), Right)
	steps := runOf(t, doc).Finish().Steps
	for _, table := range []string{fmt.Sprintf("step,e\n%d,0", steps), "e\n" + strings.Repeat("0\n", steps)} {
		if check(t, doc, table).Correct {
			t.Errorf("%+v: %q passed", doc.Trials[0].Settings, table)
		}
	}
}

func TestEveryWorksheetsKeyPassesAndNoShortCutDoes(t *testing.T) {
	for _, book := range lab.Books() {
		variants := []lab.Values{{"rule": "adaline", "rate": "0.001", "weights": "random"}}
		for _, rule := range model.Rules {
			variants = append(variants, lab.Values{"rule": rule.Name})
		}
		for _, values := range variants {
			values["book"] = book.Name
			for _, doc := range mustMakeExercises(t, settingsWith(t, values), 6) {
				wantOnlyTheKeyToPass(t, doc)
			}
		}
	}
}

// The order of the random draws decides what a seed gives, and a teacher may be counting on that.
func TestASeedKeepsItsExercise(t *testing.T) {
	doc := mustMakeExercises(t, settingsWith(t, lab.Values{"seed": "7"}), 2)[1]
	settings := doc.Trials[0].Settings
	got := fmt.Sprint(doc.Data.X, " ", settings.Text("weights"), " at ", settings.Text("rate"))
	const want = "[1 -1 1 2 -2 1 2 1] -1, -0.5, -1 at 1"
	if got != want {
		t.Errorf("it is %s, want %s", got, want)
	}
}
