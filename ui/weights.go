package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting"
	"perceptron-lab/ui/player"
)

// weights is the tab of weight space. A click in it sets the start weights.
type weights struct {
	picture
	content *fyne.Container
	axes    [2]*button
	unit    *button
	space   plotting.WeightSpace
}

// mostListed is the most items in a menu of weights or features.
const mostListed = 64

func newWeights(d *desk) *weights {
	w := new(weights)
	w.init(d, w)
	w.space.Snapshot = d.frame.Snapshots[d.trial]
	for axis := range w.axes {
		w.axes[axis] = d.menuButton(i18n.T("Which weight lies along this axis"), func() []*fyne.MenuItem {
			m := w.space.Snapshot
			return d.axisItems(m.Width, func(i int) string { return m.UnitWeight(m.Learner, w.space.Unit, i) }, &d.pose.WeightAxes, axis, func() {})
		}).quiet()
	}
	w.unit = d.menuButton(i18n.T("Whose weights are shown"), func() (items []*fyne.MenuItem) {
		for unit := range w.space.Units {
			items = append(items, d.item(i18n.T("Unit %d", unit+1), func() { d.pose.Unit = unit }))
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
	trial, s := w.desk.trial, &w.space
	if f.Trails == nil {
		return
	}
	*s = w.desk.pose.WeightSpace(f.Snapshots[trial], f.Trails[trial], f.Facts[trial])
	w.axes[0].setText("→ " + s.UnitWeight(s.Learner, s.Unit, s.Axes[0]) + " ▾")
	w.axes[1].setText("↑ " + s.UnitWeight(s.Learner, s.Unit, s.Axes[1]) + " ▾")
	w.unit.setText(i18n.T("Unit %d", s.Unit+1) + " ▾")
	reveal(w.unit, s.Units > 1)
	if old, ok := w.shown.(plotting.WeightSpace); !ok || old.Snapshot != s.Snapshot || old.Axes != s.Axes || old.Unit != s.Unit {
		w.set(*s)
	}
}

// Tapped implements fyne.Tappable.
func (w *weights) Tapped(e *fyne.PointEvent) {
	s, ok := w.shown.(plotting.WeightSpace)
	if !ok {
		return
	}
	if v, at := s.Viewport(w.extent()), w.point(e.Position); v.Contains(at) {
		start := s.Step.After.Clone()
		start[s.Unit] = s.WeightsAt(v.Snap(at, false))
		for i, weight := range start[s.Unit] {
			start[s.Unit][i] = s.Round(weight)
		}
		w.desk.press(func() { w.desk.setWeights(start) })()
	}
}
