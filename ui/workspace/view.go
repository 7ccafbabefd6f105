package workspace

import (
	"math/rand/v2"
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/player"
)

// View changes what is on show and how. None of that is an edit, so Undo leaves it alone.
type View struct {
	playback *Playback
	state    ViewState
	data     *model.Data // which state.AreLetters is about
}

func newView(playback *Playback) *View {
	v := &View{playback: playback}
	v.state = ViewState{
		Options:     views.FirstOptions(playback.frame.Doc.Data, nil),
		Tab:         firstTab(),
		ShowWorking: true,
		Snap:        true,
	}
	v.follow(playback.frame)
	return v
}

func (v *View) snapshot() *explain.Snapshot { return v.playback.frame.Snapshots[v.state.Trial] }

// follow keeps the view fit for a new frame.
func (v *View) follow(frame *player.Frame) {
	v.SetTrial(v.state.Trial)
	if v.data != frame.Doc.Data {
		v.data = frame.Doc.Data
		v.state.AreLetters = dataset.AreLetters(v.data)
	}
}

// reset shows other points as they were saved, or all of them if saved is nil.
func (v *View) reset(data *model.Data, saved *lab.View) {
	first := views.FirstOptions(data, saved)
	options := &v.state.Options
	options.Slice = first.Slice
	options.Limits = first.Limits
	options.Letter = dataset.BlankLetter()
	copy(options.Letter, first.Letter)
	if saved != nil {
		options.Turn, options.Tilt = first.Turn, first.Tilt
	}
	v.SetTool(1)
	v.Hover(NoRow, nil)
	v.PreferInputs(views.OpensOnInputs(data, saved))
}

// toSave is the part of the view that goes into a lab file.
func (v *View) toSave() *lab.View {
	options := v.state.Options
	saved := &lab.View{
		X:      options.Limits.X,
		Y:      options.Limits.Y,
		Width:  options.Limits.Width,
		Height: options.Limits.Height,
		Equal:  options.Limits.Equal,
		Axes:   options.Slice.Axes,
		Inputs: v.state.showsInputs(v.playback.frame),
		Turn:   options.Turn,
		Tilt:   options.Tilt,
	}
	if v.state.AreLetters && slices.Contains(options.Letter, 1) {
		saved.Letter = options.Letter
	}
	return saved
}

// OpenPage fills the sidebar with a page.
func (v *View) OpenPage(page Page) { v.state.Page = page }

// TogglePage opens a page, or closes it if it is open.
func (v *View) TogglePage(page Page) {
	if v.state.Page == page {
		page = StepsPage
	}
	v.OpenPage(page)
}

// OpenTab goes to the page of steps, and there to a view's tab.
func (v *View) OpenTab(id views.ID) {
	v.state.Page = StepsPage
	v.state.Tab = id
}

// SetTrial chooses which of two learners is on show.
func (v *View) SetTrial(trial int) { v.state.Trial = min(trial, len(v.playback.frame.Snapshots)-1) }

// SetPresenting begins or ends Present.
func (v *View) SetPresenting(presenting bool) { v.state.Presenting = presenting }

// ToggleWorking hides the working, so that a tab has all the room, or shows it again.
func (v *View) ToggleWorking() { v.state.ShowWorking = !v.state.ShowWorking }

// ToggleAllColumns has the table keep, or drop, the columns that the working repeats.
func (v *View) ToggleAllColumns() { v.state.AllColumns = !v.state.AllColumns }

// ToggleSnap has points snap to the grid, or not.
func (v *View) ToggleSnap() { v.state.Snap = !v.state.Snap }

// SetTool chooses what a click in the plane does.
func (v *View) SetTool(tool Tool) { v.state.Tool = tool }

func (v *View) limitTool(classes int) { v.state.Tool = min(v.state.Tool, Tool(classes-1)) }

// Hover says which point is under the pointer, and where that is. Outside the plane they are NoRow and nil.
func (v *View) Hover(row int, at []float64) {
	v.state.HoveredRow = row
	v.state.Pointer = at
}

// PreferInputs shows the picture of the inputs in place of the plane, if the learner has one.
func (v *View) PreferInputs(prefer bool) { v.state.prefersInputs = prefer }

// SetLimits pans or zooms the plane.
func (v *View) SetLimits(limits plotting.Limits) { v.state.Options.Limits = limits }

// Zoom zooms in on the middle of the plane, or out for a factor under 1.
func (v *View) Zoom(factor float64) {
	limits := v.state.Options.Limits
	v.SetLimits(limits.Zoom(factor, limits.X, limits.Y))
}

// Fit shows all the points.
func (v *View) Fit() { v.SetLimits(views.Fit(v.data, v.state.Options.Slice.Axes)) }

func (v *View) include(point []float64) {
	options := v.state.Options
	v.SetLimits(options.Limits.Including(options.Slice.Project(point)))
}

// SetFeatureAxis lays a feature along one of the plane's two axes.
func (v *View) SetFeatureAxis(axis, feature int) {
	slice := &v.state.Options.Slice
	slice.Axes = withAxis(slice.Axes, axis, feature)
	v.Fit()
}

// SetWeightAxis lays a weight along one of the two axes of weight space.
func (v *View) SetWeightAxis(axis, weight int) {
	_, shown := v.state.scene(v.playback.frame).WeightsShown()
	v.state.Options.WeightAxes = withAxis(shown, axis, weight)
}

// withAxis swaps the axes if the other has that index already.
func withAxis(axes [2]int, axis, index int) [2]int {
	if other := 1 - axis; axes[other] == index {
		axes[other] = axes[axis]
	}
	axes[axis] = index
	return axes
}

// SetUnit chooses whose weights are shown.
func (v *View) SetUnit(unit int) { v.state.Options.Unit = unit }

// Rotate turns and tilts the three dimensions by two angles, in radians.
func (v *View) Rotate(turn, tilt float64) {
	const lowestTilt, highestTilt = -1.8, 1.25
	options := &v.state.Options
	options.Turn += turn
	options.Tilt = max(lowestTilt, min(options.Tilt+tilt, highestTilt))
}

// ToggleOwnPixel changes one pixel of the user's own letter.
func (v *View) ToggleOwnPixel(pixel int) {
	v.state.Options.Letter = dataset.Toggle(v.state.Options.Letter, pixel)
}

// BlankLetter wipes the user's own letter.
func (v *View) BlankLetter() { v.state.Options.Letter = dataset.BlankLetter() }

// NoisyLetter makes it one of the letters to learn, with three pixels changed.
func (v *View) NoisyLetter() {
	if rows := v.data.Rows(); rows > 0 {
		v.state.Options.Letter = v.data.Row(rand.IntN(rows))
	}
	for _, pixel := range rand.Perm(len(v.state.Options.Letter))[:3] {
		v.ToggleOwnPixel(pixel)
	}
}
