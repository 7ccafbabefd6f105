package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/player"
)

// tab is what stands under the working.
type tab int

const (
	tableTab tab = iota
	errorsTab
	weightsTab
	networkTab
	whyTab
)

// room is the height that a tab has before the working gets any. A table can make do with a few rows.
func (t tab) room() float32 {
	if t == tableTab {
		return 140
	}
	return 235
}

// steps is the usual side of the window: the working of the current step, and the tabs.
type steps struct {
	desk    *desk
	content *fyne.Container
	working *working
	tabs    *container.AppTabs
	pages   []sidePage
}

func newSteps(d *desk) *steps {
	s := &steps{desk: d, working: &working{text: newText(d)}}
	s.pages = []sidePage{
		tableTab:   newTable(d),
		errorsTab:  d.figure(d.errorCharts),
		weightsTab: newWeights(d),
		whyTab:     why{newText(d)},
		networkTab: d.figure(func(f *player.Frame) plotting.Picture { return views.ByID(views.Network).Picture(d.scene(f)) }),
	}
	s.tabs = container.NewAppTabs()
	for i, name := range []string{i18n.T("Table"), i18n.T("Errors"), i18n.T("Weights"), i18n.T("Network"), i18n.T("Why")} {
		s.tabs.Append(container.NewTabItem(name, s.pages[i].object()))
	}
	s.tabs.SelectIndex(int(d.tab))
	s.tabs.OnSelected = func(*container.TabItem) { d.press(func() { d.tab = tab(s.tabs.SelectedIndex()) })() }
	s.content = container.New(arranged(func(objects []fyne.CanvasObject, size fyne.Size) {
		working := min(s.working.wants(size.Width), size.Height-d.tab.room()*d.style.zoom)
		if !d.hasTabs() {
			working = size.Height
		} else if working < 110 || d.tab == whyTab || d.noWorking || d.spare() {
			working = 0
		}
		reveal(s.tabs, d.hasTabs())
		reveal(s.working.content, working > 0)
		stack(size.Width, objects, working, size.Height-working)
	}), s.working.content, s.tabs)
	return s
}

func (s *steps) object() fyne.CanvasObject { return s.content }

func (s *steps) show(f *player.Frame) {
	d := s.desk
	if s.tabs.SelectedIndex() != int(d.tab) {
		s.tabs.SelectIndex(int(d.tab))
	}
	s.working.show(f)
	relayout(s.content)
	if d.hasTabs() {
		s.pages[d.tab].show(f)
	}
}

// errorCharts shows the whole run, except in a lesson, where that would give its answers away.
func (d *desk) errorCharts(f *player.Frame) plotting.Picture {
	curves := slices.Clone(f.Curves)
	for i := 0; d.class != nil && i < len(curves); i++ {
		curves[i] = curves[i].Upto(f.Snapshots[i].EpochsIn(f.Position))
	}
	scene := d.scene(f)
	scene.Curves = curves
	return views.ByID(views.Errors).Picture(scene)
}

// figure is a tab that is only a picture of the frame.
type figure struct {
	*picture
	of    func(*player.Frame) plotting.Picture
	frame *player.Frame
	trial int
}

func (d *desk) figure(of func(*player.Frame) plotting.Picture) *figure {
	return &figure{picture: newPicture(d), of: of}
}

func (g *figure) object() fyne.CanvasObject { return g.picture }

func (g *figure) show(f *player.Frame) {
	if g.frame != f || g.trial != g.desk.trial {
		g.frame, g.trial = f, g.desk.trial
		g.set(g.of(f))
	}
}
