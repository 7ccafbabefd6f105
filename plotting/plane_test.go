package plotting

import (
	"image"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"perceptron-lab/plotting/screen"
)

// within keeps the shapes that begin in an area, which leaves out the legend's.
func within(shapes []shape, area vg.Rectangle) []shape {
	return slices.DeleteFunc(shapes, func(s shape) bool { return !inside(inset(area, -0.01), s.path[0].Pos) })
}

func TestRingsAndTheHaloStandOnTheirRows(t *testing.T) {
	plane := xorPlane(lineClassifier(0, 1, 1))
	plane.Wrong = []int32{1, 3}
	plane.Current = 2
	v := plane.Viewport(testPage)
	d := record(plane, testPage)
	rings := within(withInk(d.fills, Light.Ink), v.Area)
	if len(rings) != 2 || rings[0].centre() != v.Place(-1, 1) || rings[1].centre() != v.Place(1, 1) {
		t.Errorf("the rings are %v", rings)
	}
	if halos := within(withInk(d.fills, Light.Halo), v.Area); len(halos) != 1 || halos[0].centre() != v.Place(1, -1) {
		t.Errorf("the halos are %v", halos)
	}
}

// arrowOn is the tip and the direction of a plane's only arrow.
func arrowOn(plane *Plane) (tip, direction vg.Point, found bool) {
	heads := within(withInk(record(plane, testPage).fills, Light.Ink), plane.Viewport(testPage).Area)
	if len(heads) != 1 {
		return tip, direction, false
	}
	corners := heads[0].corners()
	return corners[0], normalize(corners[0].Sub(between(corners[1], corners[2], 0.5))), true
}

func TestTheArrowIsNormalToTheLineAndOnItsPositiveSide(t *testing.T) {
	for angle := 0.0; angle < 2*math.Pi; angle += math.Pi / 6 {
		sin, cos := math.Sincos(angle)
		plane := xorPlane(lineClassifier(0.2, cos, sin))
		plane.WeightArrow = true
		v := plane.Viewport(testPage)
		tip, direction, found := arrowOn(plane)
		along := direction.Dot(pt(vg.Length(cos), vg.Length(sin)))
		if !found || along < 0.9999 || plane.Classifier.Scores(v.Data(tip))[0] <= 0 {
			t.Errorf("at %.2f radians it points along %v to %v", angle, direction, tip)
		}
	}
}

func TestThereIsNoArrowWhereItWouldMislead(t *testing.T) {
	unequal := xorPlane(lineClassifier(0, 1, 1))
	unequal.Limits.Equal = false
	for name, plane := range map[string]*Plane{
		"unequal scales": unequal, "a conic": xorPlane(disc),
		"a sampled curve": xorPlane(sine), "a vote": xorPlane(vote),
	} {
		plane.WeightArrow = true
		if _, _, found := arrowOn(plane); found {
			t.Errorf("there is one on %s", name)
		}
	}
}

func TestALineOutOfSightIsPointedTo(t *testing.T) {
	for _, c := range []formula{lineClassifier(-50, 1, 0), lineClassifier(50, -1, 0)} { // both are x = 50
		plane := xorPlane(c)
		_, direction, _ := arrowOn(plane)
		if direction.X < 0.9999 || !record(plane, testPage).says("the line is this way") {
			t.Errorf("the arrow points along %v", direction)
		}
	}
}

func TestEachLineIsDrawnInItsOwnStyleAndPlace(t *testing.T) {
	at := func(x float64) formula { return lineClassifier(-x, 1, 0) }
	plane := xorPlane(at(0).promising(Traits{Quadratic: true, Decision: ByEverySign, DeadZone: 0.1}))
	plane.Before = at(0.5)
	plane.Pocket = at(-0.5)
	plane.Repeating = []Classifier{at(1.5)}
	compared := xorPlane(at(0))
	compared.Rivals = []Rival{{Name: "A", Classifier: at(0)}, {Name: "B", Classifier: at(-1.5)}}
	units := xorPlane(vote)
	units.UnitNames = []string{"Unit 1", "Unit 2"}
	hidden := xorPlane(vote.promising(Traits{}))
	hidden.HiddenUnits = true

	for _, test := range []struct {
		name  string
		plane *Plane
		style draw.LineStyle
		x     float64
	}{
		{"after this step", plane, Light.afterStyle(), 0},
		{"before", plane, Light.beforeStyle(), 0.5},
		{"pocket", plane, Light.pocketStyle(), -0.5},
		{"dead zone", plane, Light.deadZoneStyle(), 0.1},
		{"dead zone", plane, Light.deadZoneStyle(), -0.1},
		{"red: the lines that repeat", plane, Light.repeatingStyle(1), 1.5},
		{"B", compared, Light.rivalStyle(1), -1.5},
		{"Unit 1", units, units.unitStyle(Light, 0), 0.3},
		{"hidden units", hidden, Light.hiddenStyle(), 0.3},
	} {
		d := record(test.plane, testPage)
		v := test.plane.Viewport(testPage)
		isTheLine := func(s shape) bool {
			x, _ := v.Data(s.path[0].Pos)
			isTall := near(pathLength(s.path), float64(v.Area.Size().Y), 0.1)
			return isTall && near(x, test.x, 0.001) && s.dashed == (test.style.Dashes != nil)
		}
		if !slices.ContainsFunc(withInk(d.strokes, test.style.Color), isTheLine) || !d.says(test.name) {
			t.Errorf("%q is not named, or is not at x = %v", test.name, test.x)
		}
	}
}

