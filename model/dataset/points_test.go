package dataset

import (
	"math"
	"slices"
	"testing"

	"perceptron-lab/model"
)

func threePoints() *model.Data {
	return &model.Data{
		Features: []string{"x1", "x2"},
		X:        []float64{1, 2, 3, 4, 5, 6},
		Class:    []uint8{0, 1, 2},
		Classes:  []string{"A", "C", "D"},
	}
}

func TestEditsGiveNewDataAndLeaveTheOld(t *testing.T) {
	original := threePoints()
	for _, c := range []struct {
		edit    string
		data    *model.Data
		x       []float64
		class   []uint8
		classes []string
	}{
		{
			edit: "Add", data: Add(original, []float64{7, 8}, 1),
			x: []float64{1, 2, 3, 4, 5, 6, 7, 8}, class: []uint8{0, 1, 2, 1}, classes: original.Classes,
		},
		{
			edit: "Move", data: Move(original, 1, []float64{7, 8}),
			x: []float64{1, 2, 7, 8, 5, 6}, class: original.Class, classes: original.Classes,
		},
		{
			edit: "Reclass", data: SetClass(original, 0, 2),
			x: original.X, class: []uint8{2, 1, 2}, classes: original.Classes,
		},
		{
			edit: "Remove", data: Remove(original, 1),
			x: []float64{1, 2, 5, 6}, class: []uint8{0, 2}, classes: original.Classes,
		},
		{
			edit: "AddClass", data: AddClass(original),
			x: original.X, class: original.Class, classes: []string{"A", "C", "D", "B"},
		},
		{
			edit: "RemoveClass", data: RemoveClass(original, 1),
			x: []float64{1, 2, 5, 6}, class: []uint8{0, 1}, classes: []string{"A", "D"},
		},
	} {
		want := &model.Data{Features: original.Features, X: c.x, Class: c.class, Classes: c.classes}
		checkEqual(t, c.edit, c.data, want)
	}
	checkEqual(t, "the original", original, threePoints())
}

func TestAThirdClassTurnsNumbersIntoLetters(t *testing.T) {
	checkEqual(t, "the classes", AddClass(Blank()).Classes, []string{"A", "B", "C"})
}

func TestCloudsTakeTurnsAndFollowTheSeed(t *testing.T) {
	clouds := []Cloud{
		{Class: 0, Points: 3, Along: [2]float64{1, 0}, Across: 1},
		{Class: 2, Points: 1, Along: [2]float64{1, 0}, Across: 1},
	}
	data := Scatter(clouds, 1)
	checkEqual(t, "each row's class", data.Class, []uint8{0, 2, 0, 0})
	checkEqual(t, "the classes", data.Classes, []string{"A", "B", "C"})
	checkEqual(t, "the same seed", Scatter(clouds, 1), data)
	if slices.Equal(Scatter(clouds, 2).X, data.X) {
		t.Error("another seed gives the same points")
	}
}

func TestACloudFillsTheEllipseOfTwoDeviations(t *testing.T) {
	cloud := Cloud{Points: 500, Centre: [2]float64{10, 20}, Along: [2]float64{3, 4}, Across: 2}
	data := Scatter([]Cloud{cloud}, 1)
	farthest := 0.0
	for row := range data.Rows() {
		x, y := data.Row(row)[0]-10, data.Row(row)[1]-20
		// The deviations are 5 in the direction (0.6, 0.8), and 2 in the direction (−0.8, 0.6).
		along, across := (0.6*x+0.8*y)/5, (-0.8*x+0.6*y)/2
		farthest = max(farthest, math.Hypot(along, across))
	}
	if farthest < 1.9 || farthest > 2.01 {
		t.Errorf("the farthest point is %v deviations away", farthest)
	}
}

func TestAThinCloudLiesOnItsCircleOrPolygon(t *testing.T) {
	// The square's corners are on the axes, and its sides are 3 from the centre.
	for corners, radiusThrough := range map[float64]func(x, y float64) float64{
		0: math.Hypot,
		4: func(x, y float64) float64 { return (math.Abs(x) + math.Abs(y)) / math.Sqrt2 },
	} {
		data := Scatter([]Cloud{{Points: 20, Along: [2]float64{1e-9, 0}, Radius: 3, Corners: corners}}, 1)
		for row := range data.Rows() {
			point := data.Row(row)
			if math.Abs(radiusThrough(point[0], point[1])-3) > 0.01 {
				t.Errorf("with %v corners, %v is off the outline", corners, point)
			}
		}
	}
}

func TestLettersArePixelsRowAfterRow(t *testing.T) {
	data := Letters([]string{"T ##### ..#.. ..#.. ..#.. ..#..", "A ..... ..... ..... ..... .#..."})
	checkEqual(t, "the classes", data.Classes, []string{"T", "A"})
	checkEqual(t, "the top of the T", data.Row(0)[:2*LetterSide], []float64{1, 1, 1, 1, 1, 0, 0, 1, 0, 0})
	checkEqual(t, "a letter of one pixel", data.Row(1), Toggle(BlankLetter(), 4*LetterSide+1))

	grey := slices.Repeat([]float64{0.5}, LetterSide*LetterSide)
	checkEqual(t, "letters are letters", AreLetters(data), true)
	checkEqual(t, "grey pixels are letters", AreLetters(Add(data, grey, 0)), false)
}
