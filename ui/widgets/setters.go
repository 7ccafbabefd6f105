package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Panels are shown with every frame, and Fyne's own setters repaint
// the whole window even if nothing has changed. These look first.

// SetEnabled enables or disables a control.
func SetEnabled(control fyne.Disableable, enabled bool) {
	if enabled && control.Disabled() {
		control.Enable()
	} else if !enabled && !control.Disabled() {
		control.Disable()
	}
}

// SetVisible shows or hides an object.
func SetVisible(object fyne.CanvasObject, visible bool) {
	if visible && !object.Visible() {
		object.Show()
	} else if !visible && object.Visible() {
		object.Hide()
	}
}

// SetLabel sets a label's text.
func SetLabel(label *widget.Label, text string) {
	if label.Text != text {
		label.SetText(text)
	}
}

// SetFill sets a rectangle's colour.
func SetFill(rectangle *canvas.Rectangle, fill color.RGBA) {
	if rectangle.FillColor != fill {
		rectangle.FillColor = fill
		rectangle.Refresh()
	}
}