func TestTheProofRingsThePlaceWhereTheWitnessesMeet(t *testing.T) {
	plane := xorPlane(lineClassifier(0, 1, 1))
	plane.Proof = &Proof{MeetInPlane: true}
	for row := range 4 {
		plane.Proof.Witnesses = append(plane.Proof.Witnesses, Witness{Row: row, Share: 0.5})
	}
	v := plane.Viewport(testPage)
	rings := withInk(record(plane, testPage).fills, Light.Alarm)
	if len(rings) != 1 || length(rings[0].centre().Sub(v.Place(0, 0))) > 1e-6 {
		t.Errorf("the rings are %v", rings)
	}
}

func TestTheBandFillsTheGapBetweenItsEnds(t *testing.T) {
	plane := xorPlane(lineClassifier(0, 1, 1))
	plane.Proof = &Proof{Band: &Band{From: Point{-0.5, 1}, To: Point{0.5, 1}}}
	v := plane.Viewport(testPage)
	corners := withInk(record(plane, testPage).fills, withAlpha(Light.Good, 0.16))[0].corners()
	for _, corner := range corners {
		if x, _ := v.Data(corner); len(corners) != 4 || !near(math.Abs(x), 0.5, 1e-9) {
			t.Errorf("one of %d corners is at x = %v", len(corners), x)
		}
	}
}

func TestThePositiveSideIsLeftOfTheHandles(t *testing.T) {
	for _, c := range []formula{lineClassifier(0.3, 1, 2), lineClassifier(-0.3, -1, -2), lineClassifier(0, 1, 0)} {
		plane := xorPlane(c)
		v := plane.Viewport(testPage)
		handles := plane.LineHandles(&v)
		from, to := handles[0], handles[1]
		onLeft := c.scores(from[0]-(to[1]-from[1]), from[1]+(to[0]-from[0]))[0]
		if !near(c.scores(from[0], from[1])[0], 0, 1e-9) || !near(c.scores(to[0], to[1])[0], 0, 1e-9) || onLeft <= 0 {
			t.Errorf("the handles are %v", handles)
		}
	}
}

func TestThePointerFindsOnlyAPointThatItIsOn(t *testing.T) {
	plane := xorPlane(lineClassifier(0, 1, 1))
	v := plane.Viewport(testPage)
	if row := plane.RowAt(&v, plane.Points, v.Place(1, -1).Add(pt(6, 6))); row != 2 {
		t.Errorf("row %d is found on row 2", row)
	}
	if row := plane.RowAt(&v, plane.Points, v.Place(1, -1).Add(pt(20, 0))); row != NoRow {
		t.Errorf("row %d is found beside row 2", row)
	}
}

// differingChannels counts those that differ by more than the smoothing of an edge can explain.
func differingChannels(a, b *image.RGBA) (count int) {
	for i := range a.Pix {
		if max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i]) > 40 {
			count++
		}
	}
	return count
}

func TestTheRendererNoticesEveryChangeToThePlane(t *testing.T) {
	var renderer Renderer
	plane := xorPlane(lineClassifier(0, 1, 1))
	theme := Light
	size := image.Pt(400, 300)
	for i, change := range []func(){
		func() {},
		func() { plane.Classifier = vote },
		func() { plane.HiddenUnits = true },
		func() { plane.Classifier = threeRays },
		func() { plane.Classifier = threeRivals },
		func() { plane.Points.X = []float64{-1, -1, -1, 1, 1, -1, 0.5, 0} },
		func() { plane.Points.Class = []uint8{1, 1, 1, 0} },
		func() { plane.Axes = [2]int{1, 0} },
		func() { plane.AxisNames[0] = "petal width" },
		func() { plane.Limits.X = 0.4 },
		func() { plane.Radius = 5 },
		func() { plane.ClassNames = []string{"cat", "dog"} },
		func() { plane.NoClassName = "no class" },
		func() { plane.Footer = "Step 3" },
		func() { plane.Proof = &Proof{Hulls: [2][]Point{{{0, 0}, {1, 0}, {0, 1}}}} },
		func() { theme = Dark },
		func() { size.X++ },
	} {
		change()
		var plain screen.Canvas
		plain.Reset(size, 1)
		plain.Clear(theme.Paper)
		plane.Draw(draw.New(&plain), theme)
		if count := differingChannels(renderer.Render(plane, theme, size, 1), plain.Image()); count > 0 {
			t.Errorf("after change %d, %d channels differ from a plain Draw", i, count)
		}
	}
}

// A background that is never equal to the last would look right, and make every frame as slow as the first.
func TestAnUnchangedBackgroundIsNotDrawnAgain(t *testing.T) {
	for name, picture := range map[string]func() Picture{
		"plane":        func() Picture { return xorPlane(lineClassifier(0, 1, 1)) },
		"charts":       func() Picture { return Charts{chartOf(3, 1, 2), chartOf(1e-9, 1)} },
		"weight space": func() Picture { return bowl() },
	} {
		var renderer Renderer
		before := slices.Clone(renderer.Render(picture(), Light, testSize, 1).Pix)
		renderer.layers.Redraw(testSize, 1) // wiped without the Renderer knowing
		if slices.Equal(before, renderer.Render(picture(), Light, testSize, 1).Pix) {
			t.Errorf("that of the %s was", name)
		}
	}
}
