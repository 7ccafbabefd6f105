package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// LayoutFunc is a layout made of one function, which asks for next to no room of its own.
type LayoutFunc func(objects []fyne.CanvasObject, size fyne.Size)

// Layout implements fyne.Layout.
func (f LayoutFunc) Layout(objects []fyne.CanvasObject, size fyne.Size) { f(objects, size) }

// MinSize implements fyne.Layout.
func (LayoutFunc) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(40, 20) }

// Relayout arranges a container again without refreshing all that is in it.
func Relayout(c *fyne.Container) { c.Layout.Layout(c.Objects, c.Size()) }

// HeightOf is the least height of an object, or 0 if it is hidden.
func HeightOf(object fyne.CanvasObject) float32 {
	if !object.Visible() {
		return 0
	}
	return object.MinSize().Height
}

// PlaceRows puts objects one under the other, with the given heights.
func PlaceRows(objects []fyne.CanvasObject, width float32, heights ...float32) {
	var top float32
	for i, object := range objects {
		bottom := top + heights[i]
		object.Move(fyne.NewPos(0, round(top)))
		object.Resize(fyne.NewSize(width, round(bottom)-round(top)))
		top = bottom
	}
}

// PlaceWrapped puts objects side by side in as many rows as they need, and gives the height of them all.
func PlaceWrapped(objects []fyne.CanvasObject, width float32) (height float32) {
	const margin, space = 12, 6
	at := fyne.NewPos(margin, 0)
	for _, object := range objects {
		size := object.MinSize()
		if at.X > margin && at.X+size.Width > width-space {
			at = fyne.NewPos(margin, height)
		}
		object.Move(at)
		object.Resize(size)
		at.X += size.Width + space
		height = max(height, at.Y+size.Height+space)
	}
	return height
}

// round is the nearest whole number to a length that is not negative.
func round(length float32) float32 { return float32(int(length + 0.5)) }

// Padded gives an object the same margin on every side.
func Padded(margin float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(margin, margin, margin, margin), object)
}

// Gap is a fixed space between groups of controls.
func Gap(width float32) fyne.CanvasObject {
	space := canvas.NewRectangle(nil)
	space.SetMinSize(fyne.NewSize(width, 0))
	return space
}

// MinWidth keeps a control from changing width with its text.
func (k *Kit) MinWidth(width float32, object fyne.CanvasObject) fyne.CanvasObject {
	return container.NewStack(Gap(k.Scaled(width)), object)
}
