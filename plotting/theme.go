package plotting

import (
	"image/color"
	"slices"

	"perceptron-lab/model"
)

// Theme is a set of colours.
type Theme struct {
	Paper, Ink, Faint, Rule color.RGBA
	Accent, Second, Good    color.RGBA // Second is for the learner being compared
	Alarm                   color.RGBA
	Halo, HaloEdge, Marked  color.RGBA // the point being presented, and its row in a table
	Classes                 []color.RGBA
	NoGrid                  bool
	tint                    float64 // how much of a class's colour its region has
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

// Light and Dark take their class colours from Okabe and Ito's set for colour-blind readers.
var (
	Light = &Theme{
		Paper: rgb(0xffffff), Ink: rgb(0x1c2230), Faint: rgb(0x535d6e), Rule: rgb(0xd5dae2),
		Accent: rgb(0x1f5fbf), Second: rgb(0x8a3ab9), Good: rgb(0x00795a), Alarm: rgb(0xb3261e),
		Halo: rgb(0xffdf80), HaloEdge: rgb(0xb58600), Marked: rgb(0xfff2c8), tint: 0.13,
		Classes: []color.RGBA{rgb(0xd55e00), rgb(0x0072b2), rgb(0x009e73), rgb(0xcc79a7), rgb(0xb8a000), rgb(0x56b4e9)},
	}
	Dark = &Theme{
		Paper: rgb(0x161a22), Ink: rgb(0xeceff4), Faint: rgb(0xa6afbe), Rule: rgb(0x3a4251),
		Accent: rgb(0x78adff), Second: rgb(0xd9a0ff), Good: rgb(0x4fd6a8), Alarm: rgb(0xff9a90),
		Halo: rgb(0x6b5610), HaloEdge: rgb(0xffd24d), Marked: rgb(0x463c16), tint: 0.17,
		Classes: []color.RGBA{rgb(0xf58536), rgb(0x56b4e9), rgb(0x2fcf9f), rgb(0xe89cc6), rgb(0xf0e442), rgb(0x8f9cff)},
	}
)

// Class is a class's colour.
func (l *Theme) Class(class int) color.RGBA { return l.Classes[class%len(l.Classes)] }

// region is the background where the network gives this class.
func (l *Theme) region(class int) color.RGBA {
	if class == model.NoClass {
		return l.Paper
	}
	return mix(l.Paper, l.Class(class), l.tint)
}

func mix(a, b color.RGBA, share float64) color.RGBA {
	between := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.RGBA{between(a.R, b.R), between(a.G, b.G), between(a.B, b.B), 255}
}

// withAlpha is a colour that lets what is under it show.
func withAlpha(c color.RGBA, opacity float64) color.Color {
	return color.NRGBA{c.R, c.G, c.B, uint8(255 * opacity)}
}

// Bar is the background of the controls above and below the pictures.
func (l *Theme) Bar() color.RGBA { return l.Shade(0.035) }

// Shade is the paper with a share of ink in it.
func (l *Theme) Shade(share float64) color.RGBA { return mix(l.Paper, l.Ink, share) }

// Palette is the colours of a picture of so many classes, and a few between them for smooth edges.
func (l *Theme) Palette(classes int) (palette color.Palette) {
	grounds, inks := []color.RGBA{l.Paper}, []color.RGBA{l.Ink, l.Faint}
	for class := range min(classes, len(l.Classes)) {
		grounds, inks = append(grounds, l.region(class)), append(inks, l.Class(class))
	}
	add := func(c color.RGBA) {
		if !slices.Contains(palette, color.Color(c)) {
			palette = append(palette, c)
		}
	}
	accents := []color.RGBA{l.Second, l.Good, l.Alarm, l.Accent, l.HaloEdge}
	for _, c := range slices.Concat(grounds, inks, accents, []color.RGBA{l.Halo, l.Marked, l.Rule, l.Shade(0.2)}) {
		add(c)
	}
	add(l.Shade(0.4))
	add(l.Shade(0.1))
	add(mix(l.Paper, l.Alarm, 0.65)) // the lines that repeat
	return palette
}
