// Package sidebar is the right of the window: one page, and under it a notice of the verdict or an error.
//
// Each page declares, beside its own code, the few actions that it needs.
package sidebar

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"perceptron-lab/model/i18n"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

// Editor is the edits that the sidebar's panels can make.
type Editor interface {
	settingsEditor
	pointsEditor
	weightsEditor
	handEditor
	remedyEditor
	ToggleComparison() error
}

// View is what they can change about the window.
type View interface {
	tabView
	weightsView
	OpenPage(page workspace.Page)
	SetTrial(trial int)
	ToggleAllColumns()
}

// Playback is how they can move through the run.
type Playback interface {
	tablePlayback
	KeepGoing()
}

// Actions are all that the sidebar can do. Each panel is given only its own part.
type Actions struct {
	Editor     Editor
	View       View
	Playback   Playback
	Predictor  Predictor
	Checker    Checker
	Copier     Copier
	CancelTask func()
	ChooseFile func(open func(path string) error)
}

// panel is a page or a tab.
type panel interface {
	object() fyne.CanvasObject
	show(state *workspace.State)
}

// Sidebar makes each page when it is first opened.
type Sidebar struct {
	Content *fyne.Container

	kit      *widgets.Kit
	actions  Actions
	pages    map[workspace.Page]panel
	holder   *fyne.Container // of the page on show
	notice   *notice
	learners *learnerSwitch
}

// New makes the sidebar.
func New(kit *widgets.Kit, actions Actions) *Sidebar {
	s := &Sidebar{kit: kit, actions: actions, pages: map[workspace.Page]panel{}, holder: container.NewStack()}
	remedies := remedies{editor: actions.Editor, view: actions.View, keepGoing: actions.Playback.KeepGoing}
	s.notice = newNotice(kit, remedies, actions.CancelTask)
	s.learners = newLearnerSwitch(kit, actions.View.SetTrial, actions.Editor.ToggleComparison)
	clip := container.NewClip(s.holder)
	clip.ExtendBaseWidget(clip) // NewClip leaves this out, and so arranges nothing before it is first drawn
	s.Content = container.New(widgets.LayoutFunc(s.layout), s.learners.content, clip, s.notice.content)
	return s
}

func (s *Sidebar) layout(objects []fyne.CanvasObject, size fyne.Size) {
	learners := widgets.HeightOf(s.learners.content)
	notice := min(s.notice.height(size.Width), size.Height*0.6)
	widgets.PlaceRows(objects, size.Width, learners, max(size.Height-notice-learners, 0), notice)
}

func (s *Sidebar) newPage(state *workspace.State) panel {
	frame := pageFrame{kit: s.kit, close: func() { s.actions.View.OpenPage(workspace.StepsPage) }}
	switch state.Page {
	case workspace.SettingsPage:
		return newSettingsPage(s.kit, frame, s.actions.Editor)
	case workspace.PointsPage:
		return newPointsPage(s.kit, frame, s.actions.Editor, state)
	case workspace.HandPage:
		return newHandPage(s.kit, frame, s.actions.Editor)
	case workspace.PredictPage:
		return newPredictPage(s.kit, frame, s.actions.Predictor)
	case workspace.CheckPage:
		return newCheckPage(s.kit, frame, s.actions.Checker, s.actions.ChooseFile)
	}
	return newStepsPage(s.kit, s.actions.View, s.newTab, state)
}

// Show shows a state.
func (s *Sidebar) Show(state *workspace.State) {
	if s.pages[state.Page] == nil {
		s.pages[state.Page] = s.newPage(state)
	}
	page := s.pages[state.Page]
	if len(s.holder.Objects) == 0 || s.holder.Objects[0] != page.object() {
		s.holder.Objects = []fyne.CanvasObject{page.object()}
		s.holder.Refresh()
	}
	s.learners.show(state)
	s.notice.show(state)
	widgets.Relayout(s.Content)
	page.show(state)
}

// FocusPoint readies a point's coordinates for typing. The list of points must be on show.
func (s *Sidebar) FocusPoint(row int) { s.pages[workspace.PointsPage].(*pointsPage).focus(row) }

// FocusPrediction readies the prediction for typing. Its page must be on show.
func (s *Sidebar) FocusPrediction() { s.pages[workspace.PredictPage].(*predictPage).focus() }

// pageFrame gives a title and a Done button to a page that the user opens and closes again.
type pageFrame struct {
	kit   *widgets.Kit
	close func()
}

func (f pageFrame) around(title string, body fyne.CanvasObject, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	done := f.kit.Button(i18n.T("Done"), i18n.T("Back to the steps (Esc)"), f.close)
	top := container.NewBorder(nil, nil, widgets.Heading(title), container.NewHBox(append(buttons, done)...))
	return widgets.Padded(6, container.NewBorder(top, nil, nil, nil, body))
}
