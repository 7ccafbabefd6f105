package ui

import (
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"perceptron-lab/assets/words"
	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting"
	"perceptron-lab/ui/player"
)

// notice says in a sentence what happened, and offers what to try next.
type notice struct {
	desk    *desk
	content *fyne.Container
	card    plotting.Card
	text    *picture
	ground  *canvas.Rectangle
	buttons *fyne.Container
	offers  []command
}

func newNotice(d *desk) *notice {
	n := &notice{desk: d, text: newPicture(d), ground: canvas.NewRectangle(nil), buttons: container.NewHBox()}
	row := container.NewStack(n.ground, container.NewHScroll(container.New(layout.NewCustomPaddedLayout(0, 8, 14, 8), n.buttons)))
	n.content = container.New(arranged(func(objects []fyne.CanvasObject, size fyne.Size) {
		stack(size.Width, objects, max(size.Height-n.buttonHeight(), 0), n.buttonHeight())
	}), n.text, row)
	return n
}

func (n *notice) buttonHeight() float32 {
	if len(n.offers) == 0 {
		return 0
	}
	return n.buttons.MinSize().Height + 8
}

func (n *notice) height(width float32) float32 {
	return n.desk.sheetHeight(n.card.Sheet, width, 14) + n.buttonHeight()
}

func (n *notice) show(f *player.Frame) {
	card, offers := n.news(f)
	n.card = card
	n.text.update(card)
	reveal(n.content, len(card.Sheet) > 0)
	same := slices.EqualFunc(offers, n.offers, func(a, b command) bool { return a.name == b.name })
	if n.offers = offers; !same {
		n.buttons.Objects = nil
		for i, offer := range offers {
			n.buttons.Add(n.desk.button(offer.name, "", func() { n.offers[i].action() }))
		}
		reveal(n.content.Objects[1], len(offers) > 0)
		relayout(n.content)
	}
	if paper := n.desk.style.look.CardPaper(card.Tone); n.ground.FillColor != paper {
		n.ground.FillColor = paper
		n.ground.Refresh()
	}
}

func (n *notice) news(f *player.Frame) (card plotting.Card, offers []command) {
	if refusal := n.desk.refusal; refusal != "" {
		return plotting.Card{Sheet: plotting.Sheet{{Text: sentence(refusal)}}, Tone: plotting.Failure}, nil
	}
	if t := n.desk.task; t != nil {
		card.Sheet = plotting.Sheet{{Text: fmt.Sprintf("%s  %.0f%%", t.title, 100*t.share)}}
		return card, []command{{name: words.T("Cancel"), action: n.desk.cancelTask}}
	}
	if n.desk.news != "" {
		return plotting.Card{Sheet: plotting.Sheet{{Text: n.desk.news}}}, nil
	}
	if m := f.Moments[0]; m.Verdict != nil {
		ending := m.Ending(m.Learner, m.Verdict)
		if f.Caution != "" && m.Verdict.Status != model.Diverged {
			ending.Detail = f.Caution
		}
		sheet := plotting.Sheet{{Text: ending.Headline, Kind: plotting.Heading}, {Text: ending.Detail}}
		return plotting.Card{Sheet: sheet, Tone: tone(m.Verdict)}, n.remedies(m, 0)
	}
	if f.Caution != "" {
		card.Sheet = plotting.Sheet{{Text: f.Caution}}
	}
	return card, nil
}

func tone(v *model.Verdict) plotting.Tone {
	switch {
	case v.Status == model.Cycling || v.Status == model.Diverged:
		return plotting.Failure
	case v.Wrong == 0 && v.Status != model.Empty:
		return plotting.Success
	}
	return plotting.Neutral
}

func (n *notice) remedies(m *explain.Moment, trial int) (offers []command) {
	d := n.desk
	change := func(name string, values lab.Values) command {
		return command{name: name, action: func() { d.accept(d.doc.Set(trial, values)) }}
	}
	if m.Verdict.CanGoOn() {
		offers = append(offers, command{name: words.T("Keep going"), action: d.player.KeepGoing})
	}
	if m.Verdict.Status == model.Converged && !m.Settings.Start.Given {
		offers = append(offers, command{name: words.T("New start"), action: d.newStart})
	}
	if m.Verdict.Status == model.Diverged {
		rate := m.SafeRate()
		offers = append(offers, change(words.T("Use %s = %s", m.Symbols.Rate, explain.Exact(rate)), lab.Values{"rate": explain.Plain(rate)}))
	}
	return offers
}

// sentence gives an error's text a capital and a full stop.
func sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if first < utf8.RuneSelf {
		text = string(unicode.ToUpper(first)) + text[size:]
	}
	if last, _ := utf8.DecodeLastRuneInString(text); last < utf8.RuneSelf && last != '.' {
		text += "."
	}
	return text
}
