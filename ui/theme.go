package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"perceptron-lab/assets"
	"perceptron-lab/plotting"
)

// style is the window's theme. It takes its colours from the pictures', so that the two agree.
type style struct {
	look *plotting.Theme
	zoom float32 // of all text and lines
}

const darkPreference, zoomPreference = "dark", "text-size"

// usable is the nearest text size that the window offers.
func usable(zoom float32) float32 { return max(0.8, min(whole(10*zoom)/10, 3)) }

func savedStyle(app fyne.App) style {
	s := style{plotting.Light, usable(float32(app.Preferences().FloatWithFallback(zoomPreference, 1)))}
	if app.Preferences().Bool(darkPreference) { // light is the better one on a projector
		s.look = plotting.Dark
	}
	return s
}

// resizeText makes all text and lines larger or smaller. What is chosen while presenting is not kept.
func (d *desk) resizeText(by float32) {
	s := d.style
	if d.presenting {
		screen := d.window.Canvas().Size()
		if usable(s.zoom+by) != s.zoom {
			d.enlarged += by
		}
		s.zoom = d.presentZoom(screen)
	} else {
		s.zoom = usable(s.zoom + by)
		d.app.Preferences().SetFloat(zoomPreference, float64(s.zoom))
	}
	if s != d.style {
		d.applyStyle(s)
		d.build()
	}
}

func (d *desk) applyStyle(s style) {
	d.style = s
	d.app.Settings().SetTheme(s)
}

func (d *desk) toggleDark() {
	s := d.style
	if s.look = plotting.Dark; d.style.look == plotting.Dark {
		s.look = plotting.Light
	}
	d.app.Preferences().SetBool(darkPreference, s.look == plotting.Dark)
	d.applyStyle(s)
	d.build()
}

var (
	regularFont = fyne.NewStaticResource("LabSans-Regular.ttf", assets.Regular)
	boldFont    = fyne.NewStaticResource("LabSans-Bold.ttf", assets.Bold)
)

// Font implements fyne.Theme.
func (style) Font(s fyne.TextStyle) fyne.Resource {
	if s.Bold {
		return boldFont
	}
	return regularFont
}

// Icon implements fyne.Theme.
func (style) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements fyne.Theme.
func (s style) Size(name fyne.ThemeSizeName) float32 {
	size := theme.DefaultTheme().Size(name)
	switch name {
	case theme.SizeNameInnerPadding:
		size = 7.5
	case theme.SizeNameInlineIcon:
		size = 18
	case theme.SizeNameScrollBarSmall:
		size = 5
	}
	return size * s.zoom
}

// Color implements fyne.Theme.
func (s style) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	look := s.look
	switch name {
	case theme.ColorNameBackground, theme.ColorNameMenuBackground, theme.ColorNameOverlayBackground,
		theme.ColorNameInputBackground, theme.ColorNameForegroundOnPrimary:
		return look.Paper
	case theme.ColorNameForeground:
		// Fyne takes only the low byte of 95% of this alpha for a menu's shortcuts, which at 0xff all but hides them.
		return color.RGBA{look.Ink.R, look.Ink.G, look.Ink.B, 0xf4}
	case theme.ColorNamePrimary, theme.ColorNameHyperlink:
		return look.Accent
	case theme.ColorNameButton:
		return look.Shade(0.11)
	case theme.ColorNameDisabledButton:
		return look.Shade(0.07)
	case theme.ColorNameDisabled, theme.ColorNamePlaceHolder:
		return look.Shade(0.5)
	case theme.ColorNameShadow:
		return color.NRGBA{A: 0x2c}
	case theme.ColorNameSeparator:
		return look.Rule
	case theme.ColorNameInputBorder:
		return look.Shade(0.3)
	}
	if look == plotting.Dark {
		return theme.DefaultTheme().Color(name, theme.VariantDark)
	}
	return theme.DefaultTheme().Color(name, theme.VariantLight)
}

// sliderStyle gives a slider a track that shows on a bar, and the accent for the part gone by.
type sliderStyle struct{ style }

// Color implements fyne.Theme.
func (s sliderStyle) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	switch name {
	case theme.ColorNameInputBackground:
		return s.look.Shade(0.2)
	case theme.ColorNameForeground:
		return s.look.Accent
	}
	return s.style.Color(name, variant)
}
