// Package export writes pictures and animations to files.
package export

import (
	"image"
	"image/png"
	"io"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgpdf"
	"gonum.org/v1/plot/vg/vgsvg"

	"perceptron-lab/plotting"
)

// scaleFor enlarges type and lines with the figure, so that a larger one is sharper and not emptier.
func scaleFor(picture plotting.Picture, size image.Point) float64 {
	scaleToFit := func(width, height vg.Length) float64 {
		return min(float64(size.X)/float64(width), float64(size.Y)/float64(height))
	}
	switch picture := picture.(type) {
	case plotting.TextBlock:
		return scaleToFit(560, picture.Height(560, plotting.LargestType)+1)
	case plotting.Table:
		return min(scaleToFit(picture.Size()), scaleToFit(500, 1))
	case plotting.Network:
		return scaleToFit(560, 320)
	}
	// A small figure keeps type that can be read, as long as the picture still has the least room that it needs.
	return min(max(scaleToFit(800, 600), 0.8), scaleToFit(420, 320))
}

// Still writes one picture.
func Still(out io.Writer, picture plotting.Picture, theme *plotting.Theme, format Format, size image.Point) error {
	scale := scaleFor(picture, size)
	if format == PNG {
		var renderer plotting.Renderer
		encoder := png.Encoder{CompressionLevel: png.BestSpeed}
		return encoder.Encode(out, renderer.Render(picture, theme, size, scale))
	}
	width, height := vg.Length(size.X), vg.Length(size.Y)
	whole := vg.Rectangle{Max: vg.Point{X: width, Y: height}.Scale(vg.Length(1 / scale))}
	paint := func(c vg.CanvasSizer) {
		c.Push()
		c.Scale(scale, scale)
		c.SetColor(theme.Paper)
		c.Fill(whole.Path())
		picture.Draw(draw.Canvas{Canvas: c, Rectangle: whole}, theme)
		c.Pop()
	}
	var file vg.CanvasWriterTo
	if format == SVG {
		file = vgsvg.New(width, height)
		paint(onlyText{file})
		paint(outlined{file})
	} else {
		file = vgpdf.New(width, height)
		paint(outlined{straightAlpha{file}})
	}
	_, err := file.WriteTo(out)
	return err
}
