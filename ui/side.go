package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"perceptron-lab/model/i18n"
	"perceptron-lab/ui/player"
)

// side is the right of the window: one page, and under it the verdict or a refusal.
type side struct {
	desk    *desk
	content *fyne.Container
	holder  *fyne.Container
	pages   map[page]sidePage // each built when first opened
	notice  *notice
	rivals  *rivals
}

// sidePage is a panel that can fill the side.
type sidePage interface {
	panel
	object() fyne.CanvasObject
}

func newSide(d *desk) *side {
	s := &side{desk: d, holder: container.NewStack(), pages: map[page]sidePage{}, notice: newNotice(d), rivals: newRivals(d)}
	s.content = container.New(arranged(func(objects []fyne.CanvasObject, size fyne.Size) {
		notice := min(s.notice.height(size.Width), size.Height*0.6)
		rivals := heightOf(s.rivals.content)
		stack(size.Width, objects, rivals, max(size.Height-notice-rivals, 0), notice)
	}), s.rivals.content, container.NewClip(s.holder), s.notice.content)
	return s
}

func (s *side) page(p page) sidePage {
	if s.pages[p] == nil {
		switch p {
		case stepsPage:
			s.pages[p] = newSteps(s.desk)
		case settingsPage:
			s.pages[p] = newSettings(s.desk)
		case pointsPage:
			s.pages[p] = newPoints(s.desk)
		case handPage:
			s.pages[p] = newHand(s.desk)
		case predictPage:
			s.pages[p] = newPredict(s.desk)
		case checkPage:
			s.pages[p] = newChecker(s.desk)
		}
	}
	return s.pages[p]
}

func (s *side) show(f *player.Frame) {
	page := s.page(s.desk.page)
	if len(s.holder.Objects) == 0 || s.holder.Objects[0] != page.object() {
		s.holder.Objects = []fyne.CanvasObject{page.object()}
		s.holder.Refresh()
	}
	s.rivals.show(f)
	s.notice.show(f)
	relayout(s.content)
	page.show(f)
}

// titled frames a page that the user opens and closes again.
func (d *desk) titled(title string, body fyne.CanvasObject, extra ...fyne.CanvasObject) fyne.CanvasObject {
	done := d.button(i18n.T("Done"), i18n.T("Back to the steps (Esc)"), func() { d.page = stepsPage })
	top := container.NewBorder(nil, nil, heading(title), container.NewHBox(append(extra, done)...))
	return padded(6, container.NewBorder(top, nil, nil, nil, body))
}
