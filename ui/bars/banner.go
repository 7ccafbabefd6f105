package bars

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lesson"
	"perceptron-lab/plotting"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

// Lessons is the moves through a lesson.
type Lessons interface {
	Next() error
	Back()
	Leave()
}

// Banner shows a lesson's page across the window.
type Banner struct {
	Content *fyne.Container

	kit        *widgets.Kit
	text       *widgets.Picture
	background *canvas.Rectangle
	buttons    *fyne.Container
	back, next *widgets.Button
	width      float32 // for which its height was measured
}

// NewBanner makes the banner for one lesson.
func NewBanner(kit *widgets.Kit, lessons Lessons) *Banner {
	b := &Banner{kit: kit, text: kit.Picture(), background: canvas.NewRectangle(nil)}
	b.back = kit.Button("◂", i18n.T("Begin this page again, or turn back (PageUp)"), lessons.Back)
	b.next = kit.Button("", i18n.T("Have this page done for you, or turn it (PageDown)"), func() {
		kit.Report(lessons.Next())
	})
	leave := kit.Button("", i18n.T("Leave the lesson, and get your own work back"), lessons.Leave)
	row := container.NewHBox(b.back, kit.MinWidth(112, b.next), leave.WithIcon(theme.CancelIcon()), widgets.Gap(6))
	b.buttons = container.NewCenter(row)
	b.Content = container.NewStack(b.background, container.NewBorder(nil, nil, nil, b.buttons, b.text))
	return b
}

// Show shows a state that has that lesson.
func (b *Banner) Show(state *workspace.State) {
	progress := state.Lesson
	widgets.SetVisible(b.buttons, !state.Presenting)
	b.measure(progress.Lesson)
	card := pageCard(progress)
	b.text.SetIfChanged(card)
	widgets.SetFill(b.background, b.kit.Style.Theme.CardPaper(card.Tone))
	widgets.SetEnabled(b.back, progress.PageIndex > 0 || progress.Demonstrated || progress.Done)
	b.next.SetHighlighted(progress.Done)
	b.next.SetText(nextLabel(progress))
}

// measure gives it the height of the lesson's longest text, so that the plane holds still from page to page.
func (b *Banner) measure(given *lesson.Lesson) {
	const highest = 220
	width := b.kit.Canvas.Size().Width
	if width == b.width {
		return
	}
	b.width = width
	if b.buttons.Visible() {
		width -= b.buttons.MinSize().Width + 8
	}
	var height float32
	for _, page := range given.Pages {
		for _, text := range []lesson.Text{page.Text, page.Then} {
			block := pageText(given, 0, text.String())
			height = max(height, b.kit.TextHeight(block, width, plotting.LargestType))
		}
	}
	b.text.MinHeight = min(height, highest)
	b.Content.Refresh()
}

func pageText(given *lesson.Lesson, index int, text string) plotting.TextBlock {
	heading := fmt.Sprintf("%s  ·  %d/%d", given.Title, index+1, len(given.Pages))
	return plotting.TextBlock{{Text: heading, Kind: plotting.Aside}, {Text: text}}
}

func pageCard(progress *workspace.LessonProgress) plotting.Card {
	card := plotting.Card{Bare: true}
	page := progress.Page()
	text := page.Text.String()
	if progress.OffScript {
		text = i18n.T("The points or settings are no longer the lesson's, so its numbers would not fit. " +
			"PageUp sets this page up again.")
	} else if progress.Done && page.Then != nil {
		text = page.Then.String()
		card.Tone = plotting.Success
	}
	card.TextBlock = pageText(progress.Lesson, progress.PageIndex, text)
	return card
}

func nextLabel(progress *workspace.LessonProgress) string {
	switch {
	case progress.CanDemonstrate():
		return i18n.T("Show me")
	case !progress.Done:
		return i18n.T("Skip") + " ▸"
	case !progress.OnLastPage():
		return i18n.T("Next") + " ▸"
	case progress.NextLesson() != nil:
		return i18n.T("Next lesson") + " ▸"
	}
	return i18n.T("Finish")
}
