// Package export writes pictures and animations to files.
package export

import (
	"image"
	"image/png"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgpdf"
	"gonum.org/v1/plot/vg/vgsvg"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting"
)

// Format is a kind of file, named by its extension.
type Format string

// The formats.
const (
	PNG Format = ".png"
	SVG Format = ".svg"
	PDF Format = ".pdf"
	GIF Format = ".gif"
)

// FormatOf is the format that a file's name asks for.
func FormatOf(path string) (Format, error) {
	format := Format(strings.ToLower(filepath.Ext(path)))
	if !slices.Contains([]Format{PNG, SVG, PDF, GIF}, format) {
		return "", i18n.Errorf("%q must end in .png, .svg, .pdf or .gif", path)
	}
	return format, nil
}

const leastSide, mostSide = 200, 8000

// ParseSize reads a size such as 800x600: pixels, or points in SVG and PDF.
func ParseSize(text string) (image.Point, error) {
	width, height, _ := strings.Cut(strings.NewReplacer("×", "x", "X", "x", "*", "x", " ", "").Replace(dataset.Narrow(text)), "x")
	w, _ := strconv.Atoi(width) // what is no number is 0 or huge, and so refused
	h, _ := strconv.Atoi(height)
	if min(w, h) < leastSide || max(w, h) > mostSide {
		return image.Point{}, i18n.Errorf("%q is not a size such as 800x600, with sides from %d to %d", text, leastSide, mostSide)
	}
	return image.Pt(w, h), nil
}

// scaleFor enlarges type and lines with the figure, so that a larger one is sharper and not emptier.
func scaleFor(picture plotting.Picture, size image.Point) float64 {
	within := func(width, height vg.Length) float64 {
		return min(float64(size.X)/float64(width), float64(size.Y)/float64(height))
	}
	switch picture := picture.(type) {
	case plotting.TextBlock:
		return within(560, picture.Height(560, plotting.LargestType)+1)
	case plotting.Table:
		return min(within(picture.Size()), within(500, 1))
	case plotting.Network:
		return within(560, 320)
	}
	return min(max(within(800, 600), 0.8), within(420, 320))
}

// Still writes one picture.
func Still(out io.Writer, picture plotting.Picture, theme *plotting.Theme, format Format, size image.Point) error {
	scale := scaleFor(picture, size)
	if format == PNG {
		var renderer plotting.Renderer
		return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(out, renderer.Render(picture, theme, size, scale))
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
