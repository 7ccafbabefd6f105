package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lesson"
	"perceptron-lab/plotting"
	"perceptron-lab/ui/widgets"
)

func TestAButtonTakesAHalfTypedValueAndStopsAtABadOne(t *testing.T) {
	b := newBench(t, "four-points")
	rate := inSight[*widgets.Field](b.panels.toolbar.Content)[0]
	b.window.Canvas().Focus(rate)
	rate.SetText("0.5")
	b.tap("Step ▸")
	if got := b.state.Snapshot().Rate; got != 0.5 || b.position() != 1 || b.window.Canvas().Focused() != nil {
		t.Errorf("at step %d the rate is %v, and the focus on %v", b.position(), got, b.window.Canvas().Focused())
	}
	b.window.Canvas().Focus(rate)
	rate.SetText("fast")
	b.tap("Step ▸")
	b.says(`"fast" is not a number`)
	if b.position() != 1 || rate.Text != "0.5" {
		t.Errorf("at step %d the rate is %q", b.position(), rate.Text)
	}
}

func TestEachPlayButtonGoesItsOwnWay(t *testing.T) {
	b := andFromZero(t)
	for _, c := range []struct {
		button string
		step   int
	}{{"Step ▸", 1}, {"Update ▸", 4}, {"Epoch ▸", 8}, {"◂ Back", 7}, {"Reset", 0}} {
		b.tap(c.button)
		if b.position() != c.step {
			t.Errorf("%s went to step %d, not %d", c.button, b.position(), c.step)
		}
	}
}

func TestEveryRuleHasAButtonOrIsUnderMore(t *testing.T) {
	for _, rule := range model.Rules {
		b := newBench(t, "and")
		name := explain.RuleName(rule)
		if b.hasButton(name) {
			b.tap(name)
		} else {
			b.tap("More ▾")
			b.chooseFromPopUp(name)
			name += " ▾"
		}
		if got := b.state.Snapshot().Settings.Rule; got != rule || !b.hasButton(name) {
			t.Errorf("%s gave %v", name, got)
		}
	}
}

func TestANarrowWindowShortensTheToolbar(t *testing.T) {
	b := newBench(t, "four-points")
	b.window.Resize(fyne.NewSize(1024, 640))
	b.settle()
	if !b.hasLabel("η") || !b.hasButton("+1") {
		t.Error("the names are not short")
	}
	b.window.Resize(fyne.NewSize(1280, 720))
	b.settle()
	if !b.hasLabel("Rate η") || !b.hasButton("Class +1") {
		t.Error("the names are not whole")
	}
}

func TestALessonsPageWaitsAndCanBeBegunAgain(t *testing.T) {
	b := newBench(t, "and")
	b.chooseFromMenu("2  One update by hand")
	scene := b.document()
	if !b.hasButton("Show me") {
		t.Fatal("the page does not wait")
	}
	b.hit(fyne.KeyPageDown)
	if !b.hasButton("Next ▸") || b.position() == 0 {
		t.Errorf("at step %d the page still waits", b.position())
	}
	b.hit(fyne.KeyPageUp)
	if !b.hasButton("Show me") || b.position() != 0 || b.document() != scene {
		t.Errorf("at step %d the page has not begun again", b.position())
	}
	b.seek(2)
	if !b.hasButton("Next ▸") {
		t.Error("the page does not notice the student's own steps")
	}
}

func TestAClickerGetsThroughEveryLessonInEachLanguage(t *testing.T) {
	defer i18n.SetLanguage(i18n.English)
	for _, language := range i18n.Languages() {
		i18n.SetLanguage(language)
		b := newBench(t, "and")
		work := b.document()
		b.chooseFromMenu("1  " + lesson.Builtin()[0].Title.String())
		for b.state.Lesson != nil {
			progress := b.state.Lesson
			_, card := pictureIn[plotting.Card](b.panels.banner.Content)
			text := progress.Page().Text
			if progress.Done && progress.Page().Then != nil {
				text = progress.Page().Then
			}
			if got := textOf(card.TextBlock); !strings.Contains(got, text[language]) {
				t.Fatalf("page %d says %q", progress.PageIndex+1, got)
			}
			b.typeKey(fyne.KeyPageDown)
			b.until(func() bool { return b.state.UpToDate })
			if !b.shown().Playing {
				b.settle()
			}
		}
		if b.document() != work {
			t.Error("the work did not come back")
		}
	}
}
