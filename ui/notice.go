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
	return n.verdicts(f)
}

// verdicts gives each finished learner's status, and for the one on show the reason and the remedies.
func (n *notice) verdicts(f *player.Frame) (card plotting.Card, offers []command) {
	for trial, m := range f.Moments {
		if m.Verdict == nil {
			continue
		}
		ending := m.Ending(m.Learner, m.Verdict, f.Facts[trial])
		if f.Caution != "" && m.Verdict.Status != model.Diverged {
			ending.Detail = f.Caution
		}
		heading := plotting.Paragraph{Text: ending.Headline, Kind: plotting.Heading}
		if len(f.Moments) > 1 {
			heading = plotting.Paragraph{Text: "AB"[trial:trial+1] + ": ", Value: ending.Headline}
		}
		if card.Sheet = append(card.Sheet, heading); trial == n.desk.trial {
			card.Tone, offers = tone(m.Verdict), n.remedies(m, trial)
			if !n.desk.onTab(whyTab) { // which says it at length, and needs the room
				card.Sheet = append(card.Sheet, plotting.Paragraph{Text: ending.Detail})
			}
		}
	}
	if card.Sheet == nil && f.Caution != "" {
		card.Sheet = plotting.Sheet{{Text: f.Caution}}
	}
	return card, offers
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
	if m.Verdict.Wrong > 0 && m.Verdict.Status != model.Diverged && m.Data.Outputs() == 1 && !d.onTab(whyTab) {
		offers = append(offers, command{name: words.T("Why?"), action: func() { d.page, d.tab = stepsPage, whyTab }})
	}
	if m.Verdict.CanGoOn() {
		offers = append(offers, command{name: words.T("Keep going"), action: d.player.KeepGoing})
	}
	if m.Verdict.Status == model.Converged && !m.Settings.Start.Given {
		offers = append(offers, command{name: words.T("New start"), action: d.newStart})
	}
	if m.Verdict.Status == model.Diverged {
		rate, biasRate := m.SafeRate(), lab.Auto
		if m.Learner.BiasRate == 0 {
			biasRate = "0"
		}
		offers = append(offers, change(words.T("Use %s = %s", m.Symbols.Rate, explain.Exact(rate)), lab.Values{"rate": explain.Plain(rate), "bias-rate": biasRate}))
		if !m.Settings.Standardizes() {
			offers = append(offers, command{name: words.T("Standardise"), action: func() { d.accept(d.doc.Standardized(trial)) }})
		}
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
