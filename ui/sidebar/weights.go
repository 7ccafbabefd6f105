package sidebar

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

type weightsEditor interface {
	SetWeights(weights model.Weights) error
}

type weightsView interface {
	SetWeightAxis(axis, weight int)
	SetUnit(unit int)
}

// weightsTab shows weight space. A click in it sets the start weights.
type weightsTab struct {
	widgets.Picture
	kit    *widgets.Kit
	editor weightsEditor
	view   weightsView

	content *fyne.Container
	axes    [2]*widgets.Button
	unit    *widgets.Button
	scene   *views.Scene // on show, or nil
	cache   views.Cache
}

func newWeightsTab(kit *widgets.Kit, editor weightsEditor, view weightsView) *weightsTab {
	t := &weightsTab{kit: kit, editor: editor, view: view}
	t.Extend(kit, t)
	for axis := range t.axes {
		items := func() []*fyne.MenuItem { return t.axisItems(axis) }
		t.axes[axis] = kit.MenuButton(i18n.T("Which weight lies along this axis"), items).Flat()
	}
	t.unit = kit.MenuButton(i18n.T("Whose weights are shown"), t.unitItems).Flat()
	buttons := container.NewHBox(t.axes[0], t.axes[1], t.unit)
	tools := container.NewBorder(nil, nil, buttons, nil, kit.Caption(i18n.T("A click sets the start weights")))
	layout := func(objects []fyne.CanvasObject, size fyne.Size) { placeOverTools(kit, objects, size) }
	t.content = container.New(widgets.LayoutFunc(layout), t, tools)
	return t
}

func (t *weightsTab) object() fyne.CanvasObject { return t.content }

func (t *weightsTab) weightName(weight int) string {
	snapshot := t.scene.Snapshot()
	return snapshot.UnitWeight(snapshot.Learner, t.scene.Unit, weight)
}

func (t *weightsTab) axisItems(axis int) []*fyne.MenuItem {
	if t.scene == nil {
		return nil
	}
	choose := func(weight int) { t.view.SetWeightAxis(axis, weight) }
	return t.kit.AxisItems(t.scene.Snapshot().Width, t.scene.WeightAxes[axis], t.weightName, choose)
}

func (t *weightsTab) unitItems() (items []*fyne.MenuItem) {
	if t.scene == nil {
		return nil
	}
	for unit := range t.scene.Snapshot().Units {
		items = append(items, t.kit.Item(i18n.T("Unit %d", unit+1), func() { t.view.SetUnit(unit) }))
	}
	return items
}

func (t *weightsTab) show(state *workspace.State) {
	if state.Frame.Trails == nil {
		return // they come with the next frame
	}
	scene := state.Scene()
	scene.Cache = &t.cache
	scene.Unit, scene.WeightAxes = scene.WeightsShown()
	if t.scene != nil && sameWeightSpace(t.scene, scene) {
		return
	}
	t.scene = scene
	t.axes[0].SetText("→ " + t.weightName(scene.WeightAxes[0]) + " ▾")
	t.axes[1].SetText("↑ " + t.weightName(scene.WeightAxes[1]) + " ▾")
	t.unit.SetText(i18n.T("Unit %d", scene.Unit+1) + " ▾")
	widgets.SetVisible(t.unit, scene.Snapshot().Units > 1)
	t.Set(scene.WeightSpace())
}

func sameWeightSpace(a, b *views.Scene) bool {
	return a.Snapshot() == b.Snapshot() && a.WeightAxes == b.WeightAxes && a.Unit == b.Unit
}

// Tapped implements fyne.Tappable.
func (t *weightsTab) Tapped(event *fyne.PointEvent) {
	if t.scene == nil {
		return
	}
	viewport := t.scene.WeightSpace().Viewport(t.Extent())
	if at := t.PointAt(event.Position); viewport.Contains(at) {
		weights := t.scene.WeightsAt(viewport.Snap(at, false))
		t.kit.Press(func() { t.kit.Report(t.editor.SetWeights(weights)) })
	}
}
