package plotting

import (
	"image"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"
)

var (
	testSize = image.Pt(700, 560)
	testPage = vg.Rectangle{Max: pt(700, 560)}
)

// drawing is what a picture asked of a canvas.
type drawing struct {
	fills, strokes []shape
	texts          []placedText
}

type shape struct {
	path   vg.Path
	ink    color.Color
	dashed bool
}

type placedText struct {
	text string
	box  vg.Rectangle
	size vg.Length
	bold bool
}

func record(picture Picture, page vg.Rectangle) (d drawing) {
	var canvas recorder.Canvas
	picture.Draw(draw.Canvas{Canvas: &canvas, Rectangle: page}, Light)
	var ink color.Color
	dashed := false
	for _, action := range canvas.Actions {
		switch a := action.(type) {
		case *recorder.SetColor:
			ink = a.Color
		case *recorder.SetLineDash:
			dashed = len(a.Dashes) > 0
		case *recorder.Fill:
			d.fills = append(d.fills, shape{path: a.Path, ink: ink})
		case *recorder.Stroke:
			d.strokes = append(d.strokes, shape{path: a.Path, ink: ink, dashed: dashed})
		case *recorder.FillString:
			style := textStyle{size: a.Size, bold: string(a.Font.Typeface) == boldTypeface.name}
			box := vg.Rectangle{Min: a.Point, Max: a.Point.Add(pt(style.width(a.String), 0.72*a.Size))}
			if a.String != "" {
				d.texts = append(d.texts, placedText{text: a.String, box: box, size: a.Size, bold: style.bold})
			}
		}
	}
	return d
}

func (d drawing) text(text string) (placed placedText, found bool) {
	at := slices.IndexFunc(d.texts, func(t placedText) bool { return t.text == text })
	if at < 0 {
		return placed, false
	}
	return d.texts[at], true
}

func (d drawing) says(text string) bool {
	_, found := d.text(text)
	return found
}

// clashes lists the texts that leave the page or overlap another.
func (d drawing) clashes(page vg.Rectangle) (clashes []string) {
	for i, a := range d.texts {
		if !inside(page, a.box.Min) || !inside(page, a.box.Max) {
			clashes = append(clashes, a.text+" is cut off")
		}
		for _, b := range d.texts[:i] {
			width := min(a.box.Max.X, b.box.Max.X) - max(a.box.Min.X, b.box.Min.X)
			height := min(a.box.Max.Y, b.box.Max.Y) - max(a.box.Min.Y, b.box.Min.Y)
			if width > 0.01 && height > 0.01 {
				clashes = append(clashes, a.text+" overlaps "+b.text)
			}
		}
	}
	return clashes
}

func withInk(shapes []shape, ink color.Color) []shape {
	return slices.DeleteFunc(slices.Clone(shapes), func(s shape) bool { return s.ink != ink })
}

// corners are the places that a path of straight lines goes through.
func (s shape) corners() (corners []vg.Point) {
	for _, part := range s.path {
		if part.Type == vg.MoveComp || part.Type == vg.LineComp {
			corners = append(corners, part.Pos)
		}
	}
	return corners
}

// centre is that of a circle or a ring.
func (s shape) centre() vg.Point { return s.path[1].Pos }

func pathLength(path vg.Path) (sum float64) {
	for i, part := range path {
		if part.Type == vg.LineComp {
			sum += float64(length(part.Pos.Sub(path[i-1].Pos)))
		}
	}
	return sum
}

func near(a, b, tolerance float64) bool { return math.Abs(a-b) <= tolerance }

// formula is a classifier made of functions.
type formula struct {
	scores func(x, y float64) []float64
	class  func(scores []float64) int
	traits Traits
}

func (f formula) Scores(x, y float64) []float64 { return f.scores(x, y) }
func (f formula) Class(scores []float64) int    { return f.class(scores) }
func (f formula) Traits() Traits                { return f.traits }

func (f formula) promising(traits Traits) formula {
	f.traits = traits
	return f
}

// oneScore gives class 1 where a function is positive, and promises nothing.
func oneScore(score func(x, y float64) float64) formula {
	return formula{scores: func(x, y float64) []float64 { return []float64{score(x, y)} }, class: anyPositive}
}

func anyPositive(scores []float64) int {
	if slices.Max(scores) > 0 {
		return 1
	}
	return 0
}

func argMax(scores []float64) int { return slices.Index(scores, slices.Max(scores)) }

func lineClassifier(w0, w1, w2 float64) formula {
	net := func(x, y float64) float64 { return w0 + w1*x + w2*y }
	return oneScore(net).promising(Traits{Quadratic: true, Decision: ByEverySign})
}

// emptyPlane has no points, and shows at least −2 to 2 on both axes.
func emptyPlane(c Classifier) *Plane {
	limits := Limits{Width: 4, Height: 4, Equal: true}
	return &Plane{Axes: [2]int{0, 1}, Limits: limits, Current: NoRow, Classifier: c}
}

// xorPlane has the corners of a square.
func xorPlane(c Classifier) *Plane {
	plane := emptyPlane(c)
	plane.Points = Points{X: []float64{-1, -1, -1, 1, 1, -1, 1, 1}, Features: 2, Class: []uint8{0, 1, 1, 0}, Classes: 2}
	return plane
}
