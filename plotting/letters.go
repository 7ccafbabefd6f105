package plotting

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"perceptron-lab/model/i18n"
)

// Letters shows points that are squares of pixels, and each unit's weights as a square too.
type Letters struct {
	Points     Points
	Side       int // of a square, in pixels
	ClassNames []string
	Current    int // the row that is being presented, or NoRow
	Wrong      []int32

	Units []LetterUnit

	Own      []float64 // a letter to test, or nil
	OwnClass string    // what the network makes of it

	Hint   string
	Footer string // empty for none
}

// LetterUnit is a unit's weights, with the words above and below their square.
type LetterUnit struct {
	Name, Bias string
	Weights    []float64 // a weight for each pixel first; nil if the unit does not see the pixels
}

// Tile is where one letter stands.
type Tile struct {
	vg.Rectangle
	Row  int // of the points, or OwnLetter
	side int
}

// OwnLetter is the row of the letter to test.
const OwnLetter = -1

const (
	lettersAcross   = 9
	lettersDown     = 2
	mostWeightTiles = 6
	lettersMargin   = 18
)

// PixelAt is the number of the pixel at a place, or −1.
func (t Tile) PixelAt(at vg.Point) int {
	if !inside(inset(t.Rectangle, 0.01), at) {
		return -1
	}
	pixelSize := t.Size().X / vg.Length(t.side)
	row, column := int((t.Max.Y-at.Y)/pixelSize), int((at.X-t.Min.X)/pixelSize)
	return row*t.side + column
}

func square(topLeft vg.Point, side vg.Length) vg.Rectangle {
	return vg.Rectangle{Min: topLeft.Sub(pt(0, side)), Max: topLeft.Add(pt(side, 0))}
}

func (s Letters) shownUnits() []LetterUnit { return s.Units[:min(len(s.Units), mostWeightTiles)] }

// topTile is place i in the top row, which has the units' weights and then the letter to test.
func (s Letters) topTile(canvas vg.Rectangle, i int) vg.Rectangle {
	area := inset(canvas, lettersMargin)
	places := max(len(s.shownUnits())+1, 4)
	spacing := min(area.Size().X/vg.Length(places), 0.42*area.Size().Y)
	return square(pt(area.Min.X+spacing*vg.Length(i), area.Max.Y-52), max(0.84*spacing, 1))
}

// Tiles are the letters that can be clicked: the one to test, and the page of the points that holds the current one.
func (s Letters) Tiles(canvas vg.Rectangle) (tiles []Tile) {
	own := s.topTile(canvas, len(s.shownUnits()))
	if s.Own != nil {
		tiles = append(tiles, Tile{Rectangle: own, Row: OwnLetter, side: s.Side})
	}
	const perPage = lettersAcross * lettersDown
	area := inset(canvas, lettersMargin)
	top := own.Min.Y - 76
	spacing := min(area.Size().X/lettersAcross, (top-area.Min.Y)/lettersDown-10)
	first := max(s.Current, 0) / perPage * perPage
	for i := range min(perPage, s.Points.Rows()-first) {
		topLeft := pt(area.Min.X+spacing*vg.Length(i%lettersAcross), top-(spacing+14)*vg.Length(i/lettersAcross))
		tiles = append(tiles, Tile{Rectangle: square(topLeft, max(0.82*spacing, 1)), Row: first + i, side: s.Side})
	}
	return tiles
}

// Draw implements Picture.
func (s Letters) Draw(c draw.Canvas, theme *Theme) {
	p := painter{c, theme}
	area := inset(c.Rectangle, lettersMargin)
	area.Max.Y -= 24
	p.header(i18n.T("The weights, as pictures"), i18n.T("blue speaks for the class, orange against it"), area)
	s.drawWeights(p)
	area.Max.Y = s.topTile(c.Rectangle, 0).Min.Y - 68
	p.footer(s.Footer, area)
	p.header(i18n.T("The letters to learn"), s.Hint, area)
	for _, tile := range s.Tiles(c.Rectangle) {
		if tile.Row == OwnLetter {
			s.drawOwn(p, tile.Rectangle)
		} else {
			s.drawLetter(p, tile)
		}
	}
}

func (s Letters) drawPixels(p painter, tile vg.Rectangle, values []float64, colourOf func(float64) color.Color) {
	pixelSize := tile.Size().X / vg.Length(s.Side)
	p.fill(inset(tile, -0.5).Path(), p.Rule)
	for i, value := range values[:s.Side*s.Side] {
		topLeft := pt(tile.Min.X+pixelSize*vg.Length(i%s.Side), tile.Max.Y-pixelSize*vg.Length(i/s.Side))
		p.fill(inset(square(topLeft, pixelSize), 0.5).Path(), colourOf(value))
	}
}

// above and below are where the words of a tile in the top row begin.
func above(tile vg.Rectangle) vg.Point { return pt(tile.Min.X, tile.Max.Y+12) }
func below(tile vg.Rectangle) vg.Point { return pt(tile.Min.X, tile.Min.Y-13) }

func (s Letters) drawWeights(p painter) {
	largest := math.SmallestNonzeroFloat64
	for _, unit := range s.Units {
		largest = max(largest, largestSize(unit.Weights))
	}
	colourOf := func(w float64) color.Color { return mix(p.Paper, p.weightColour(w), math.Abs(w)/largest) }
	nameStyle := boldText(15)
	for i, unit := range s.shownUnits() {
		if unit.Weights == nil {
			continue
		}
		tile := s.topTile(p.Rectangle, i)
		s.drawPixels(p, tile, unit.Weights, colourOf)
		p.text(nameStyle.truncate(unit.Name, tile.Size().X), nameStyle, p.Ink, above(tile), alignLeft)
		p.text(smallText.truncate(unit.Bias, tile.Size().X+10), smallText, p.Faint, below(tile), alignLeft)
	}
}

func (s Letters) drawOwn(p painter, tile vg.Rectangle) {
	s.drawPixels(p, tile, s.Own, func(x float64) color.Color { return mix(p.Paper, p.Ink, x) })
	name := i18n.T("Your letter")
	p.text(name, boldText(15).shrinkToFit(name, tile.Size().X), p.Accent, above(tile), alignLeft)
	answer := "→ " + s.OwnClass
	p.text(answer, boldText(15).shrinkToFit(answer, tile.Size().X+16), p.Accent, below(tile), alignLeft)
}

func (s Letters) drawLetter(p painter, tile Tile) {
	class := int(s.Points.Class[tile.Row])
	if tile.Row == s.Current {
		p.fill(inset(tile.Rectangle, -5).Path(), p.HaloEdge)
	}
	colourOf := func(x float64) color.Color { return mix(p.Paper, p.Class(class), x) }
	s.drawPixels(p, tile.Rectangle, s.Points.row(tile.Row), colourOf)
	text := smallText.truncate(s.ClassNames[class], tile.Size().X-20)
	ink := p.Faint
	if slices.Contains(s.Wrong, int32(tile.Row)) {
		text += " ✗"
		ink = p.Alarm
	}
	p.text(text, smallText, ink, pt((tile.Min.X+tile.Max.X)/2, tile.Min.Y-15), alignCentre)
}
