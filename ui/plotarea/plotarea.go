// Package plotarea is the left of the window: the plane, or the picture of the inputs that some learners have.
package plotarea

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

// Editor is the edits that the pointer can make.
type Editor interface {
	AddClickedPoint(point []float64, otherClass bool) error
	RemovePoint(row int)
	SetPointClass(row, class int)
	BeginDrag()
	DragPoint(row int, to []float64)
	DragLine(line model.Line) error
	TogglePixel(row, pixel int)
	AddOwnLetter()
}

// View is what the pointer and the buttons can change about the pictures.
type View interface {
	Hover(row int, at []float64)
	SetLimits(limits plotting.Limits)
	Fit()
	SetFeatureAxis(axis, feature int)
	PreferInputs(prefer bool)
	Rotate(turn, tilt float64)
	ToggleOwnPixel(pixel int)
	BlankLetter()
	NoisyLetter()
}

// Actions are all that the plot area can do.
type Actions struct {
	Editor          Editor
	View            View
	TypeCoordinates func(row int) // opens the list of points at one of them
	Painted         func()        // is called after each new image
}

// PlotArea has a row of tools only for learners and data that need them, so that the first screen has none.
type PlotArea struct {
	Content *fyne.Container

	state         *workspace.State
	plane         *plane
	inputs        *inputs
	tools         *fyne.Container
	toPlane       *widgets.Button
	toInputs      *widgets.Button
	axes          [2]*widgets.Button
	letterButtons []*widgets.Button
}

// New makes the plot area.
func New(kit *widgets.Kit, actions Actions) *PlotArea {
	a := &PlotArea{plane: newPlane(kit, actions), inputs: newInputs(kit, actions)}
	view := actions.View
	a.toPlane = kit.Button(i18n.T("Plane"), i18n.T("The points as they were given"), func() {
		view.PreferInputs(false)
	})
	a.toInputs = kit.Button("", i18n.T("The points as the learning unit sees them"), func() {
		view.PreferInputs(true)
	})
	a.tools = container.NewHBox(widgets.Gap(0), a.toPlane, a.toInputs)
	for axis := range a.axes {
		a.axes[axis] = a.axisButton(kit, view, axis)
		a.tools.Add(a.axes[axis])
	}
	a.letterButtons = letterButtons(kit, actions)
	for _, button := range a.letterButtons {
		a.tools.Add(button)
	}
	layout := func(objects []fyne.CanvasObject, size fyne.Size) {
		tools := min(widgets.HeightOf(a.tools), kit.Scaled(30))
		widgets.PlaceRows(objects, size.Width, max(size.Height-tools*1.1, 0), tools)
	}
	a.Content = container.New(widgets.LayoutFunc(layout), container.NewStack(a.plane.content, a.inputs), a.tools)
	return a
}

func (a *PlotArea) axisButton(kit *widgets.Kit, view View, axis int) *widgets.Button {
	return kit.MenuButton(i18n.T("Which feature lies along this axis"), func() []*fyne.MenuItem {
		count := len(a.state.Snapshot().Data.Features)
		choose := func(feature int) { view.SetFeatureAxis(axis, feature) }
		return kit.AxisItems(count, a.state.Options.Slice.Axes[axis], a.featureName, choose)
	}).Flat()
}

func (a *PlotArea) featureName(feature int) string {
	snapshot := a.state.Snapshot()
	return snapshot.Feature(snapshot.Data, feature)
}

func letterButtons(kit *widgets.Kit, actions Actions) []*widgets.Button {
	view := actions.View
	return []*widgets.Button{
		kit.Button(i18n.T("A noisy letter"), i18n.T("Test one of the letters with three pixels changed"),
			view.NoisyLetter),
		kit.Button(i18n.T("Blank"), i18n.T("Draw a letter of your own"), view.BlankLetter),
		kit.Button(i18n.T("Learn it too"), i18n.T("Add your letter to the class chosen above"),
			actions.Editor.AddOwnLetter),
	}
}

// Show shows a state.
func (a *PlotArea) Show(state *workspace.State) {
	a.state = state
	showsInputs := state.MainView() == views.Inputs
	a.showTools(showsInputs)
	widgets.SetVisible(a.plane.content, !showsInputs)
	widgets.SetVisible(a.inputs, showsInputs)
	if showsInputs {
		a.inputs.show(state)
	} else {
		a.plane.show(state)
	}
}

func (a *PlotArea) showTools(showsInputs bool) {
	inputsTitle := views.ByID(views.Inputs).Title(a.state.Scene())
	hasInputs := inputsTitle != ""
	isSlice := len(a.state.Snapshot().Data.Features) > 2
	a.toInputs.SetText(inputsTitle)
	a.toPlane.SetHighlighted(!showsInputs)
	a.toInputs.SetHighlighted(showsInputs)
	widgets.SetVisible(a.toPlane, hasInputs)
	widgets.SetVisible(a.toInputs, hasInputs)
	for axis, arrow := range []string{"→ ", "↑ "} {
		widgets.SetVisible(a.axes[axis], isSlice && !showsInputs)
		if isSlice {
			name := a.featureName(a.state.Options.Slice.Axes[axis])
			a.axes[axis].SetText(arrow + widgets.Shorten(name, 20) + " ▾")
		}
	}
	for _, button := range a.letterButtons {
		widgets.SetVisible(button, showsInputs && a.state.AreLetters)
	}
	if needed := hasInputs || isSlice; needed != a.tools.Visible() {
		widgets.SetVisible(a.tools, needed)
		widgets.Relayout(a.Content)
	}
	widgets.Relayout(a.tools)
}
