// Package plotting draws. A picture is a plain value that draws itself on any
// gonum/plot canvas, so the window and the exported figures share one description.
package plotting

import "gonum.org/v1/plot/vg/draw"

// Picture is anything that can be drawn. It may assume a background of look.Paper.
type Picture interface {
	Draw(c draw.Canvas, theme *Theme)
}
