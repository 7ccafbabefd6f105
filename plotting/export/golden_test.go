package export

import (
	"bytes"
	"encoding/xml"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"
	vgdraw "gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"perceptron-lab/model"
	"perceptron-lab/model/lab"
	"perceptron-lab/model/ruletest"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/screen"
	"perceptron-lab/plotting/views"
)

var update = flag.Bool("update", false, "write the golden pictures anew; look at them before you commit")

// golden is a picture that is kept in testdata, with a file of its words beside it.
type golden struct {
	name    string
	view    views.ID
	example string
	values  lab.Values
	step    int
	dark    bool
	smooth  bool      // with a sigmoid unit in place of the example's rule
	saved   *lab.View // nil to show all the points
}

const end = math.MaxInt

var goldens = []golden{
	{name: "plane-update", view: views.Plane, example: "four-points", step: 3},
	{name: "plane-dark", view: views.Plane, example: "four-points", step: 3, dark: true},
	{name: "plane-crowd", view: views.Plane, example: "overlapping", step: 30},
	{name: "plane-comparison", view: views.Plane, example: "compare-outlier", step: end},
	{name: "plane-classes", view: views.Plane, example: "three-clouds", step: end},
	{name: "plane-two-outputs", view: views.Plane, example: "hagan-four-classes", step: end},
	{name: "plane-madaline", view: views.Plane, example: "xor-madaline", step: end},
	{name: "plane-hidden", view: views.Plane, example: "xor", values: lab.Values{"hidden": "6"}, step: end},
	{name: "plane-conic", view: views.Plane, example: "ring", step: end},
	{name: "plane-dead-zone", view: views.Plane, example: "fausett-and", step: end},
	{name: "plane-pocket", view: views.Plane, example: "overlapping", values: lab.Values{"pocket": "true"}, step: 90},
	{name: "plane-cycling", view: views.Plane, example: "xor", step: end},
	{name: "plane-slice", view: views.Plane, example: "iris", step: end},
	{name: "plane-line-away", view: views.Plane, example: "four-points", values: lab.Values{"weights": "-40,1,1"}},
	{name: "proof-band", view: views.Proof, example: "apart", step: end},
	{name: "proof-witness", view: views.Proof, example: "xor", step: 2},
	{
		name: "inputs-letters", view: views.Inputs, example: "letters", step: 4,
		saved: &lab.View{Width: 1, Height: 1, Axes: [2]int{0, 1}, Letter: letterT},
	},
	{name: "inputs-hidden-space", view: views.Inputs, example: "xor-hidden", step: end},
	{name: "inputs-three-dimensions", view: views.Inputs, example: "xor-product", step: 5},
	{name: "working", view: views.Working, example: "four-points", step: 3},
	{name: "table", view: views.Table, example: "four-points", step: 8},
	{name: "errors", view: views.Errors, example: "narrow", step: 100},
	{name: "errors-comparison", view: views.Errors, example: "compare-outlier", step: end},
	{name: "weights", view: views.Weights, example: "four-points", step: end},
	{name: "weights-error-surface", view: views.Weights, example: "fausett-adaline", step: 8},
	{name: "network", view: views.Network, example: "four-points", step: 3},
	{name: "network-adaline", view: views.Network, example: "fausett-adaline", step: 6},
	{name: "network-smooth", view: views.Network, example: "and", step: 6, smooth: true},
	{name: "network-hebb", view: views.Network, example: "fausett-hebb", step: 2},
	{name: "network-madaline", view: views.Network, example: "xor-madaline", step: 1},
	{name: "network-hidden", view: views.Network, example: "xor-hidden", step: 2},
	{name: "network-letters", view: views.Network, example: "letters", step: 5},
	{name: "why", view: views.Why, example: "xor", step: end},
}

var letterT = []float64{
	1, 1, 1, 1, 1,
	0, 0, 1, 0, 0,
	0, 0, 1, 0, 0,
	0, 0, 1, 0, 0,
	0, 0, 1, 0, 0,
}

