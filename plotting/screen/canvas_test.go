package screen

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgimg"
)

const side = 100 // of the test canvases, in points

var (
	white = color.RGBA{R: 255, G: 255, B: 255, A: 255}
	tint  = color.RGBA{R: 250, G: 220, B: 200, A: 255}
	glass = color.NRGBA{R: 200, G: 30, B: 90, A: 140}
)

func pt(x, y vg.Length) vg.Point { return vg.Point{X: x, Y: y} }

func polyline(through ...vg.Point) (path vg.Path) {
	path.Move(through[0])
	for _, at := range through[1:] {
		path.Line(at)
	}
	return path
}

func polygon(corners ...vg.Point) vg.Path {
	path := polyline(corners...)
	path.Close()
	return path
}

// circle runs anticlockwise for turn 1, and clockwise for −1.
func circle(centre vg.Point, radius vg.Length, turn float64) (path vg.Path) {
	path.Move(centre.Add(pt(radius, 0)))
	path.Arc(centre, radius, 0, turn*math.Pi)
	path.Arc(centre, radius, turn*math.Pi, turn*math.Pi)
	path.Close()
	return path
}

func newCanvas(scale int) *Canvas {
	c := new(Canvas)
	c.Reset(image.Pt(side*scale, side*scale), float64(scale))
	c.Clear(white)
	return c
}

func darkness(img image.Image, x, y int) float64 {
	r, g, b, _ := img.At(x, y).RGBA()
	return 1 - float64(r+g+b)/(3*0xffff)
}

// inkOn is the area that is covered, in black pixels.
func inkOn(img image.Image) (ink float64) {
	for y := range img.Bounds().Dy() {
		for x := range img.Bounds().Dx() {
			ink += darkness(img, x, y)
		}
	}
	return ink
}

// mismatch is the ink by which two images differ, as a share of the second's.
func mismatch(got, want image.Image) float64 {
	sum := 0.0
	for y := range want.Bounds().Dy() {
		for x := range want.Bounds().Dx() {
			sum += math.Abs(darkness(got, x, y) - darkness(want, x, y))
		}
	}
	return sum / inkOn(want)
}

