package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lesson"
	"perceptron-lab/ui/bars"
	"perceptron-lab/ui/dialogs"
	"perceptron-lab/ui/plotarea"
	"perceptron-lab/ui/sidebar"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

// panels is all that is in the window.
type panels struct {
	key     panelsKey
	kit     *widgets.Kit
	dialogs *dialogs.Dialogs

	menuBar  *menuBar
	toolbar  *bars.Toolbar
	banner   *bars.Banner // nil outside a lesson
	plotArea *plotarea.PlotArea
	sidebar  *sidebar.Sidebar
	playBar  *bars.PlayBar
	status   *bars.StatusLine
}

// panelsKey is what the panels were built for.
type panelsKey struct {
	style      widgets.Style
	language   i18n.Language
	presenting bool
	lesson     *lesson.Lesson
}

func (w *mainWindow) panelsKey() panelsKey {
	key := panelsKey{style: w.appearance.style, language: i18n.Current(), presenting: w.state.Presenting}
	if w.state.Lesson != nil {
		key.lesson = w.state.Lesson.Lesson
	}
	return key
}

func (w *mainWindow) rebuild(key panelsKey) {
	if w.panels != nil {
		w.panels.kit.Release()
	}
	w.panels = w.newPanels(key)
	w.showPanels() // first, as Fyne arranges them for the texts they then have
	resized := func() { w.UpdateLater(w.appearance.fitScreen) }
	w.window.SetPadded(false)
	w.window.SetContent(w.panels.arrange(resized))
}

// newPanels gives each panel the actions that it needs.
func (w *mainWindow) newPanels(key panelsKey) *panels {
	work := w.workspace
	kit := widgets.NewKit(w, w.window.Canvas(), w.app.Clipboard(), key.style)
	p := &panels{key: key, kit: kit, dialogs: dialogs.New(kit, w.window, w.preferences)}
	p.menuBar = &menuBar{main: w, kit: kit, dialogs: p.dialogs}
	p.toolbar = bars.NewToolbar(kit, bars.ToolbarActions{
		Editor:      work.Editor,
		View:        work.View,
		OpenExample: work.Opener.OpenExample,
	})
	if key.lesson != nil {
		p.banner = bars.NewBanner(kit, work.Lessons)
	}
	p.plotArea = plotarea.New(kit, plotarea.Actions{
		Editor:          work.Editor,
		View:            work.View,
		TypeCoordinates: w.typeCoordinates,
		Painted:         func() { w.paints.painted(w.state.UpToDate) },
	})
	p.sidebar = sidebar.New(kit, sidebar.Actions{
		Editor:     work.Editor,
		View:       work.View,
		Playback:   work.Playback,
		Predictor:  work.Predictor,
		Checker:    work.Checker,
		Copier:     work.Exporter,
		CancelTask: work.Tasks.Cancel,
		ChooseFile: p.dialogs.ChooseFile,
	})
	p.status = bars.NewStatusLine(kit)
	p.playBar = bars.NewPlayBar(kit, work.Playback, work.Editor.Reset, p.status)
	return p
}

func (p *panels) show(state *workspace.State) {
	p.menuBar.show(state)
	p.toolbar.Show(state)
	p.sidebar.Show(state)
	p.plotArea.Show(state)
	p.playBar.Show(state)
	p.status.Show(state)
	if p.banner != nil {
		p.banner.Show(state)
	}
}

// arrange makes the window's content. Present has no toolbar and no play controls.
func (p *panels) arrange(resized func()) fyne.CanvasObject {
	middle := container.NewHSplit(p.plotArea.Content, p.sidebar.Content)
	middle.Offset = 0.6
	if p.key.style.Zoom > 1 {
		middle.Offset = 0.55 // the working needs its width more than the plane does
	}
	top := column(p.toolbar.Content, widget.NewSeparator())
	bottom := column(widget.NewSeparator(), p.playBar.Content)
	if p.key.presenting {
		top = column()
		bottom = column(p.status.Content)
	}
	if p.banner != nil {
		top.Add(p.banner.Content)
	}
	return container.New(&windowLayout{resized: resized}, top, middle, bottom)
}

func column(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(0), objects...)
}

// windowLayout gives a top and a bottom object their least height, and the middle one the rest, with no gaps.
// Fyne has no event for a window's change of size, so this layout reports it.
type windowLayout struct {
	resized func()
	size    fyne.Size
}

// Layout implements fyne.Layout.
func (l *windowLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	top, bottom := widgets.HeightOf(objects[0]), widgets.HeightOf(objects[2])
	widgets.PlaceRows(objects, size.Width, top, max(size.Height-top-bottom, 0), bottom)
	if size != l.size {
		l.size = size
		l.resized()
	}
}

// MinSize implements fyne.Layout.
func (*windowLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(120, widgets.HeightOf(objects[0])+widgets.HeightOf(objects[2])+40)
}