func (g golden) scene(t *testing.T) *Scene {
	t.Helper()
	doc, err := lab.OpenExample(g.example)
	if err == nil && g.values != nil {
		doc, err = doc.Set(0, g.values)
	}
	if err != nil {
		t.Fatal(err)
	}
	if g.smooth {
		doc.Trials[0].Settings.Rule = ruletest.Sigmoid
		doc.Trials[0].Settings.Targets = model.Binary
	}
	file := lab.FileOf(doc)
	file.View = g.saved
	scene, err := NewScene(file)
	if err != nil {
		t.Fatal(err)
	}
	return scene
}

func (g golden) theme() *plotting.Theme {
	if g.dark {
		return plotting.Dark
	}
	return plotting.Light
}

// export is the golden's picture as the program makes it.
func (g golden) export(t *testing.T, format Format) []byte {
	t.Helper()
	job := Job{View: g.view, Theme: g.theme(), Size: image.Pt(640, 480), Step: g.step}
	path := filepath.Join(t.TempDir(), "picture"+string(format))
	if err := g.scene(t).Save(t.Context(), path, job, nil); err != nil {
		t.Fatal(err)
	}
	return readFile(t, path)
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func writeFile(t *testing.T, path string, content []byte) {
	t.Helper()
	if err := os.WriteFile(path, content, 0o666); err != nil {
		t.Fatal(err)
	}
}

func decodePNG(t *testing.T, file []byte) *image.RGBA {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	img := image.NewRGBA(decoded.Bounds())
	draw.Draw(img, img.Rect, decoded, image.Point{}, draw.Src)
	return img
}

// wordsOf is the texts in an SVG, in the order of drawing.
func wordsOf(t *testing.T, file []byte) string {
	t.Helper()
	var svg struct {
		Texts []string `xml:"g>g>text"`
	}
	if err := xml.Unmarshal(file, &svg); err != nil {
		t.Fatal(err)
	}
	return strings.Join(svg.Texts, "|") + "\n"
}

func TestGoldenPictures(t *testing.T) {
	for _, g := range goldens {
		t.Run(g.name, func(t *testing.T) {
			path := filepath.Join("testdata", g.name)
			img := decodePNG(t, g.export(t, PNG))
			words := wordsOf(t, g.export(t, SVG))
			if *update {
				var file bytes.Buffer
				encoder := png.Encoder{CompressionLevel: png.BestCompression}
				if err := encoder.Encode(&file, img); err != nil {
					t.Fatal(err)
				}
				writeFile(t, path+".png", file.Bytes())
				writeFile(t, path+".txt", []byte(words))
			}
			if !lookAlike(img, decodePNG(t, readFile(t, path+".png"))) {
				t.Errorf("the picture is not %s.png; if that is meant, run with -update", path)
			}
			want := strings.ReplaceAll(string(readFile(t, path+".txt")), "\r", "") // Git on Windows may add these
			if words != want {
				t.Errorf("the words are\n%s\nand not\n%s", words, want)
			}
		})
	}
}

func TestEveryViewHasAGoldenPicture(t *testing.T) {
	has := map[views.ID]bool{}
	for _, g := range goldens {
		has[g.view] = true
	}
	for _, view := range views.IDs() {
		if !has[view] {
			t.Errorf("%s has none", view)
		}
	}
}

// One Renderer goes through all the pictures, so that anything left in its cache from another would show.
func TestCachedFramesAreWhatAPlainDrawGives(t *testing.T) {
	var renderer plotting.Renderer
	size := image.Pt(500, 400)
	for _, g := range goldens {
		scene := g.scene(t)
		if err := scene.Prepare(t.Context(), g.view, 6); err != nil {
			t.Fatal(err)
		}
		for _, step := range []int{1, 6} {
			picture := scene.Picture(g.view, step)
			var plain screen.Canvas
			plain.Reset(size, 1)
			plain.Clear(g.theme().Paper)
			picture.Draw(vgdraw.New(&plain), g.theme())
			if !lookAlike(renderer.Render(picture, g.theme(), size, 1), plain.Image()) {
				t.Errorf("%s, step %d", g.name, step)
			}
		}
	}
}

func TestTheScreenAgreesWithGonumsOwnCanvas(t *testing.T) {
	size := image.Pt(700, 560)
	for _, example := range []string{"four-points", "xor", "overlapping"} {
		scene := sceneOf(t, example)
		scene.Options.Figure = false
		picture := scene.Picture(views.Plane, 3)
		gonums := vgimg.NewWith(vgimg.UseWH(vg.Length(size.X), vg.Length(size.Y)), vgimg.UseDPI(72))
		picture.Draw(vgdraw.New(gonums), plotting.Light)
		ours := new(plotting.Renderer).Render(picture, plotting.Light, size, 1)
		// Text is kerned there and not here, and edges are smoothed differently.
		theirs := gonums.Image().(*image.RGBA)
		strong, faint := shareApart(ours, theirs, 100), shareApart(ours, theirs, 8)
		if strong > 0.008 || faint > 0.04 {
			t.Errorf("%s: %.4f of the channels differ strongly and %.4f faintly", example, strong, faint)
		}
	}
}

// shareApart is the share of the colour channels that differ by more than so many levels.
func shareApart(a, b *image.RGBA, levels uint8) float64 {
	count := 0
	for i := range a.Pix {
		if max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i]) > levels {
			count++
		}
	}
	return float64(count) / float64(3*a.Rect.Dx()*a.Rect.Dy())
}

