package sidebar

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

type tabView interface {
	OpenTab(id views.ID)
}

// stepsPage is the usual page: the working of the current step, and under it a tab for each of views.Tabs.
type stepsPage struct {
	kit     *widgets.Kit
	state   *workspace.State
	content *fyne.Container
	working *working

	tabBar *container.AppTabs
	ids    []views.ID
	tabs   []panel // one for each id
}

func newStepsPage(kit *widgets.Kit, view tabView, newTab func(*views.View) panel, state *workspace.State) *stepsPage {
	p := &stepsPage{kit: kit, state: state, working: newWorking(kit), tabBar: container.NewAppTabs()}
	for _, listed := range views.Tabs() {
		tab := newTab(listed)
		p.ids = append(p.ids, listed.ID)
		p.tabs = append(p.tabs, tab)
		p.tabBar.Append(container.NewTabItem(listed.Title(state.Scene()), tab.object()))
	}
	p.tabBar.OnSelected = func(*container.TabItem) {
		id := p.ids[p.tabBar.SelectedIndex()]
		kit.Press(func() { view.OpenTab(id) })
	}
	p.content = container.New(widgets.LayoutFunc(p.layout), p.working.text.Content, p.tabBar)
	return p
}

func (p *stepsPage) object() fyne.CanvasObject { return p.content }

func (p *stepsPage) show(state *workspace.State) {
	p.state = state
	index := slices.Index(p.ids, state.Tab)
	if p.tabBar.SelectedIndex() != index {
		p.tabBar.SelectIndex(index)
	}
	p.working.show(state)
	widgets.Relayout(p.content)
	if state.HasTabs() {
		p.tabs[index].show(state)
	}
}

func (p *stepsPage) layout(objects []fyne.CanvasObject, size fyne.Size) {
	working := p.workingHeight(size)
	widgets.SetVisible(p.tabBar, p.state.HasTabs())
	widgets.SetVisible(p.working.text.Content, working > 0)
	widgets.PlaceRows(objects, size.Width, working, size.Height-working)
}

// workingHeight is what is left for the working, once the tab has the room that it cannot do without.
func (p *stepsPage) workingHeight(size fyne.Size) float32 {
	const leastReadable = 110
	tabRoom := float32(235)
	if p.state.Tab == views.Table { // which can make do with a few rows
		tabRoom = 140
	}
	height := min(p.working.preferredHeight(size.Width), size.Height-p.kit.Scaled(tabRoom))
	switch {
	case !p.state.HasTabs():
		return size.Height
	case height < leastReadable, p.state.Tab == views.Why, !p.state.ShowWorking, p.state.SinglePane():
		return 0
	}
	return height
}
