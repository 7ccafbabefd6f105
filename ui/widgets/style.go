package widgets

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"perceptron-lab/assets"
	"perceptron-lab/plotting"
)

// Style is the window's fyne.Theme. It takes its colours from the pictures' theme, so that the two agree.
type Style struct {
	Theme *plotting.Theme
	Zoom  float32 // of all text and lines
}

// NearestZoom is the nearest text size that the window offers.
func NearestZoom(zoom float32) float32 { return max(0.8, min(round(10*zoom)/10, 3)) }

var (
	regularFont = fyne.NewStaticResource("LabSans-Regular.ttf", assets.Regular)
	boldFont    = fyne.NewStaticResource("LabSans-Bold.ttf", assets.Bold)
)

// Font implements fyne.Theme.
func (Style) Font(text fyne.TextStyle) fyne.Resource {
	if text.Bold {
		return boldFont
	}
	return regularFont
}

// Icon implements fyne.Theme.
func (Style) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements fyne.Theme.
func (s Style) Size(name fyne.ThemeSizeName) float32 {
	size := theme.DefaultTheme().Size(name)
	switch name {
	case theme.SizeNameInnerPadding:
		size = 7.5
	case theme.SizeNameInlineIcon:
		size = 18
	case theme.SizeNameScrollBarSmall:
		size = 5
	}
	return size * s.Zoom
}

// Color implements fyne.Theme.
func (s Style) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	switch name {
	case theme.ColorNameBackground, theme.ColorNameMenuBackground, theme.ColorNameOverlayBackground,
		theme.ColorNameInputBackground, theme.ColorNameForegroundOnPrimary:
		return s.Theme.Paper
	case theme.ColorNameForeground:
		// For a menu's shortcuts Fyne takes the low byte of 95% of this alpha, which at 0xff all but hides them.
		ink := s.Theme.Ink
		ink.A = 0xf4
		return ink
	case theme.ColorNamePrimary, theme.ColorNameHyperlink:
		return s.Theme.Accent
	case theme.ColorNameButton:
		return s.Theme.Shade(0.11)
	case theme.ColorNameDisabledButton:
		return s.Theme.Shade(0.07)
	case theme.ColorNameDisabled, theme.ColorNamePlaceHolder:
		return s.Theme.Shade(0.5)
	case theme.ColorNameShadow:
		return color.NRGBA{A: 0x2c}
	case theme.ColorNameSeparator:
		return s.Theme.Rule
	case theme.ColorNameInputBorder:
		return s.Theme.Shade(0.3)
	}
	if s.Theme == plotting.Dark {
		return theme.DefaultTheme().Color(name, theme.VariantDark)
	}
	return theme.DefaultTheme().Color(name, theme.VariantLight)
}

// MarkerIcon is the marker of a class's points.
func (s Style) MarkerIcon(class int) fyne.Resource {
	var file bytes.Buffer
	_ = png.Encode(&file, plotting.MarkerImage(class, s.Theme)) // writing to memory cannot fail

	name := fmt.Sprint("marker", class, s.Theme.Class(class), ".png") // Fyne caches an icon by its name
	return fyne.NewStaticResource(name, file.Bytes())
}

type sliderStyle struct{ Style }

// Color implements fyne.Theme.
func (s sliderStyle) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	switch name {
	case theme.ColorNameInputBackground:
		return s.Theme.Shade(0.2)
	case theme.ColorNameForeground:
		return s.Theme.Accent
	}
	return s.Style.Color(name, variant)
}
