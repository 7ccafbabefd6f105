package lesson

import (
	"bufio"
	"context"
	"errors"
	"strings"
	"testing"

	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

func settingsWith(t *testing.T, values lab.Values) lab.Settings {
	t.Helper()
	settings, err := lab.Defaults().With(values)
	if err != nil {
		t.Fatal(err)
	}
	return settings
}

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
	doc := exercise(t, "li-hang", lab.Values{"epochs": "6"})
	questions := sheetOf(t, explain.Markdown, false, doc)
	wantMentions(t, questions, "# Worksheet", "Point 1: x = (3, 3), y = +1", "Point 3: x = (1, 1), y = −1",
		"η = 1", "Stop after the first epoch in which every point is right", "(exercise-01.png)")
	if strings.Contains(questions, "−3") {
		t.Errorf("the questions give the answer away:\n%s", questions)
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
		exercises, err := Exercises(t.Context(), settingsWith(t, values), 1)
		if err != nil {
			t.Fatal(err)
		}
		wantMentions(t, sheetOf(t, explain.Markdown, false, exercises...), mention)
	}
}

func TestALaTeXSheetIsAWholeDocumentThatTurnsForAWideTable(t *testing.T) {
	for rule, landscape := range map[string]bool{"perceptron": false, "madaline": true} {
		exercises, err := Exercises(t.Context(), settingsWith(t, lab.Values{"rule": rule}), 2)
		if err != nil {
			t.Fatal(err)
		}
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
	exercises, err := Exercises(t.Context(), settingsWith(t, lab.Values{"rate": "0.25", "weights": "1,0,-1"}), 5)
	if err != nil {
		t.Fatal(err)
	}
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
