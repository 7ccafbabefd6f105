package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/player"
)

// weights is the tab of weight space. A click in it sets the start weights.
type weights struct {
	picture
	content *fyne.Container
	axes    [2]*button
	unit    *button
	scene   *views.Scene // on show, or nil
}

// mostListed is the most items in a menu of weights or features.
const mostListed = 64

func newWeights(d *desk) *weights {
	w := new(weights)
	w.init(d, w)
	for axis := range w.axes {
		w.axes[axis] = d.menuButton(i18n.T("Which weight lies along this axis"), func() []*fyne.MenuItem {
			m := d.frame.Snapshots[d.trial]
			return d.axisItems(m.Width, func(i int) string { return m.UnitWeight(m.Learner, d.options.Unit, i) }, &d.options.WeightAxes, axis, func() {})
		}).quiet()
	}
	w.unit = d.menuButton(i18n.T("Whose weights are shown"), func() (items []*fyne.MenuItem) {
		for unit := range d.frame.Snapshots[d.trial].Units {
			items = append(items, d.item(i18n.T("Unit %d", unit+1), func() { d.options.Unit = unit }))
		}
		return items
	}).quiet()
	hint := newPicture(d)
	hint.set(plotting.Status{Right: i18n.T("A click sets the start weights"), Bare: true})
	w.content = d.withTools(w, container.NewBorder(nil, nil, container.NewHBox(w.axes[0], w.axes[1], w.unit), nil, hint), func() {})
	return w
}

// axisItems offers what may lie along one of two axes. Choosing the other's swaps them.
func (d *desk) axisItems(count int, name func(int) string, axes *[2]int, axis int, then func()) (items []*fyne.MenuItem) {
	for i := range min(count, mostListed) {
		items = append(items, ticked(d.item(brief(name(i), 40), func() {
			if axes[1-axis] == i {
				axes[1-axis] = axes[axis]
			}
			axes[axis] = i
			then()
		}), axes[axis] == i))
	}
	return items
}

func (w *weights) object() fyne.CanvasObject { return w.content }

func (w *weights) show(f *player.Frame) {
	if f.Trails == nil {
		return
	}
	options := &w.desk.options
	options.Unit, options.WeightAxes = w.desk.scene(f).WeightsShown()
	s, m := w.desk.scene(f), f.Snapshots[w.desk.trial]
	w.axes[0].setText("→ " + m.UnitWeight(m.Learner, s.Unit, s.WeightAxes[0]) + " ▾")
	w.axes[1].setText("↑ " + m.UnitWeight(m.Learner, s.Unit, s.WeightAxes[1]) + " ▾")
	w.unit.setText(i18n.T("Unit %d", s.Unit+1) + " ▾")
	reveal(w.unit, m.Units > 1)
	if old := w.scene; old == nil || old.Snapshot() != m || old.WeightAxes != s.WeightAxes || old.Unit != s.Unit {
		w.scene = s
		w.set(s.WeightSpace())
	}
}

// Tapped implements fyne.Tappable.
func (w *weights) Tapped(e *fyne.PointEvent) {
	if w.scene == nil {
		return
	}
	if v, at := w.scene.WeightSpace().Viewport(w.extent()), w.point(e.Position); v.Contains(at) {
		start := w.scene.WeightsAt(v.Snap(at, false))
		w.desk.press(func() { w.desk.setWeights(start) })()
	}
}
