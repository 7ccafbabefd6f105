package plotting

import (
	"image"
	"image/color"
	"math"
	"testing"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
)

func bump(x, y, centreX, centreY float64) float64 {
	dx, dy := x-centreX, y-centreY
	return math.Exp(-2 * (dx*dx + dy*dy))
}

// None of these is a conic, or promises to be.
var (
	sine  = oneScore(func(x, y float64) float64 { return y - math.Sin(3*x) })
	bumps = oneScore(func(x, y float64) float64 {
		return bump(x, y, -1, 1) + bump(x, y, 1, -1) + bump(x, y, 1.6, 0) - bump(x, y, 1, 1) - 0.3
	})
	threeRivals = formula{
		scores: func(x, y float64) []float64 { return []float64{math.Sin(2*y) - x, x * x * x, 2 * bump(x, y, 0, 1)} },
		class:  argMax,
	}
)

// These are conics, and say so.
var (
	disc = oneScore(func(x, y float64) float64 { return 2.25 - x*x - y*y }).promising(quadratic(ByEverySign))

	hyperbola = oneScore(func(x, y float64) float64 { return x*y - 0.4 }).promising(quadratic(ByEverySign))

	// Class 0 is the lower left quarter around (0.3, 0.2).
	vote = formula{
		scores: func(x, y float64) []float64 { return []float64{x - 0.3, y - 0.2} },
		class:  anyPositive,
		traits: quadratic(BySigns),
	}

	// The classes meet on three rays from the origin: down, and up to each side at 45°.
	threeRays = formula{
		scores: func(x, y float64) []float64 { return []float64{-x, x, y} },
		class:  argMax,
		traits: quadratic(ByLargest),
	}

	deadZone = formula{
		scores: func(x, y float64) []float64 { return []float64{x + 2*y} },
		class: func(scores []float64) int {
			if math.Abs(scores[0]) <= 0.5 {
				return NoClass
			}
			return anyPositive(scores)
		},
		traits: Traits{Quadratic: true, Decision: ByEverySign, DeadZone: 0.5},
	}
)

func quadratic(decision Decision) Traits { return Traits{Quadratic: true, Decision: decision} }

var conicClassifiers = map[string]formula{
	"line": lineClassifier(0.5, 1, -2), "disc": disc, "hyperbola": hyperbola,
	"vote": vote, "three rays": threeRays, "dead zone": deadZone,
}

// countTints counts the pixels whose tint is and is not that of the class given there.
// Lines and words cover the rest.
func countTints(plane *Plane, img image.Image) (right, wrong int) {
	v := plane.Viewport(testPage)
	classes := map[color.Color]int{}
	for class := NoClass; class < 3; class++ {
		classes[Light.Tint(class)] = class
	}
	for row := 0; row < testSize.Y; row += 2 {
		for column := 0; column < testSize.X; column += 2 {
			at := pt(vg.Length(column)+0.5, vg.Length(testSize.Y-row)-0.5)
			drawn, isTint := classes[img.At(column, row)]
			switch {
			case !isTint || !inside(inset(v.Area, 1), at):
			case drawn == plane.Classifier.Class(plane.Classifier.Scores(v.Data(at))):
				right++
			default:
				wrong++
			}
		}
	}
	return right, wrong
}

func TestTheTintIsOfTheClassGivenThere(t *testing.T) {
	all := map[string]formula{
		"sine": sine, "bumps": bumps, "three rivals": threeRivals,
		"sine by its sign":        sine.promising(Traits{Decision: ByEverySign}),
		"three rivals by largest": threeRivals.promising(Traits{Decision: ByLargest}),
		"any decision on conics": {
			scores: threeRays.scores,
			class:  func(s []float64) int { return anyPositive([]float64{math.Sin(3*s[1]) - s[2]}) },
			traits: quadratic(AnyDecision),
		},
	}
	for name, c := range conicClassifiers {
		all[name] = c
		all[name+", sampled"] = c.promising(Traits{})
	}
	for name, c := range all {
		plane := emptyPlane(c)
		polygons := vgimg.NewWith(vgimg.UseWH(testPage.Max.X, testPage.Max.Y), vgimg.UseDPI(72))
		plane.Draw(draw.New(polygons), Light) // as for SVG and PDF
		pixels := new(Renderer).Render(plane, Light, testSize, 1)
		for way, img := range map[string]image.Image{"polygons": polygons.Image(), "pixels": pixels} {
			if right, wrong := countTints(plane, img); right < 55000 || wrong > 5 {
				t.Errorf("%s, as %s: %d pixels are right and %d wrong", name, way, right, wrong)
			}
		}
	}
}

