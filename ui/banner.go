package ui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lesson"
	"perceptron-lab/plotting"
	"perceptron-lab/ui/player"
)

// banner shows a lesson's page across the window.
type banner struct {
	desk       *desk
	content    *fyne.Container
	text       *picture
	ground     *canvas.Rectangle
	buttons    *fyne.Container
	back, next *button
	width      float32 // for which its height was measured
}

func newBanner(d *desk) *banner {
	b := &banner{desk: d, text: newPicture(d), ground: canvas.NewRectangle(nil)}
	b.back = d.button("◂", i18n.T("Begin this page again, or turn back (PageUp)"), d.previousBeat)
	b.next = d.button("", i18n.T("Have this page done for you, or turn it (PageDown)"), d.nextBeat)
	leave := d.button("", i18n.T("Leave the lesson, and get your own work back"), d.leaveLesson).withIcon(theme.CancelIcon())
	b.buttons = container.NewCenter(container.NewHBox(b.back, d.atLeast(112, b.next), leave, gap(6)))
	b.buttons.Hidden = d.presenting
	b.content = container.NewStack(b.ground, container.NewBorder(nil, nil, nil, b.buttons, b.text))
	b.content.Hidden = d.class == nil
	return b
}

func (c *class) sheet(at int, text lesson.Text) plotting.TextBlock {
	return plotting.TextBlock{{Text: fmt.Sprintf("%s  ·  %d/%d", c.Title, at+1, len(c.Pages)), Kind: plotting.Aside}, {Text: text.String()}}
}

// measure gives it the height of the lesson's longest text, so that the plane holds still from page to page.
func (b *banner) measure() {
	d, width := b.desk, b.desk.window.Canvas().Size().Width
	if width == b.width {
		return
	}
	if b.width, b.text.least.Height = width, 0; !d.presenting {
		width -= b.buttons.MinSize().Width + 8
	}
	for _, page := range d.class.Pages {
		for _, text := range []lesson.Text{page.Text, page.Then} {
			b.text.least.Height = max(b.text.least.Height, min(d.sheetHeight(d.class.sheet(0, text), width, plotting.LargestType), 220))
		}
	}
	b.content.Refresh()
}

func (b *banner) show(f *player.Frame) {
	d, c := b.desk, b.desk.class
	if c == nil {
		return
	}
	d.watch(f)
	b.measure()
	page := c.page()
	card := plotting.Card{TextBlock: c.sheet(c.at, page.Text)}
	if c.astray {
		card.TextBlock[1].Text = i18n.T("The points or settings are no longer the lesson's, so its numbers would not fit. PageUp sets this page up again.")
	} else if c.done && page.Then != nil {
		card = plotting.Card{TextBlock: c.sheet(c.at, page.Then), Tone: plotting.Success}
	}
	card.Bare = true
	b.text.update(card)
	fill(b.ground, d.style.look.CardPaper(card.Tone))
	enable(b.back, c.at > 0 || c.shown || c.done)
	b.next.setChosen(c.done)
	switch {
	case !c.done && !c.shown && page.Do != nil:
		b.next.setText(i18n.T("Show me"))
	case !c.done:
		b.next.setText(i18n.T("Skip") + " ▸")
	case c.at+1 < len(c.Pages):
		b.next.setText(i18n.T("Next") + " ▸")
	case c.following() != nil:
		b.next.setText(i18n.T("Next lesson") + " ▸")
	default:
		b.next.setText(i18n.T("Finish"))
	}
}
