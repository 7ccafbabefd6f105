package plotting

import (
	"image/color"
	"slices"
)

// Theme is a set of colours.
type Theme struct {
	Paper, Ink, Faint, Rule color.RGBA
	Accent, Second, Good    color.RGBA // Second is for the learner being compared
	Alarm                   color.RGBA
	Halo, HaloEdge, Marked  color.RGBA // the point being presented, and its row in a table
	Classes                 []color.RGBA
	NoGrid                  bool
	tintShare               float64 // how much of a class's colour its region has
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

// Light and Dark take their class colours from Okabe and Ito's set for colour-blind readers.
var (
	Light = &Theme{
		Paper: rgb(0xffffff), Ink: rgb(0x1c2230), Faint: rgb(0x535d6e), Rule: rgb(0xd5dae2),
		Accent: rgb(0x1f5fbf), Second: rgb(0x8a3ab9), Good: rgb(0x00795a), Alarm: rgb(0xb3261e),
		Halo: rgb(0xffdf80), HaloEdge: rgb(0xb58600), Marked: rgb(0xfff2c8),
		Classes: []color.RGBA{
			rgb(0xd55e00), rgb(0x0072b2), rgb(0x009e73), rgb(0xcc79a7), rgb(0xb8a000), rgb(0x56b4e9),
		},
		tintShare: 0.13,
	}
	Dark = &Theme{
		Paper: rgb(0x161a22), Ink: rgb(0xeceff4), Faint: rgb(0xa6afbe), Rule: rgb(0x3a4251),
		Accent: rgb(0x78adff), Second: rgb(0xd9a0ff), Good: rgb(0x4fd6a8), Alarm: rgb(0xff9a90),
		Halo: rgb(0x6b5610), HaloEdge: rgb(0xffd24d), Marked: rgb(0x463c16),
		Classes: []color.RGBA{
			rgb(0xf58536), rgb(0x56b4e9), rgb(0x2fcf9f), rgb(0xe89cc6), rgb(0xf0e442), rgb(0x8f9cff),
		},
		tintShare: 0.17,
	}
)

// Class is a class's colour.
func (t *Theme) Class(class int) color.RGBA { return t.Classes[class%len(t.Classes)] }

// Tint is the background where a classifier gives this class, which may be NoClass.
func (t *Theme) Tint(class int) color.RGBA {
	if class == NoClass {
		return t.Paper
	}
	return mix(t.Paper, t.Class(class), t.tintShare)
}

// learnerColour is for the line and the curves of the first or second learner.
func (t *Theme) learnerColour(i int) color.RGBA { return []color.RGBA{t.Ink, t.Second}[i] }

// Bar is the background of the controls above and below the pictures.
func (t *Theme) Bar() color.RGBA { return t.Shade(0.035) }

// Shade is the paper with a share of ink in it.
func (t *Theme) Shade(share float64) color.RGBA { return mix(t.Paper, t.Ink, share) }

// mix is a with a share of b in it.
func mix(a, b color.RGBA, share float64) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.RGBA{R: channel(a.R, b.R), G: channel(a.G, b.G), B: channel(a.B, b.B), A: 255}
}

// withAlpha is a colour that lets what is under it show.
func withAlpha(c color.RGBA, opacity float64) color.Color {
	return color.NRGBA{R: c.R, G: c.G, B: c.B, A: uint8(255 * opacity)}
}

// Palette is the colours of a picture of so many classes, and a few between them for smooth edges.
func (t *Theme) Palette(classes int) color.Palette {
	backgrounds := []color.RGBA{t.Paper}
	inks := []color.RGBA{t.Ink, t.Faint}
	for class := range min(classes, len(t.Classes)) {
		backgrounds = append(backgrounds, t.Tint(class))
		inks = append(inks, t.Class(class))
	}
	accents := []color.RGBA{t.Second, t.Good, t.Alarm, t.Accent, t.HaloEdge, t.Halo, t.Marked, t.Rule}
	repeatingLines := mix(t.Paper, t.Alarm, 0.65)
	shades := []color.RGBA{t.Shade(0.2), t.Shade(0.4), t.Shade(0.1), repeatingLines}

	var palette color.Palette
	for _, c := range slices.Concat(backgrounds, inks, accents, shades) {
		if !slices.Contains(palette, color.Color(c)) {
			palette = append(palette, c)
		}
	}
	return palette
}