func TestASampledBoundaryFollowsTheCurve(t *testing.T) {
	for _, c := range []formula{sine, sine.promising(Traits{Decision: ByEverySign})} {
		v := emptyPlane(c).Viewport(testPage)
		boundary := regionsOf(c, &v).boundary()
		for i, part := range boundary {
			x, y := v.Data(part.Pos)
			distance := math.Abs(y-math.Sin(3*x)) / math.Hypot(1, 3*math.Cos(3*x)) * v.scaleX
			if distance > 0.1 || (part.Type == vg.MoveComp) != (i == 0) { // in pieces, its dashes would be uneven
				t.Fatalf("part %d, %+v, is %.2f points off the curve, or breaks it", i, part, distance)
			}
		}
		want := 0.0
		for x := v.Area.Min.X; x < v.Area.Max.X; x += 0.1 {
			dataX, _ := v.Data(pt(x, 0))
			want += 0.1 * math.Hypot(1, 3*math.Cos(3*dataX))
		}
		if got := pathLength(boundary); !near(got, want, 0.005*want) {
			t.Errorf("it is %.1f points long, not %.1f", got, want)
		}
	}
}

// A part that was left out, or drawn twice, would change the length.
func TestBoundariesHaveTheLengthThatGeometryGives(t *testing.T) {
	v := newViewport(Limits{Width: 4, Height: 4}, vg.Rectangle{Max: pt(403, 403)})
	for name, want := range map[string]float64{
		"disc":       2 * math.Pi * 1.5,
		"vote":       2.3 + 2.2,
		"three rays": 2 + 2*math.Sqrt(8),
		"dead zone":  math.Hypot(4, 2), // along its middle
	} {
		exact := conicClassifiers[name]
		sampled := exact.promising(Traits{Decision: exact.traits.Decision})
		for _, c := range []formula{exact, sampled} {
			if got := pathLength(regionsOf(c, &v).boundary()) / v.scaleX; !near(got, want, 0.015*want) {
				t.Errorf("%s, %+v: %.3f, not %.3f", name, c.traits, got, want)
			}
		}
	}
}

func TestTheBoundaryBetweenClassesIsWhereTheTwoLargestScoresMeet(t *testing.T) {
	plane := emptyPlane(threeRays)
	v := plane.Viewport(testPage)
	boundary := regionsOf(threeRays, &v).boundary()
	if len(boundary) != 6 {
		t.Errorf("%d ends for three rays", len(boundary))
	}
	for _, end := range boundary {
		x, y := v.Data(end.Pos)
		isDown := math.Abs(x) < 1e-6 && y < 1e-6
		if !isDown && !near(y, math.Abs(x), 1e-6) {
			t.Errorf("the boundary reaches (%v, %v)", x, y)
		}
	}
	// Up here the third score is the largest everywhere, although the other two are equal on x = 0.
	plane.Limits.Y = 100
	v = plane.Viewport(testPage)
	for _, c := range []formula{threeRays, threeRays.promising(Traits{})} {
		if boundary := regionsOf(c, &v).boundary(); len(boundary) != 0 {
			t.Errorf("a boundary within one class: %v", boundary)
		}
	}
}

func TestAQuadraticClassifierIsNotSampled(t *testing.T) {
	for name, c := range conicClassifiers {
		calls := 0
		counted := c
		counted.scores = func(x, y float64) []float64 {
			calls++
			return c.scores(x, y)
		}
		new(Renderer).Render(emptyPlane(counted), Light, testSize, 1)
		if calls != 6 {
			t.Errorf("%s was asked for scores %d times", name, calls)
		}
	}
}

func TestMoreScoresThanSignsHaveBitsAreStillDrawn(t *testing.T) {
	last := formula{
		scores: func(x, y float64) []float64 { return append(make([]float64, mostSigns), x-y) },
		class:  anyPositive,
		traits: quadratic(BySigns),
	}
	plane := emptyPlane(last)
	if right, wrong := countTints(plane, new(Renderer).Render(plane, Light, testSize, 1)); right < 55000 || wrong > 5 {
		t.Errorf("%d pixels are right and %d wrong", right, wrong)
	}
}

func BenchmarkSampledPlane(b *testing.B) {
	var renderer Renderer
	plane := xorPlane(bumps)
	for b.Loop() {
		renderer.Render(plane, Light, image.Pt(750, 800), 1)
	}
}
