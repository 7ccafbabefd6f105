package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/player"
)

// stage is the left of the window: the plane, or the other view that some networks and data have.
// Its row of tools appears only with those, so that the first screen has none.
type stage struct {
	desk    *desk
	content *fyne.Container
	plane   *plane
	other   *otherView
	tools   *fyne.Container
	toPlane *button
	toOther *button
	axes    [2]*button
	letters []*button

	data       *model.Data
	areLetters bool
}

func newStage(d *desk) *stage {
	s := &stage{desk: d, plane: newPlane(d), other: newOtherView(d)}
	s.toPlane = d.button(i18n.T("Plane"), i18n.T("The points as they were given"), func() { d.otherView = false })
	s.toOther = d.button("", i18n.T("The points as the learning unit sees them"), func() { d.otherView = true })
	s.tools = container.NewHBox(gap(0), s.toPlane, s.toOther)
	for axis := range s.axes {
		s.axes[axis] = d.menuButton(i18n.T("Which feature lies along this axis"), func() []*fyne.MenuItem {
			m := d.frame.Snapshots[d.trial]
			return d.axisItems(len(m.Data.Features), func(i int) string { return m.Feature(m.Data, i) }, &d.options.Slice.Axes, axis, d.fit)
		}).quiet()
		s.tools.Add(s.axes[axis])
	}
	s.letters = []*button{
		d.button(i18n.T("A noisy letter"), i18n.T("Test one of the letters with three pixels changed"), s.other.noisyLetter),
		d.button(i18n.T("Blank"), i18n.T("Draw a letter of your own"), s.other.blankLetter),
		d.button(i18n.T("Learn it too"), i18n.T("Add your letter to the class chosen above"), s.other.keepLetter),
	}
	for _, b := range s.letters {
		s.tools.Add(b)
	}
	s.content = container.New(arranged(func(objects []fyne.CanvasObject, size fyne.Size) {
		tools := min(heightOf(s.tools), 30*d.style.zoom)
		stack(size.Width, objects, max(size.Height-tools*1.1, 0), tools)
	}), container.NewStack(s.plane.content, s.other), s.tools)
	return s
}

func (s *stage) show(f *player.Frame) {
	d, m := s.desk, f.Snapshots[s.desk.trial]
	if s.data != m.Data {
		s.data, s.areLetters = m.Data, dataset.AreLetters(m.Data)
	}
	name := views.ByID(views.Inputs).Title(d.scene(f))
	other, sliced := d.otherView && name != "", len(m.Data.Features) > 2
	s.toOther.setText(name)
	s.toPlane.setChosen(!other)
	s.toOther.setChosen(other)
	reveal(s.toPlane, name != "")
	reveal(s.toOther, name != "")
	for axis, arrow := range []string{"→ ", "↑ "} {
		if reveal(s.axes[axis], sliced && !other); sliced {
			s.axes[axis].setText(arrow + brief(m.Feature(m.Data, d.options.Slice.Axes[axis]), 20) + " ▾")
		}
	}
	for _, b := range s.letters {
		reveal(b, other && s.areLetters)
	}
	if reveal(s.tools, name != "" || sliced) {
		relayout(s.content)
	}
	relayout(s.tools)
	reveal(s.plane.content, !other)
	if reveal(s.other, other); other {
		s.other.show(m)
	} else {
		s.plane.show(f)
	}
}
