package export

import (
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/screen"
	"perceptron-lab/plotting/views"
)

// These tests ask what a picture means, and find the answer by arithmetic of their own.

var page = vg.Rectangle{Max: vg.Point{X: 700, Y: 560}}

func pictureOf(t *testing.T, view, example string, values lab.Values, step int) (plotting.Picture, *model.Data) {
	t.Helper()
	doc, err := lab.OpenExample(example)
	if err == nil && values != nil {
		doc, err = doc.Set(0, values)
	}
	if err != nil {
		t.Fatal(err)
	}
	scene, err := NewScene(lab.FileOf(doc))
	if err == nil {
		err = scene.Prepare(t.Context(), views.ID(view), step)
	}
	if err != nil {
		t.Fatal(err)
	}
	return scene.Picture(views.ID(view), step), doc.Data
}

func viewportOf(picture plotting.Picture) plotting.Viewport {
	return picture.(*plotting.Plane).Viewport(page)
}

// fills is the shapes that a picture fills with a colour.
func fills(picture plotting.Picture, ink color.RGBA) (paths []vg.Path) {
	var canvas recorder.Canvas
	picture.Draw(draw.Canvas{Canvas: &canvas, Rectangle: page}, plotting.Light)
	inUse := false
	for _, action := range canvas.Actions {
		switch action := action.(type) {
		case *recorder.SetColor:
			inUse = action.Color == ink
		case *recorder.Fill:
			if inUse {
				paths = append(paths, action.Path)
			}
		}
	}
	return paths
}

// ringCentre recognises a ring by its two circles of different size around one centre.
func ringCentre(path vg.Path) (centre vg.Point, isRing bool) {
	radii := map[vg.Length]bool{}
	for _, part := range path {
		if part.Type == vg.ArcComp {
			centre = part.Pos
			radii[part.Radius] = true
		}
	}
	return centre, len(radii) == 2
}

// startingAt is the settings of a perceptron that begins with these weights, in the data's own units.
func startingAt(w [3]float64) lab.Values {
	typed := explain.Plain(w[0]) + "," + explain.Plain(w[1]) + "," + explain.Plain(w[2])
	return lab.Values{"weights": typed, "standardize": "false"}
}

func net(w [3]float64, x, y float64) float64 { return w[0] + w[1]*x + w[2]*y }

// Lines through the middle of the example "overlapping", facing every way.
var someWeights = [][3]float64{{-5.01, 1, 1}, {5.01, -1, -1}, {-2.501, 1, 0}, {2.501, 0, -1}, {0.301, -2, 1.7}}

func TestExactlyTheWrongPointsHaveRings(t *testing.T) {
	for _, w := range someWeights {
		picture, data := pictureOf(t, "plane", "overlapping", startingAt(w), 0)
		v := viewportOf(picture)
		wrong, ringed := map[vg.Point]bool{}, map[vg.Point]bool{}
		for row, class := range data.Class {
			x := data.Row(row)
			if (net(w, x[0], x[1]) > 0) != (class == 1) {
				wrong[v.Place(x[0], x[1])] = true
			}
		}
		for _, path := range fills(picture, plotting.Light.Ink) {
			if centre, isRing := ringCentre(path); isRing && v.Contains(centre) {
				ringed[centre] = true
			}
		}
		if len(wrong) == 0 || !maps.Equal(ringed, wrong) {
			t.Errorf("%v: %d points are wrong, and the %d rings are not on them", w, len(wrong), len(ringed))
		}
	}
}

func TestTheArrowPointsAlongTheWeightsToThePositiveSide(t *testing.T) {
	for _, w := range someWeights {
		picture, _ := pictureOf(t, "plane", "overlapping", startingAt(w), 0)
		heads := slices.DeleteFunc(fills(picture, plotting.Light.Ink), func(path vg.Path) bool {
			return len(path) != 4 // three corners, and the closing
		})
		if len(heads) != 1 {
			t.Fatalf("%v: %d arrowheads", w, len(heads))
		}
		v := viewportOf(picture)
		tip := heads[0][0].Pos
		direction := tip.Sub(heads[0][1].Pos.Add(heads[0][2].Pos).Scale(0.5))
		dx, dy := float64(direction.X), float64(direction.Y)
		cosine := (dx*w[1] + dy*w[2]) / math.Hypot(dx, dy) / math.Hypot(w[1], w[2])
		if x, y := v.Data(tip); net(w, x, y) <= 0 || cosine < 0.9999 {
			t.Errorf("%v: net is %v at the tip, and the cosine of the angle to w is %v", w, net(w, x, y), cosine)
		}
	}
}

