package ui

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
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
	n := &notice{desk: d, text: newPicture(d), ground: canvas.NewRectangle(nil)}
	n.buttons = container.New(arranged(func(objects []fyne.CanvasObject, size fyne.Size) { flow(objects, size.Width) }))
	row := container.NewStack(n.ground, n.buttons)
	n.content = container.New(arranged(func(objects []fyne.CanvasObject, size fyne.Size) {
		buttons := flow(n.buttons.Objects, size.Width)
		stack(size.Width, objects, max(size.Height-buttons, 0), buttons)
	}), n.text, row)
	return n
}

func (n *notice) height(width float32) float32 {
	return n.desk.sheetHeight(n.card.TextBlock, width, 14) + flow(n.buttons.Objects, width)
}

func (n *notice) show(f *player.Frame) {
	card, offers := n.news(f)
	n.card = card
	n.text.update(card)
	reveal(n.content, len(card.TextBlock) > 0)
	same := slices.EqualFunc(offers, n.offers, func(a, b command) bool { return a.name == b.name })
	if n.offers = offers; !same {
		n.buttons.Objects = nil
		for _, offer := range offers {
			n.buttons.Add(n.desk.button(offer.name, "", func() { n.accept(offer.name) }))
		}
		reveal(n.content.Objects[1], len(offers) > 0)
		relayout(n.content)
	}
	fill(n.ground, n.desk.style.look.CardPaper(card.Tone))
}

// accept takes up an offer if it still stands: the press may first have taken a half-typed value, and begun a new run.
func (n *notice) accept(name string) {
	if at := slices.IndexFunc(n.offers, func(c command) bool { return c.name == name }); at >= 0 {
		n.offers[at].action()
	}
}

func (n *notice) news(f *player.Frame) (card plotting.Card, offers []command) {
	if refusal := n.desk.refusal; refusal != "" {
		return plotting.Card{TextBlock: plotting.TextBlock{{Text: sentence(refusal)}}, Tone: plotting.Failure}, nil
	}
	if t := n.desk.task; t != nil {
		card.TextBlock = plotting.TextBlock{{Text: fmt.Sprintf("%s  %.0f%%", t.title, 100*t.share)}}
		return card, []command{{name: i18n.T("Cancel"), action: n.desk.cancelTask}}
	}
	if n.desk.news != "" {
		return plotting.Card{TextBlock: plotting.TextBlock{{Text: withoutFlags(n.desk.news)}}}, nil
	}
	return n.verdicts(f)
}

// verdicts gives each finished learner's status, and for the one on show the reason and the remedies.
func (n *notice) verdicts(f *player.Frame) (card plotting.Card, offers []command) {
	for trial, m := range f.Snapshots {
		if m.Verdict == nil {
			continue
		}
		ending := endingOf(f, trial)
		heading := plotting.Paragraph{Text: ending.Headline, Kind: plotting.Heading}
		if len(f.Snapshots) > 1 {
			heading = plotting.Paragraph{Text: "AB"[trial:trial+1] + ": ", Value: ending.Headline}
		}
		if card.TextBlock = append(card.TextBlock, heading); trial == n.desk.trial {
			card.Tone, offers = tone(m), n.desk.remedies(m, f.Facts[trial], f.Advice[trial])
			if n.desk.class != nil {
				offers = nil // the lesson says why, and what to do next
			} else if !n.desk.onTab(whyTab) || !f.Facts[trial].Inseparable() || f.Advice[trial].HasRemedy() { // or else the tab says it at length
				card.TextBlock = append(card.TextBlock, plotting.Paragraph{Text: ending.Detail})
			}
		}
	}
	if card.TextBlock == nil && f.Caution != "" {
		card.TextBlock = plotting.TextBlock{{Text: f.Caution}}
	} else if trial := n.desk.trial; card.TextBlock == nil && f.Snapshots[trial].FeatureMap.Hidden != nil && f.Facts[trial].Inseparable() {
		card.TextBlock = plotting.TextBlock{{Text: i18n.T("Behind this hidden layer the classes still cannot be separated, so no training can get every point right.")}}
		offers = []command{n.desk.anotherLayer()}
	}
	return card, offers
}

func endingOf(f *player.Frame, trial int) explain.Ending {
	m, advised := f.Snapshots[trial], f.Advice[trial]
	ending := m.Ending(m.Learner, m.Verdict, advised.Reason(m.Notation))
	// A warning about the points replaces the detail, unless there is more wrong than it accounts for.
	settingsToBlame := m.Verdict.Status == model.Diverged || advised.HasRemedy()
	adalineMissesMore := m.Settings.Rule.Loss == model.LeastSquares && m.Verdict.Wrong > 1
	if f.Caution != "" && !settingsToBlame && !adalineMissesMore {
		ending.Detail = f.Caution
	}
	return ending
}

func tone(m *explain.Snapshot) plotting.Tone {
	switch v := m.Verdict; {
	case v.Status == model.Cycling || v.Status == model.Diverged || v.Status == model.Stalled:
		return plotting.Failure
	case m.Settings.Rule.Loss == model.LeastSquares && !m.Reached(v):
		return plotting.Neutral
	case v.Wrong == 0 && v.Status != model.Empty:
		return plotting.Success
	}
	return plotting.Neutral
}

var flagHint = regexp.MustCompile(` ?\(--[^)]*\)`)

func withoutFlags(text string) string { return flagHint.ReplaceAllString(text, "") }

// sentence gives an error's text a capital and a full stop, and drops its hints for the command line.
func sentence(text string) string {
	text = withoutFlags(text)
	first, size := utf8.DecodeRuneInString(text)
	if word, _, _ := strings.Cut(text, " "); first < utf8.RuneSelf && !strings.Contains(word, ".") { // a file keeps its name
		text = string(unicode.ToUpper(first)) + text[size:]
	}
	if last, _ := utf8.DecodeLastRuneInString(text); !strings.ContainsRune(".。？…", last) {
		text = i18n.T("%s.", text)
	}
	return text
}
