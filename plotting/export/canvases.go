package export

import (
	"image/color"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"perceptron-lab/model/explain"
)

// These canvases wrap gonum's SVG and PDF ones, to work around their faults.

// outlined draws text as shapes. gonum's PDF garbles all but ASCII, and its SVG depends on the viewer's fonts.
type outlined struct{ vg.CanvasSizer }

// FillString implements vg.Canvas.
func (c outlined) FillString(face font.Face, at vg.Point, text string) {
	const em = 1000
	var path vg.Path
	var buffer sfnt.Buffer
	scale := face.Font.Size / 64 / em
	place := func(p fixed.Point26_6) vg.Point {
		return vg.Point{X: at.X + vg.Length(p.X)*scale, Y: at.Y - vg.Length(p.Y)*scale}
	}
	for _, r := range text {
		// The font is built in and tested; a letter that it lacks is glyph 0, a box.
		glyph, _ := face.Face.GlyphIndex(&buffer, r)
		advance, _ := face.Face.GlyphAdvance(&buffer, glyph, fixed.I(em), 0)
		segments, _ := face.Face.LoadGlyph(&buffer, glyph, fixed.I(em), nil)
		for _, s := range segments {
			a, b := place(s.Args[0]), place(s.Args[1])
			switch s.Op {
			case sfnt.SegmentOpMoveTo:
				path.Move(a)
			case sfnt.SegmentOpLineTo:
				path.Line(a)
			default: // TrueType's curves are quadratic; PDF has only cubic ones
				from := path[len(path)-1].Pos
				path.CubeTo(from.Add(a.Sub(from).Scale(2.0/3)), b.Add(a.Sub(b).Scale(2.0/3)), b)
			}
		}
		at.X += vg.Length(advance) * scale
	}
	c.Fill(path)
}

// Fill implements vg.Canvas. The back ends cannot take an empty path.
func (c outlined) Fill(path vg.Path) {
	if len(path) > 0 {
		c.CanvasSizer.Fill(withoutArcs(path))
	}
}

// Stroke implements vg.Canvas.
func (c outlined) Stroke(path vg.Path) { c.CanvasSizer.Stroke(withoutArcs(path)) }

// withoutArcs has a cubic curve for each quarter turn.
// gonum's PDF draws every arc the same way round, which fills in a ring.
func withoutArcs(path vg.Path) (plain vg.Path) {
	for _, part := range path {
		if part.Type != vg.ArcComp {
			plain = append(plain, part)
			continue
		}
		pieces := math.Ceil(math.Abs(part.Angle) / (math.Pi / 2))
		turn := part.Angle / pieces
		handle := vg.Length(4.0 / 3 * math.Tan(turn/4)) // how far the control points lie along the tangents
		at := func(piece float64, along vg.Length) vg.Point {
			sin, cos := math.Sincos(part.Start + piece*turn)
			radial := vg.Point{X: vg.Length(cos), Y: vg.Length(sin)}
			tangent := vg.Point{X: -radial.Y, Y: radial.X}
			return part.Pos.Add(radial.Add(tangent.Scale(along)).Scale(part.Radius))
		}
		plain.Line(at(0, 0))
		for piece := 0.0; piece < pieces; piece++ {
			plain.CubeTo(at(piece, handle), at(piece+1, -handle), at(piece+1, 0))
		}
	}
	return plain
}

// straightAlpha is for gonum's PDF, which takes premultiplied colours for plain ones and so turns tints grey.
type straightAlpha struct{ vg.CanvasSizer }

// straightColour gives its channels as they are, and not multiplied by alpha.
type straightColour color.NRGBA

func (s straightColour) RGBA() (r, g, b, a uint32) { return color.RGBA(s).RGBA() }

// SetColor implements vg.Canvas.
func (c straightAlpha) SetColor(ink color.Color) {
	c.CanvasSizer.SetColor(straightColour(color.NRGBAModel.Convert(ink).(color.NRGBA)))
}

// onlyText draws nothing else. In an SVG it goes under the paper,
// so that the figure can be searched and read aloud.
type onlyText struct{ vg.CanvasSizer }

// Fill implements vg.Canvas.
func (onlyText) Fill(vg.Path) {}

// Stroke implements vg.Canvas.
func (onlyText) Stroke(vg.Path) {}

// FillString implements vg.Canvas.
func (c onlyText) FillString(face font.Face, at vg.Point, text string) {
	if text != "" {
		c.CanvasSizer.FillString(face, at, explain.Printable(text))
	}
}