func goFace(t *testing.T, size vg.Length) font.Face {
	t.Helper()
	parsed, err := opentype.Parse(goregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	return font.Face{Font: font.Font{Typeface: "Go", Size: size}, Face: parsed}
}

func TestTheCanvasDrawsWhatGonumsOwnDoes(t *testing.T) {
	zigzag := polyline(pt(10, 10), pt(40, 90), pt(55, 20), pt(90, 60))
	triangle := polygon(pt(10.3, 12), pt(88, 30.6), pt(41, 93))
	var curves vg.Path
	curves.Move(pt(10, 10))
	curves.QuadTo(pt(20, 120), pt(60, 60))
	curves.CubeTo(pt(90, 20), pt(110, 90), pt(80, 10))
	face := goFace(t, 24)

	for _, test := range []struct {
		name      string
		tolerance float64 // edges are smoothed a little differently, which counts most in thin shapes
		draw      func(c vg.Canvas)
	}{
		{"fill", 0.005, func(c vg.Canvas) { c.Fill(triangle) }},
		{"fill past every edge", 0.005, func(c vg.Canvas) {
			c.Fill(polygon(pt(-30, 50), pt(50, -25), pt(135, 50), pt(50, 120)))
		}},
		{"overlapping fills", 0.02, func(c vg.Canvas) { // blending rounds by a level or two
			c.SetColor(glass)
			c.Fill(triangle)
			c.Fill(polygon(pt(5, 40), pt(95, 40), pt(95, 70), pt(5, 70)))
		}},
		{"disc", 0.01, func(c vg.Canvas) { c.Fill(circle(pt(50.2, 47), 33, 1)) }},
		{"ring", 0.03, func(c vg.Canvas) {
			c.Fill(slices.Concat(circle(pt(50, 50), 30, 1), circle(pt(50, 50), 22, -1)))
		}},
		{"curves", 0.02, func(c vg.Canvas) { c.Fill(curves) }},
		{"thin stroke", 0.04, func(c vg.Canvas) { c.Stroke(zigzag) }},
		{"thick stroke", 0.03, func(c vg.Canvas) {
			c.SetLineWidth(6)
			c.SetColor(glass)
			c.Stroke(zigzag)
		}},
		{"stroked circle", 0.05, func(c vg.Canvas) {
			c.SetLineWidth(3)
			c.Stroke(circle(pt(50, 50), 35, 1))
		}},
		{"dashes", 0.06, func(c vg.Canvas) {
			c.SetLineWidth(2)
			c.SetLineDash([]vg.Length{9, 4, 2, 4}, 3)
			c.Stroke(zigzag)
		}},
		{"transforms", 0.01, func(c vg.Canvas) {
			c.Push()
			c.Translate(pt(50, 5))
			c.Rotate(0.6)
			c.Scale(0.6, 0.4)
			c.SetColor(glass)
			c.Fill(triangle)
			c.Pop()
			c.Fill(polygon(pt(5, 70), pt(30, 70), pt(5, 95)))
		}},
		{"text", 0.12, func(c vg.Canvas) { c.FillString(face, pt(4, 40), "net = 0.5") }},
	} {
		for scale := 1; scale <= 2; scale++ {
			ours := newCanvas(scale)
			gonums := vgimg.NewWith(vgimg.UseWH(side, side), vgimg.UseDPI(72*scale))
			test.draw(ours)
			test.draw(gonums)
			if share := mismatch(ours.Image(), gonums.Image()); !(share <= test.tolerance) {
				t.Errorf("%s at scale %d: %.3f of the ink differs", test.name, scale, share)
			}
		}
	}
}

func TestAFillHasTheAreaOfItsTriangle(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	anywhere := func() vg.Point { return pt(vg.Length(random.Float64()), vg.Length(random.Float64())).Scale(side) }
	for range 50 {
		a := anywhere()
		u, v := anywhere().Sub(a), anywhere().Sub(a)
		c := newCanvas(1)
		c.Fill(polygon(a, a.Add(u), a.Add(v)))
		area := math.Abs(float64(u.X*v.Y-u.Y*v.X)) / 2
		if ink := inkOn(c.Image()); math.Abs(ink-area) > 1 {
			t.Errorf("%v pixels of ink for an area of %v", ink, area)
		}
	}
}

func TestAStampIsTheShapeFilledAtEachPlace(t *testing.T) {
	shape := func(at vg.Point) vg.Path { return polygon(at.Add(pt(-6, -4)), at.Add(pt(7, -3)), at.Add(pt(0, 6))) }
	places := []vg.Point{pt(20, 20), pt(50, 33), pt(81, 70), pt(13, 88)}
	for scale := 1; scale <= 2; scale++ {
		stamped, filled := newCanvas(scale), newCanvas(scale)
		stamped.SetColor(glass)
		stamped.Stamp(shape(vg.Point{}), append(places, pt(2, 50), pt(50, 99))) // those two would stick out
		filled.SetColor(glass)
		for _, at := range places {
			filled.Fill(shape(at))
		}
		if share := mismatch(stamped.Image(), filled.Image()); share > 0.01 {
			t.Errorf("at scale %d, %.3f of the ink differs", scale, share)
		}
	}
}

func TestShapesThatCannotBeDrawnLeaveNoMark(t *testing.T) {
	c := newCanvas(1)
	for _, far := range []vg.Length{vg.Length(math.NaN()), vg.Length(math.Inf(1)), 1e300} {
		c.Fill(polygon(pt(10, 10), pt(far, 50), pt(10, 90)))
		c.Stroke(polyline(pt(10, 10), pt(far, far)))
	}
	c.SetLineWidth(0)
	c.Stroke(polyline(pt(10, 10), pt(90, 90)))
	if ink := inkOn(c.Image()); ink != 0 {
		t.Errorf("%v pixels of ink", ink)
	}
}

func TestAnImageFillsItsRectangle(t *testing.T) {
	drawn, filled := newCanvas(2), newCanvas(2)
	black := image.NewGray(image.Rect(0, 0, 3, 3))
	area := vg.Rectangle{Min: pt(10, 20), Max: pt(40, 90)}
	drawn.DrawImage(area, black)
	filled.Fill(area.Path())
	if !slices.Equal(drawn.Image().Pix, filled.Image().Pix) {
		t.Error("it is somewhere else")
	}
	if width, height := drawn.Size(); width != side || height != side {
		t.Errorf("the canvas measures %v by %v", width, height)
	}
}

func TestALayerOverATintIsTheDrawingOnThatTint(t *testing.T) {
	var layers Layers
	for _, radius := range []vg.Length{40, 15} { // nothing of the first may remain
		draw := func(c *Canvas) {
			c.SetColor(glass)
			c.Fill(circle(pt(50, 50), radius, 1))
		}
		draw(layers.Redraw(image.Pt(side, side), 1))
		copied := newCanvas(1)
		for y := range side {
			layers.Copy(copied, y, 0, 45, tint)
			layers.Copy(copied, y, 45, side, white)
		}
		direct := newCanvas(1)
		direct.SetColor(tint)
		direct.Fill(vg.Rectangle{Max: pt(45, side)}.Path())
		draw(direct)
		if share := mismatch(copied.Image(), direct.Image()); share > 0.002 {
			t.Errorf("with radius %v, %.4f of the ink differs", radius, share)
		}
	}
}
