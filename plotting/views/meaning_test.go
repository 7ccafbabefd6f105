package views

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
)

// These tests ask what a picture means, and find the answer by arithmetic of their own.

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
		s := sceneOf(t, documentOf(t, "overlapping", startingAt(w)), 0)
		data := s.Snapshot().Data
		picture := s.Plane()
		v := picture.Viewport(page)
		wrong := map[vg.Point]bool{}
		ringed := map[vg.Point]bool{}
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
		picture := sceneOf(t, documentOf(t, "overlapping", startingAt(w)), 0).Plane()
		heads := slices.DeleteFunc(fills(picture, plotting.Light.Ink), func(path vg.Path) bool {
			return len(path) != 4 // three corners, and the closing
		})
		if len(heads) != 1 {
			t.Fatalf("%v: %d arrowheads", w, len(heads))
		}
		v := picture.Viewport(page)
		tip := heads[0][0].Pos
		direction := tip.Sub(heads[0][1].Pos.Add(heads[0][2].Pos).Scale(0.5))
		dx, dy := float64(direction.X), float64(direction.Y)
		cosine := (dx*w[1] + dy*w[2]) / math.Hypot(dx, dy) / math.Hypot(w[1], w[2])
		if x, y := v.Data(tip); net(w, x, y) <= 0 || cosine < 0.9999 {
			t.Errorf("%v: net is %v at the tip, and the cosine of the angle to w is %v", w, net(w, x, y), cosine)
		}
	}
}

// checkTints compares the tint at many pixels with what the model predicts there.
func checkTints(t *testing.T, s *Scene) {
	t.Helper()
	snapshot := s.Snapshot()
	plane := s.Plane()
	size := image.Pt(int(page.Max.X), int(page.Max.Y))
	img := new(plotting.Renderer).Render(plane, plotting.Light, size, 1)
	v := plane.Viewport(page)
	classes := map[color.RGBA]int{}
	for class := model.NoClass; class < len(snapshot.Data.Classes); class++ {
		classes[plotting.Light.Tint(class)] = class
	}
	right, wrong := 0, 0
	for row := 0; row < size.Y; row += 5 {
		for column := 0; column < size.X; column += 5 {
			at := vg.Point{X: vg.Length(column) + 0.5, Y: vg.Length(size.Y-row) - 0.5}
			drawn, isTint := classes[img.RGBAAt(column, row)]
			switch {
			case !isTint || !v.Contains(at):
			case drawn == snapshot.Predict(snapshot.Step.After, s.Slice.At(v.Data(at))):
				right++
			case RowAt(plane, &v, snapshot.Data, at) < 0: // a marker's edge of paper looks like no class
				wrong++
			}
		}
	}
	if right < 7000 || wrong > right/1000 {
		t.Errorf("%v: %d pixels agree with the model and %d do not", snapshot.Step.After, right, wrong)
	}
}

func TestTheTintsFollowTheSignOfNet(t *testing.T) {
	for _, weights := range []string{
		"-0.5,0.3,-0.1", "-2,1,0", "2,-1,0", "-2,0,1", "0,0,0", "-1,0,0", "1e20,1,1", "-2,1,1e-300",
	} {
		checkTints(t, sceneOf(t, documentOf(t, "four-points", lab.Values{"weights": weights}), 0))
	}
	for _, atZero := range []string{"negative", "zero"} {
		for _, example := range []string{"four-points", "three-clouds"} {
			checkTints(t, sceneOf(t, documentOf(t, example, lab.Values{"weights": "zero", "at-zero": atZero}), 0))
		}
	}
}

// A network that promised a degree which its scores do not have would fail here.
func TestTheTintsAgreeWithEveryExample(t *testing.T) {
	for _, example := range lab.Examples() {
		t.Run(example.Name, func(t *testing.T) { checkTints(t, sceneOf(t, documentOf(t, example.Name, nil), 40)) })
	}
}

func TestTheTintsAgreeWithEveryKindOfNetwork(t *testing.T) {
	for example, variants := range map[string][]lab.Values{
		"xor":          {{"hidden": "16"}, {"hidden": "4", "add": "x2^2"}, {"hidden": "4", "dead-zone": "0.3"}},
		"xor-madaline": {{"add": "x1^2"}, {"dead-zone": "0.3", "at-zero": "zero"}},
		"ring":         {{"add": "x1*x2,x1^2,x2^2"}},
		"triangle":     {{"vote": "majority", "units": "5"}, {"units": "40", "vote": "majority", "dead-zone": "0.3"}},
		"three-clouds": {
			{"hidden": "8"}, {"add": "x1*x2,x1^2"}, {"rule": "adaline", "targets": "binary"}, {"dead-zone": "0.5"},
		},
		"fausett-and": {{"at-zero": "positive"}, {"at-zero": "negative"}},
		"and":         {{"rule": "adaline", "targets": "binary"}},
	} {
		for _, values := range variants {
			t.Run(example, func(t *testing.T) {
				checkTints(t, sceneOf(t, documentOf(t, example, values), 5))
				checkTints(t, sceneOf(t, documentOf(t, example, values), 400))
			})
		}
	}
	checkTints(t, sceneOf(t, withSigmoid(documentOf(t, "overlapping", nil)), 400))
}

// The test trains a perceptron of its own on AND: from zero, with η = 1, 0/1 targets and y = 1 at net = 0.
func TestTheChartsCountWrongPointsAndUpdates(t *testing.T) {
	values := lab.Values{"weights": "zero", "rate": "1", "targets": "binary", "at-zero": "positive", "order": "cyclic"}
	s := sceneOf(t, documentOf(t, "and", values), math.MaxInt)
	data := s.Snapshot().Data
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
			e := errorAt(row)
			x := data.Row(row)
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
	for _, chart := range s.errorCharts() {
		for _, span := range chart.Curves[0].Spans {
			got[chart.Title] = append(got[chart.Title], span.High)
		}
	}
	if !maps.EqualFunc(got, want, slices.Equal) {
		t.Errorf("the charts show %v, not %v", got, want)
	}
}