func TestTheTintIsOfTheClassGivenThere(t *testing.T) {
	size := image.Pt(int(page.Max.X), int(page.Max.Y))
	for _, w := range someWeights {
		picture, _ := pictureOf(t, "plane", "overlapping", startingAt(w), 0)
		img := new(plotting.Renderer).Render(picture, plotting.Light, size, 1)
		v := viewportOf(picture)
		agree, disagree := 0, 0
		for row := range size.Y {
			for column := range size.X {
				at := vg.Point{X: vg.Length(column) + 0.5, Y: page.Max.Y - vg.Length(row) - 0.5}
				pixel := img.RGBAAt(column, row)
				x, y := v.Data(at)
				isBlue := pixel.B > pixel.R // as the positive class is; the other is orange
				if v.Contains(at) && isBlue == (net(w, x, y) > 0) {
					agree++
				} else if v.Contains(at) {
					disagree++
				}
			}
		}
		if disagree > agree/25 { // markers, lines and words cover some
			t.Errorf("%v: %d pixels have the tint of their class, and %d do not", w, agree, disagree)
		}
	}
}

// The test trains a perceptron of its own on AND: from zero, with η = 1, 0/1 targets and y = 1 at net = 0.
func TestTheChartsCountWrongPointsAndUpdates(t *testing.T) {
	values := lab.Values{"weights": "zero", "rate": "1", "targets": "binary", "at-zero": "positive", "order": "cyclic"}
	picture, data := pictureOf(t, "errors", "and", values, end)
	want := map[string][]float64{}
	var w [3]float64
	errorAt := func(row int) float64 {
		x := data.Row(row)
		if net(w, x[0], x[1]) >= 0 {
			return float64(data.Class[row]) - 1
		}
		return float64(data.Class[row])
	}
	for updates := 1.0; updates > 0; {
		updates = 0
		for row := range data.Rows() {
			e, x := errorAt(row), data.Row(row)
			w = [3]float64{w[0] + e, w[1] + e*x[0], w[2] + e*x[1]}
			updates += math.Abs(e)
		}
		wrong := 0.0
		for row := range data.Rows() {
			wrong += math.Abs(errorAt(row))
		}
		want["Points wrong after each epoch"] = append(want["Points wrong after each epoch"], wrong)
		want["Updates in each epoch"] = append(want["Updates in each epoch"], updates)
	}
	got := map[string][]float64{}
	for _, chart := range picture.(plotting.Charts) {
		for _, span := range chart.Curves[0].Spans {
			got[chart.Title] = append(got[chart.Title], span.High)
		}
	}
	if !maps.EqualFunc(got, want, slices.Equal) {
		t.Errorf("the charts show %v, not %v", got, want)
	}
}

// One Renderer goes through all the pictures, so that anything left in its cache from another would show.
func TestCachedFramesAreWhatAPlainDrawGives(t *testing.T) {
	var renderer plotting.Renderer
	size := image.Pt(500, 400)
	for _, g := range goldens {
		theme := plotting.Light
		if g.dark {
			theme = plotting.Dark
		}
		for _, step := range []int{1, 6} {
			picture, _ := pictureOf(t, g.view, g.example, g.values, step)
			var plain screen.Canvas
			plain.Reset(size, 1)
			plain.Clear(theme.Paper)
			picture.Draw(draw.New(&plain), theme)
			if !lookAlike(renderer.Render(picture, theme, size, 1), plain.Image()) {
				t.Errorf("%s, step %d", g.name, step)
			}
		}
	}
}
