package ui

import (
	"fyne.io/fyne/v2"
)

// togglePresent fills the screen with the plane, the working and the verdict, or gives the controls back.
func (d *desk) togglePresent() {
	s := savedStyle(d.app)
	if d.presenting = !d.presenting; d.presenting {
		d.windowed = d.window.Canvas().Size()
		s.zoom = d.presentZoom(d.windowed)
	}
	d.window.SetFullScreen(d.presenting)
	d.applyStyle(s)
	if d.build(); !d.presenting {
		d.window.Resize(d.windowed)
	}
}

// presentZoom makes type of the same size on the wall, however many pixels the projector has.
func (d *desk) presentZoom(screen fyne.Size) float32 {
	return usable(1.3*min(screen.Width/1280, screen.Height/720) + d.enlarged)
}
