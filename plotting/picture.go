// Package plotting draws. A picture is a struct of plain values that draws itself on any gonum/plot canvas,
// so the window and the exported figures share one description. It knows nothing of how a network learns:
// package views fills in the values, and the plane asks a Classifier for the rest.
package plotting

import "gonum.org/v1/plot/vg/draw"

// Picture is anything that can be drawn. It may assume a background of the theme's Paper.
type Picture interface {
	Draw(c draw.Canvas, theme *Theme)
}
