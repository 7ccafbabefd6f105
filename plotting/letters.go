package plotting

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// Letters shows points that are squares of pixels, and each unit's weights as a square too.
type Letters struct {
	*explain.Snapshot
	Own    []float64 // a letter to test, or nil
	Figure bool
}

// Tile is where one square stands.
type Tile struct {
	vg.Rectangle
	Row int // of the data, or OwnLetter
}

// OwnLetter is the row of the letter to test.
const OwnLetter = -1

const (
	lettersAcross, lettersDown = 9, 2
	mostWeightTiles            = 6
)

// PixelAt is the number of the pixel at a place, or −1.
func (t Tile) PixelAt(at vg.Point) int {
	if !inside(inset(t.Rectangle, 0.01), at) {
		return -1
	}
	pitch := t.Size().X / dataset.Side
	return int((t.Max.Y-at.Y)/pitch)*dataset.Side + int((at.X-t.Min.X)/pitch)
}

func square(topLeft vg.Point, side vg.Length) vg.Rectangle {
	return vg.Rectangle{Min: topLeft.Sub(pt(0, side)), Max: topLeft.Add(pt(side, 0))}
}

// weightTile is the place of a unit's weights. The letter to test comes after the last.
func (s Letters) weightTile(canvas vg.Rectangle, i int) vg.Rectangle {
	area := inset(canvas, 18)
	pitch := min(area.Size().X/vg.Length(max(min(s.Units, mostWeightTiles)+1, 4)), 0.42*area.Size().Y)
	return square(pt(area.Min.X+pitch*vg.Length(i), area.Max.Y-52), max(0.84*pitch, 1))
}

// Tiles are the letters that can be clicked: the one to test, and the page of the data that holds the current point.
func (s Letters) Tiles(canvas vg.Rectangle) (tiles []Tile) {
	own, area := s.weightTile(canvas, min(s.Units, mostWeightTiles)), inset(canvas, 18)
	if s.Own != nil {
		tiles = append(tiles, Tile{own, OwnLetter})
	}
	const page = lettersAcross * lettersDown
	top := own.Min.Y - 76
	pitch, first := min(area.Size().X/lettersAcross, (top-area.Min.Y)/lettersDown-10), max(s.Step.Row, 0)/page*page
	for i := range min(page, s.Data.Rows()-first) {
		at := pt(area.Min.X+pitch*vg.Length(i%lettersAcross), top-(pitch+14)*vg.Length(i/lettersAcross))
		tiles = append(tiles, Tile{square(at, max(0.82*pitch, 1)), first + i})
	}
	return tiles
}

func (p pen) pixels(r vg.Rectangle, values []float64, ink func(float64) color.Color) {
	pitch := r.Size().X / dataset.Side
	p.fill(inset(r, -0.5).Path(), p.Rule)
	for i, v := range values {
		corner := pt(r.Min.X+pitch*vg.Length(i%dataset.Side), r.Max.Y-pitch*vg.Length(i/dataset.Side))
		p.fill(inset(square(corner, pitch), 0.5).Path(), ink(v))
	}
}

// Draw implements Picture.
func (s Letters) Draw(c draw.Canvas, theme *Theme) {
	p, area := pen{c, theme}, inset(c.Rectangle, 18)
	area.Max.Y -= 24
	p.header(i18n.T("The weights, as pictures"), i18n.T("blue speaks for the class, orange against it"), area)
	s.drawWeights(p)
	area.Max.Y = s.weightTile(c.Rectangle, 0).Min.Y - 68
	hint := i18n.T("click a pixel to change it")
	if s.Figure {
		hint = ""
		p.footer(s.Progress(), area)
	}
	p.header(i18n.T("The letters to learn"), hint, area)
	for _, tile := range s.Tiles(c.Rectangle) {
		if tile.Row == OwnLetter {
			s.drawOwn(p, tile)
		} else {
			s.drawLetter(p, tile)
		}
	}
}

func (s Letters) drawWeights(p pen) {
	size := math.SmallestNonzeroFloat64
	for _, unit := range s.Step.After {
		size = max(size, largest([][]float64{unit[1:]}))
	}
	for unit := 0; unit < min(s.Units, mostWeightTiles) && s.FeatureMap.Hidden == nil; unit++ {
		tile := s.weightTile(p.Rectangle, unit)
		p.pixels(tile, s.Step.After[unit][1:1+dataset.Side*dataset.Side], func(w float64) color.Color {
			return mix(p.Paper, p.Class(int(max(0, math.Copysign(1, w)))), math.Abs(w)/size)
		})
		name, bias := letters{15, true}, s.Weight(0)+" = "+s.Number(s.Shown(s.Step.After[unit])[0])
		p.write(name.cut(explain.UnitName(s.Learner, unit), tile.Size().X), name, p.Ink, pt(tile.Min.X, tile.Max.Y+12), left)
		p.write(small.cut(bias, tile.Size().X+10), small, p.Faint, tile.Min.Sub(pt(0, 13)), left)
	}
}

func (s Letters) drawOwn(p pen, tile Tile) {
	p.pixels(tile.Rectangle, s.Own, func(x float64) color.Color { return mix(p.Paper, p.Ink, x) })
	strong, answer := letters{15, true}, "→ "+s.ClassName(s.Predict(s.Step.After, s.Own))
	p.write(i18n.T("Your letter"), strong.shrunk(i18n.T("Your letter"), tile.Size().X), p.Accent, pt(tile.Min.X, tile.Max.Y+12), left)
	p.write(answer, strong.shrunk(answer, tile.Size().X+16), p.Accent, tile.Min.Sub(pt(0, 13)), left)
}

func (s Letters) drawLetter(p pen, tile Tile) {
	class := int(s.Data.Class[tile.Row])
	if tile.Row == s.Step.Row {
		p.fill(inset(tile.Rectangle, -5).Path(), p.HaloEdge)
	}
	p.pixels(tile.Rectangle, s.Data.Row(tile.Row), func(x float64) color.Color { return mix(p.Paper, p.Class(class), x) })
	text, ink := small.cut(s.ClassName(class), tile.Size().X-20), p.Faint
	if slices.Contains(s.WrongNow, int32(tile.Row)) {
		text, ink = text+" ✗", p.Alarm
	}
	p.write(text, small, ink, pt((tile.Min.X+tile.Max.X)/2, tile.Min.Y-15), centre)
}