// lookAlike allows for what the last digit of a float can do, as Arm rounds a·b + c once and x86 twice:
// it can move an edge or a letter by up to a pixel. So each pixel is compared with its neighbourhood in the
// other image. None may be far from all of that, and few may differ from it at all.
func lookAlike(a, b *image.RGBA) bool {
	const faint, strong, mostFaint = 8, 64, 100
	if a.Rect != b.Rect {
		return false
	}
	differing := 0
	for y := range a.Rect.Dy() {
		for x := range a.Rect.Dx() {
			if a.RGBAAt(x, y) == b.RGBAAt(x, y) {
				continue
			}
			distance := max(distanceFromNeighbours(a, b, x, y), distanceFromNeighbours(b, a, x, y))
			if distance > strong {
				return false
			}
			if distance > faint {
				differing++
			}
		}
	}
	return differing <= mostFaint
}

// distanceFromNeighbours is how far a channel of a's pixel lies outside the range of b's 3×3 pixels there.
func distanceFromNeighbours(a, b *image.RGBA, x, y int) (distance int) {
	around := image.Rect(x-1, y-1, x+2, y+2).Intersect(b.Rect)
	for channel := range 3 {
		low, high := 255, 0
		for y := around.Min.Y; y < around.Max.Y; y++ {
			for x := around.Min.X; x < around.Max.X; x++ {
				level := int(b.Pix[b.PixOffset(x, y)+channel])
				low, high = min(low, level), max(high, level)
			}
		}
		level := int(a.Pix[a.PixOffset(x, y)+channel])
		distance = max(distance, low-level, level-high)
	}
	return distance
}

func TestTheComparisonAllowsAShiftButNoNewMark(t *testing.T) {
	original := decodePNG(t, readFile(t, "testdata/plane-update.png"))
	changed := func(area image.Rectangle, to image.Image, from image.Point) *image.RGBA {
		img := decodePNG(t, readFile(t, "testdata/plane-update.png"))
		draw.Draw(img, area, to, from, draw.Over)
		return img
	}
	if !lookAlike(original, changed(original.Rect, original, image.Pt(0, 1))) {
		t.Error("a shift by one pixel is taken for a change")
	}
	if lookAlike(original, changed(image.Rect(3, 3, 4, 4), image.Black, image.Point{})) {
		t.Error("a black pixel on the paper passes")
	}
	tint := image.NewUniform(color.NRGBA{B: 255, A: 20})
	if lookAlike(original, changed(image.Rect(100, 100, 120, 120), tint, image.Point{})) {
		t.Error("a patch of another tint passes")
	}
}
