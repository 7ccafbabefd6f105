package ui

import (
	"testing"

	"fyne.io/fyne/v2/driver/desktop"

	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lesson"
)

func TestAClickerGivesEveryLessonAndThenTheWorkBack(t *testing.T) {
	defer i18n.SetLanguage(i18n.English)
	for _, language := range []i18n.Language{i18n.English, i18n.Chinese} {
		i18n.SetLanguage(language)
		b := newBench(t, "and")
		b.gesture(desktop.MouseButtonPrimary, [2]float64{0.4, 0.4})
		b.seek(3)
		work, view := b.doc, b.options.Limits
		b.try(func() { b.beginBuiltin(lesson.Builtin()[0]) })
		for b.class != nil {
			c := b.class
			if c.page().Do != nil {
				b.act(b.nextBeat)()
				b.until(func() bool { return b.frame.CommandsDone == b.player.CommandsSent() })
				if b.frame.Playing && !c.done {
					b.act(b.nextBeat)()
				}
			}
			if b.settle(); !c.done || c.astray {
				t.Fatalf("%s, page %d is still waiting", c.Title, c.at+1)
			}
			b.try(b.nextBeat)
		}
		if b.doc != work || b.frame.Position != 3 || b.options.Limits != view || !b.history.CanUndo() {
			t.Errorf("the work came back at step %d, in %+v", b.frame.Position, b.options.Limits)
		}
	}
}

func TestALessonDoesNotQuoteItsNumbersOfAnotherLearner(t *testing.T) {
	b := newBench(t, "and")
	b.try(func() { b.beginBuiltin(lesson.Builtin()[1]) })
	b.try(func() { b.set("rule", "adaline") })
	if b.seek(2); !b.class.astray {
		t.Error("it would say that nothing changed")
	}
}
