package sidebar

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

// notice says in a sentence what happened, and offers what to try next.
type notice struct {
	kit        *widgets.Kit
	remedies   remedies
	cancelTask func()

	content    *fyne.Container
	text       *widgets.Picture
	background *canvas.Rectangle
	buttons    *fyne.Container
	buttonRow  *fyne.Container // the two together

	card   plotting.Card
	offers []offer // one for each button
}

// offer is something to try next.
type offer struct {
	name   string
	accept func() error
}

// safeOffer is an offer of something that cannot fail.
func safeOffer(name string, action func()) offer {
	return offer{name: name, accept: func() error {
		action()
		return nil
	}}
}

func newNotice(kit *widgets.Kit, remedies remedies, cancelTask func()) *notice {
	n := &notice{kit: kit, remedies: remedies, cancelTask: cancelTask}
	n.text = kit.Picture()
	n.background = canvas.NewRectangle(nil)
	wrap := func(objects []fyne.CanvasObject, size fyne.Size) { widgets.PlaceWrapped(objects, size.Width) }
	n.buttons = container.New(widgets.LayoutFunc(wrap))
	n.buttonRow = container.NewStack(n.background, n.buttons)
	n.content = container.New(widgets.LayoutFunc(n.layout), n.text, n.buttonRow)
	return n
}

func (n *notice) layout(objects []fyne.CanvasObject, size fyne.Size) {
	buttons := widgets.PlaceWrapped(n.buttons.Objects, size.Width)
	widgets.PlaceRows(objects, size.Width, max(size.Height-buttons, 0), buttons)
}

func (n *notice) height(width float32) float32 {
	const typeSize = 14
	return n.kit.TextHeight(n.card.TextBlock, width, typeSize) + widgets.PlaceWrapped(n.buttons.Objects, width)
}

func (n *notice) show(state *workspace.State) {
	card, offers := n.contents(state)
	n.card = card
	n.text.SetIfChanged(card)
	widgets.SetVisible(n.content, len(card.TextBlock) > 0)
	sameButtons := slices.EqualFunc(offers, n.offers, func(a, b offer) bool { return a.name == b.name })
	n.offers = offers
	if !sameButtons {
		n.makeButtons()
	}
	widgets.SetFill(n.background, n.kit.Style.Theme.CardPaper(card.Tone))
}

func (n *notice) makeButtons() {
	n.buttons.Objects = nil
	for _, made := range n.offers {
		n.buttons.Add(n.kit.Button(made.name, "", func() { n.accept(made.name) }))
	}
	widgets.SetVisible(n.buttonRow, len(n.offers) > 0)
	widgets.Relayout(n.content)
}

// accept takes up an offer if it still stands: the press may first have taken a half-typed value, and begun a new run.
func (n *notice) accept(name string) {
	if at := slices.IndexFunc(n.offers, func(o offer) bool { return o.name == name }); at >= 0 {
		n.kit.Report(n.offers[at].accept())
	}
}

// contents is the most urgent thing that there is to say.
func (n *notice) contents(state *workspace.State) (plotting.Card, []offer) {
	if state.Err != nil {
		card := plainCard(widgets.ErrorSentence(state.Err))
		card.Tone = plotting.Failure
		return card, nil
	}
	if task := state.Task; task != nil {
		text := fmt.Sprintf("%s  %.0f%%", task.Title, 100*task.Share)
		return plainCard(text), []offer{safeOffer(i18n.T("Cancel"), n.cancelTask)}
	}
	if state.Message != "" {
		return plainCard(widgets.WithoutFlags(state.Message)), nil
	}
	if card := verdictCard(state); card.TextBlock != nil {
		return card, n.remedies.afterVerdict(state)
	}
	if state.Frame.Caution != "" {
		return plainCard(state.Frame.Caution), nil
	}
	if hiddenLayerIsHopeless(state) {
		text := i18n.T("Behind this hidden layer the classes still cannot be separated, " +
			"so no training can get every point right.")
		return plainCard(text), []offer{n.remedies.anotherLayer()}
	}
	return plotting.Card{}, nil
}

func plainCard(text string) plotting.Card {
	return plotting.Card{TextBlock: plotting.TextBlock{{Text: text}}}
}
