package plotarea

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

// inputs shows the points as letters, in the hidden space, or lifted into three dimensions.
type inputs struct {
	widgets.Picture
	kit     *widgets.Kit
	actions Actions

	state *workspace.State // nil until it is first shown
	cache views.Cache
}

func newInputs(kit *widgets.Kit, actions Actions) *inputs {
	v := &inputs{kit: kit, actions: actions}
	v.Extend(kit, v)
	v.OnPaint = actions.Painted
	return v
}

func (v *inputs) show(state *workspace.State) {
	last := v.state
	v.state = state
	if last != nil && sameInputs(last, state) {
		return
	}
	scene := state.Scene()
	scene.Cache = &v.cache
	v.Set(views.ByID(views.Inputs).Picture(scene))
}

func sameInputs(a, b *workspace.State) bool {
	sameAngles := a.Options.Turn == b.Options.Turn && a.Options.Tilt == b.Options.Tilt
	return a.Snapshot() == b.Snapshot() && sameAngles && slices.Equal(a.Options.Letter, b.Options.Letter)
}

// Dragged implements fyne.Draggable: it turns the three dimensions.
func (v *inputs) Dragged(event *fyne.DragEvent) {
	const pixelsPerRadian = 150
	turn := -float64(event.Dragged.DX) / pixelsPerRadian
	tilt := float64(event.Dragged.DY) / pixelsPerRadian
	v.kit.Update(func() { v.actions.View.Rotate(turn, tilt) })
}

// DragEnd implements fyne.Draggable.
func (v *inputs) DragEnd() {}

// MouseDown implements desktop.Mouseable: it changes a letter's pixel, or with the eraser removes the letter.
func (v *inputs) MouseDown(event *desktop.MouseEvent) {
	letters, isLetters := v.Shown().(plotting.Letters)
	if !isLetters || v.state.Frame.Doc.Data != v.state.Document.Data {
		return
	}
	for _, tile := range letters.Tiles(v.Extent()) {
		if pixel := tile.PixelAt(v.PointAt(event.Position)); pixel >= 0 {
			v.kit.Press(func() { v.click(tile.Row, pixel) })
		}
	}
}

// MouseUp implements desktop.Mouseable.
func (v *inputs) MouseUp(*desktop.MouseEvent) {}

func (v *inputs) click(row, pixel int) {
	switch {
	case row == plotting.OwnLetter:
		v.actions.View.ToggleOwnPixel(pixel)
	case v.state.Tool == workspace.Eraser:
		v.actions.Editor.RemovePoint(row)
	default:
		v.actions.Editor.TogglePixel(row, pixel)
	}
}
