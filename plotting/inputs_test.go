package plotting

import (
	"image/color"
	"slices"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"
	"gonum.org/v1/plot/vg"
)

// Each of these letters of 2×2 pixels has one pixel set: the first, or the third.
func twoLetters() Letters {
	return Letters{
		Points:     Points{X: []float64{1, 0, 0, 0, 0, 0, 1, 0}, Features: 4, Class: []uint8{2, 3}, Classes: 4},
		Side:       2,
		ClassNames: []string{"A", "B", "C", "D"},
		Wrong:      []int32{1},
		Units:      []LetterUnit{{Name: "A", Bias: "b = 0", Weights: []float64{0, 3, -3, 0}}},
		Own:        []float64{0, 0, 0, 1},
		OwnClass:   "B",
	}
}

func middleOfSquare(s shape) vg.Point { return between(s.path[0].Pos, s.path[2].Pos, 0.5) }

func TestAClickFindsThePixelThatIsDrawnThere(t *testing.T) {
	letters := twoLetters()
	d := record(letters, testPage)
	tiles := letters.Tiles(testPage)
	for i, want := range []struct {
		row, pixel int
		drawn      []shape
	}{
		{OwnLetter, 3, withInk(d.fills, Light.Ink)},
		{0, 0, withInk(d.fills, Light.Class(2))},
		{1, 2, withInk(d.fills, Light.Class(3))},
	} {
		at := middleOfSquare(want.drawn[0])
		if tiles[i].Row != want.row || tiles[i].PixelAt(at) != want.pixel || tiles[(i+1)%3].PixelAt(at) != -1 {
			t.Errorf("tile %d is row %d, with pixel %d set", i, tiles[i].Row, tiles[i].PixelAt(at))
		}
	}
}

func TestLettersShowWeightsBySignAndMarkTheWrongOnes(t *testing.T) {
	d := record(twoLetters(), testPage)
	positive := middleOfSquare(withInk(d.fills, Light.Class(1))[0])
	negative := middleOfSquare(withInk(d.fills, Light.Class(0))[0])
	if positive.X <= negative.X || positive.Y <= negative.Y {
		t.Errorf("the upper right weight is drawn at %v, and the lower left at %v", positive, negative)
	}
	if !d.says("C") || !d.says("D ✗") || !d.says("→ B") || d.clashes(testPage) != nil {
		t.Errorf("the words are %v", d.texts)
	}
}

func TestThePointBehindThePlaneIsDrawnFirst(t *testing.T) {
	for _, normal := range []r3.Vec{{Z: 1}, {Z: -1}} {
		space := Space3D{
			Point:      func(row int) r3.Vec { return r3.Vec{Z: 10 + float64(row)} },
			Class:      []uint8{0, 1},
			Classes:    2,
			Wrong:      []int32{1},
			Boundaries: []FlatPlane{{Normal: normal, Offset: -10.5 * normal.Z}},
		}
		fills := record(space, testPage).fills
		order := func(ink color.Color) int {
			return slices.IndexFunc(fills, func(s shape) bool { return s.ink == ink })
		}
		// The usual view is from above.
		lower, upper := order(Light.Class(0)), order(Light.Class(1))
		plane := order(withAlpha(Light.Shade(0.3), 0.5))
		if lower > plane || plane > upper || len(fills[plane].corners()) != 4 {
			t.Errorf("the lower point, the plane and the upper one are shapes %d, %d and %d", lower, plane, upper)
		}
		if ring := fills[order(Light.Ink)]; ring.centre() != fills[upper].centre() {
			t.Errorf("the ring is at %v", ring.centre())
		}
	}
}
