package plotting

import (
	"image"
	"image/color"
	"math"
	"testing"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

var testSize = image.Pt(700, 560)

func planeOf(tb testing.TB, example string, values lab.Values, step int) *Plane {
	tb.Helper()
	doc, err := lab.OpenExample(example)
	if err == nil {
		doc, err = doc.Set(0, values)
	}
	if err != nil {
		tb.Fatal(err)
	}
	learner, err := doc.Learner(0)
	if err != nil {
		tb.Fatal(err)
	}
	axes := [2]int{0, 1}
	moment := explain.SnapshotAt(model.NewRun(learner), doc.Trials[0].Settings.Notation, step)
	return &Plane{Snapshot: moment, Slice: model.NewSlice(doc.Data, axes), Limits: Fit(doc.Data, axes)}
}

func apart(a, b color.Color) float64 {
	r1, g1, b1, _ := a.RGBA()
	r2, g2, b2, _ := b.RGBA()
	return max(math.Abs(float64(r1)-float64(r2)), math.Abs(float64(g1)-float64(g2)), math.Abs(float64(b1)-float64(b2))) / 257
}

// differing is the share of pixels that differ by more than so many levels.
func differing(a, b image.Image, levels float64) float64 {
	count := 0
	for y := range testSize.Y {
		for x := range testSize.X {
			if apart(a.At(x, y), b.At(x, y)) > levels {
				count++
			}
		}
	}
	return float64(count) / float64(testSize.X*testSize.Y)
}

func TestTheScreenAgreesWithGonumsOwnCanvas(t *testing.T) {
	var renderer Renderer
	for _, example := range []string{"four-points", "xor", "overlapping"} {
		for _, step := range []int{0, 3, 9} {
			plane := planeOf(t, example, nil, step)
			peer := vgimg.NewWith(vgimg.UseWH(vg.Length(testSize.X), vg.Length(testSize.Y)), vgimg.UseDPI(72))
			plane.Draw(draw.New(peer), Light)
			ours := renderer.Render(plane, Light, testSize, 1)
			// Text is kerned there and not here, and edges are smoothed differently.
			if strong, faint := differing(ours, peer.Image(), 100), differing(ours, peer.Image(), 8); strong > 0.008 || faint > 0.04 {
				t.Errorf("%s, step %d: %.4f of the pixels differ strongly and %.4f faintly", example, step, strong, faint)
			}
		}
	}
}

// nearAPoint is where a marker's edge of paper looks like no class.
func nearAPoint(plane *Plane, v *Viewport, at vg.Point) bool {
	return plane.RowAt(v, plane.Data, at) >= 0
}

// checkRegions compares the tint at many pixels with what the model predicts there.
func checkRegions(t *testing.T, plane *Plane) {
	t.Helper()
	var renderer Renderer
	img := renderer.Render(plane, Light, testSize, 1)
	v := plane.Viewport(vg.Rectangle{Max: pt(vg.Length(testSize.X), vg.Length(testSize.Y))})
	tints := map[color.RGBA]int{}
	for class := model.NoClass; class < len(plane.Data.Classes); class++ {
		tints[Light.region(class)] = class
	}
	agree, disagree := 0, 0
	for y := 0; y < testSize.Y; y += 3 {
		for x := 0; x < testSize.X; x += 3 {
			at := pt(vg.Length(x)+0.5, vg.Length(testSize.Y-y)-0.5)
			drawn, bare := tints[img.RGBAAt(x, y)]
			switch {
			case !bare || !inside(inset(v.Area, 1), at) || (drawn == model.NoClass && nearAPoint(plane, &v, at)):
			case drawn == plane.Predict(plane.Step.After, plane.Slice.At(v.Data(at))):
				agree++
			default:
				disagree++
			}
		}
	}
	if agree < 15000 || disagree > agree/1000 {
		t.Errorf("%v: %d pixels agree with the model and %d do not", plane.Step.After, agree, disagree)
	}
}

func TestRegionsFollowTheSignOfNet(t *testing.T) {
	for _, weights := range []string{"-0.5,0.3,-0.1", "-2,1,0", "2,-1,0", "-2,0,1", "0,0,0", "-1,0,0", "1e20,1,1", "-2,1,1e-300"} {
		checkRegions(t, planeOf(t, "four-points", lab.Values{"weights": weights}, 0))
	}
	checkRegions(t, planeOf(t, "four-points", lab.Values{"weights": "zero", "at-zero": "negative"}, 0))
}

func TestSnapGivesTheNumbersAPersonWouldType(t *testing.T) {
	v := Limits{X: 0.2, Y: 0.2, Width: 1, Height: 1, Equal: true}.on(vg.Rectangle{Max: pt(500, 500)})
	if x, y := v.Snap(v.Place(0.31, 0.68), true); x != 0.3 || y != 0.7 {
		t.Errorf("(%v, %v)", x, y)
	}
}

func TestRegionsAgreeWithEveryNetwork(t *testing.T) {
	for example, all := range map[string][]lab.Values{
		"xor-product": {nil}, "xor-hidden": {nil}, "xor-madaline": {nil, {"add": "x1^2"}, {"dead-zone": "0.3", "at-zero": "zero"}},
		"ring": {nil, {"add": "x1*x2,x1^2,x2^2"}}, "triangle": {nil, {"vote": "majority", "units": "5"}},
		"xor":                {{"hidden": "16"}, {"hidden": "4", "add": "x2^2"}},
		"three-clouds":       {nil, {"hidden": "8"}, {"add": "x1*x2,x1^2"}, {"rule": "adaline", "targets": "binary"}, {"dead-zone": "0.5"}},
		"hagan-four-classes": {nil}, "and-or": {nil}, "iris": {nil},
		"fausett-and": {nil, {"at-zero": "positive"}, {"at-zero": "negative"}}, "and": {{"rule": "adaline", "targets": "binary"}},
	} {
		for _, values := range all {
			t.Run(example, func(t *testing.T) {
				checkRegions(t, planeOf(t, example, values, 5))
				checkRegions(t, planeOf(t, example, values, 400))
			})
		}
	}
}

// The nets are −x₁, x₁ and x₂, so the classes meet on three rays from the origin: down, and up to each side at 45°.
func TestTheBoundaryBetweenClassesIsWhereTheTwoLargestNetsMeet(t *testing.T) {
	plane := planeOf(t, "three-clouds", lab.Values{"weights": "0,-1,0; 0,1,0; 0,0,1"}, 0)
	plane.Limits = Limits{Width: 4, Height: 4, Equal: true}
	v := plane.Viewport(vg.Rectangle{Max: pt(vg.Length(testSize.X), vg.Length(testSize.Y))})
	boundary := plane.regions(&v).boundary()
	if len(boundary) != 6 {
		t.Errorf("%d ends for three rays", len(boundary))
	}
	for _, end := range boundary {
		x, y := v.Data(end.Pos)
		down, slanting := math.Abs(x) < 1e-6 && y < 1e-6, math.Abs(y-math.Abs(x)) < 1e-6
		if !down && !slanting {
			t.Errorf("the boundary reaches (%v, %v)", x, y)
		}
	}
	// Up here the third net is the largest everywhere, although the other two are equal on x₁ = 0.
	plane.Limits.Y = 100
	v = plane.Viewport(vg.Rectangle{Max: pt(vg.Length(testSize.X), vg.Length(testSize.Y))})
	if boundary := plane.regions(&v).boundary(); len(boundary) != 0 {
		t.Errorf("a boundary within one class: %v", boundary)
	}
}
