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

	"perceptron-lab/model/lab"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
)

var update = flag.Bool("update", false, "write the golden pictures anew; look at them before you commit")

// golden is a picture that is kept in testdata, with a file of its words beside it.
type golden struct {
	name    string
	view    string
	example string
	values  lab.Values
	step    int
	dark    bool
	saved   *lab.View // nil to show all the points
}

const end = math.MaxInt

var goldens = []golden{
	{name: "plane-update", view: "plane", example: "four-points", step: 3},
	{name: "plane-dark", view: "plane", example: "four-points", step: 3, dark: true},
	{name: "plane-crowd", view: "plane", example: "overlapping", step: 30},
	{name: "plane-comparison", view: "plane", example: "compare-outlier", step: end},
	{name: "plane-classes", view: "plane", example: "three-clouds", step: end},
	{name: "plane-two-outputs", view: "plane", example: "hagan-four-classes", step: end},
	{name: "plane-madaline", view: "plane", example: "xor-madaline", step: end},
	{name: "plane-hidden", view: "plane", example: "xor", values: lab.Values{"hidden": "6"}, step: end},
	{name: "plane-conic", view: "plane", example: "ring", step: end},
	{name: "plane-dead-zone", view: "plane", example: "fausett-and", step: end},
	{name: "plane-pocket", view: "plane", example: "overlapping", values: lab.Values{"pocket": "true"}, step: 90},
	{name: "plane-cycling", view: "plane", example: "xor", step: end},
	{name: "plane-slice", view: "plane", example: "iris", step: end},
	{name: "plane-line-away", view: "plane", example: "four-points", values: lab.Values{"weights": "-40,1,1"}},
	{name: "proof-band", view: "proof", example: "apart", step: end},
	{name: "proof-witness", view: "proof", example: "xor", step: 2},
	{
		name: "inputs-letters", view: "inputs", example: "letters", step: 4,
		saved: &lab.View{Width: 1, Height: 1, Axes: [2]int{0, 1}, Letter: letterT},
	},
	{name: "inputs-hidden-space", view: "inputs", example: "xor-hidden", step: end},
	{name: "inputs-three-dimensions", view: "inputs", example: "xor-product", step: 5},
	{name: "working", view: "working", example: "four-points", step: 3},
	{name: "table", view: "table", example: "four-points", step: 8},
	{name: "errors", view: "errors", example: "narrow", step: 100},
	{name: "errors-comparison", view: "errors", example: "compare-outlier", step: end},
	{name: "weights", view: "weights", example: "four-points", step: end},
	{name: "weights-error-surface", view: "weights", example: "fausett-adaline", step: 8},
	{name: "network", view: "network", example: "four-points", step: 3},
	{name: "network-adaline", view: "network", example: "fausett-adaline", step: 6},
	{name: "network-hebb", view: "network", example: "fausett-hebb", step: 2},
	{name: "network-madaline", view: "network", example: "xor-madaline", step: 1},
	{name: "network-hidden", view: "network", example: "xor-hidden", step: 2},
	{name: "network-letters", view: "network", example: "letters", step: 5},
	{name: "why", view: "why", example: "xor", step: end},
}

var letterT = []float64{
	1, 1, 1, 1, 1,
	0, 0, 1, 0, 0,
	0, 0, 1, 0, 0,
	0, 0, 1, 0, 0,
	0, 0, 1, 0, 0,
}

// export is the golden's picture as the program makes it.
func (g golden) export(t *testing.T, format Format) []byte {
	t.Helper()
	doc, err := lab.OpenExample(g.example)
	if err == nil && g.values != nil {
		doc, err = doc.Set(0, g.values)
	}
	if err != nil {
		t.Fatal(err)
	}
	file := lab.FileOf(doc)
	file.View = g.saved
	scene, err := NewScene(file)
	if err != nil {
		t.Fatal(err)
	}
	job := Job{View: views.ID(g.view), Theme: plotting.Light, Size: image.Pt(640, 480), Step: g.step}
	if g.dark {
		job.Theme = plotting.Dark
	}
	path := filepath.Join(t.TempDir(), "picture"+string(format))
	if err := scene.Save(t.Context(), path, job, nil); err != nil {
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
	has := map[string]bool{}
	for _, g := range goldens {
		has[g.view] = true
	}
	for _, view := range views.IDs() {
		if !has[string(view)] {
			t.Errorf("%s has none", view)
		}
	}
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
