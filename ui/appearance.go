package ui

import (
	"fyne.io/fyne/v2"

	"perceptron-lab/plotting"
	"perceptron-lab/ui/widgets"
)

// textStep is how much + and − change the text size.
const textStep = 0.1

// appearance chooses the window's theme and text size, and whether it fills the screen.
type appearance struct {
	settings    fyne.Settings
	window      fyne.Window
	preferences preferences
	style       widgets.Style

	presenting bool
	sizeBefore fyne.Size // presenting
	extraZoom  float32   // chosen by the presenter, beyond what suits the screen
}

func newAppearance(settings fyne.Settings, window fyne.Window, preferences preferences) *appearance {
	a := &appearance{settings: settings, window: window, preferences: preferences}
	a.apply(preferences.style())
	return a
}

func (a *appearance) apply(style widgets.Style) {
	if style != a.style {
		a.style = style
		a.settings.SetTheme(style)
	}
}

func (a *appearance) setZoom(zoom float32) {
	a.apply(widgets.Style{Theme: a.style.Theme, Zoom: widgets.NearestZoom(zoom)})
}

func (a *appearance) isDark() bool { return a.style.Theme == plotting.Dark }

func (a *appearance) toggleDark() {
	a.preferences.setDark(!a.isDark())
	a.apply(widgets.Style{Theme: a.preferences.style().Theme, Zoom: a.style.Zoom})
}

func (a *appearance) largerText() { a.resizeText(textStep) }

func (a *appearance) smallerText() { a.resizeText(-textStep) }

// resizeText changes all text and lines. What is chosen while presenting is not saved.
func (a *appearance) resizeText(by float32) {
	if !a.presenting {
		a.setZoom(a.style.Zoom + by)
		a.preferences.setZoom(a.style.Zoom)
		return
	}
	if atLimit := widgets.NearestZoom(a.style.Zoom+by) == a.style.Zoom; !atLimit {
		a.extraZoom += by
	}
	a.fitScreen()
}

// fitScreen makes Present's type the same size on the wall, however many pixels the projector has.
func (a *appearance) fitScreen() {
	if a.presenting {
		screen := a.window.Canvas().Size()
		a.setZoom(1.3*min(screen.Width/1280, screen.Height/720) + a.extraZoom)
	}
}

func (a *appearance) beginPresenting() {
	a.presenting = true
	a.sizeBefore = a.window.Canvas().Size()
	a.window.SetFullScreen(true)
	a.fitScreen()
}

// endPresenting calls rebuild before it gives the window its size back, as the larger panels might not fit that.
func (a *appearance) endPresenting(rebuild func()) {
	a.presenting = false
	a.window.SetFullScreen(false)
	a.apply(a.preferences.style())
	rebuild()
	a.window.Resize(a.sizeBefore)
}
