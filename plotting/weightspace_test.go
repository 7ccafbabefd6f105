package plotting

import (
	"math"
	"testing"
)

func somePath() WeightSpace {
	return WeightSpace{
		Bounds:    Box{Low: Point{-1, -1}, High: Point{2, 2}},
		Path:      []Point{{-1, -1}, {0, 1}},
		Now:       Point{1, 1},
		Waypoints: 3,
	}
}

// bowl has round contours about (1, 0.5).
func bowl() WeightSpace {
	space := somePath()
	space.Surface = &ErrorSurface{
		Lowest:    Point{1, 0.5},
		Quadratic: func(x, y float64) float64 { return (x-1)*(x-1) + (y-0.5)*(y-0.5) },
	}
	return space
}

func TestEachContourKeepsToOneError(t *testing.T) {
	space := bowl()
	v := space.Viewport(testPage)
	d := record(space, testPage)
	contours := withInk(d.strokes, withAlpha(Light.Accent, 0.55))
	if len(contours) != 8 {
		t.Errorf("%d contours", len(contours))
	}
	lowest := v.Place(1, 0.5)
	for _, contour := range contours {
		radius := length(contour.path[0].Pos.Sub(lowest))
		for _, corner := range contour.corners() {
			if other := length(corner.Sub(lowest)); !near(float64(other), float64(radius), 0.5) {
				t.Fatalf("one has radii of %v and %v", radius, other)
			}
		}
	}
	if halo := withInk(d.fills, Light.Halo)[0]; halo.centre() != v.Place(1, 1) {
		t.Errorf("the weights are shown at %v", halo.centre())
	}
}

func TestTheGreenRegionMeetsEveryConstraint(t *testing.T) {
	// With the bias at 1, these ask for x > 0, y > 0 and x + y < 1.
	inputs := [][]float64{{0, 1, 0}, {0, 0, -1}, {1, -1, -1}}
	sides := []float64{1, -1, 1}
	space := somePath()
	space.SliceNote = "Slice at w₀ = 1"
	space.Constraints = &Constraints{
		WeightsAt: func(x, y float64) []float64 { return []float64{1, x, y} },
		Row:       func(row int) ([]float64, float64) { return inputs[row], sides[row] },
		Class:     []uint8{1, 0, 1},
	}
	v := space.Viewport(testPage)
	d := record(space, testPage)
	corners := map[Point]bool{}
	for _, corner := range withInk(d.fills, withAlpha(Light.Good, 0.3))[0].corners() {
		x, y := v.Data(corner)
		corners[Point{math.Round(1000*x) / 1000, math.Round(1000*y) / 1000}] = true
	}
	if len(corners) != 3 || !corners[Point{0, 0}] || !corners[Point{1, 0}] || !corners[Point{0, 1}] {
		t.Errorf("its corners are %v", corners)
	}
	if !d.says("A line per point; green: all right. Slice at w₀ = 1") {
		t.Errorf("the words are %v", d.texts)
	}
	space.Constraints.Margin = 0.4 // x and y above 0.4 leave no room for x + y < 0.6
	if !record(space, testPage).says("A line per point; nowhere here are all right. Slice at w₀ = 1") {
		t.Error("there is no region, and the caption does not say so")
	}
}
