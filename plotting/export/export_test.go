package export

import (
	"bytes"
	"context"
	"encoding/xml"
	"image"
	"image/draw"
	"image/gif"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
)

func sceneOf(tb testing.TB, example string) *Scene {
	tb.Helper()
	doc, err := lab.OpenExample(example)
	if err != nil {
		tb.Fatal(err)
	}
	scene, err := NewScene(lab.FileOf(doc))
	if err != nil {
		tb.Fatal(err)
	}
	return scene
}

func saved(tb testing.TB, scene *Scene, format Format, kind views.ID, frames int) []byte {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "figure"+string(format))
	if err := scene.Save(tb.Context(), path, Job{kind, plotting.Light, image.Pt(800, 600), 3, frames}, func(float64) {}); err != nil {
		tb.Fatal(err)
	}
	file, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

func TestEveryPictureInEveryFormat(t *testing.T) {
	for _, example := range []string{"xor-product", "xor-hidden", "letters"} {
		for _, kind := range views.IDs() {
			for format, mark := range map[Format]string{PNG: "\x89PNG", SVG: "<?xml", PDF: "%PDF", GIF: "GIF89a"} {
				if file := saved(t, sceneOf(t, example), format, kind, 2); !bytes.HasPrefix(file, []byte(mark)) || len(file) < 2000 {
					t.Errorf("%s, %s%s: %d bytes", example, kind, format, len(file))
				}
			}
		}
	}
}

func TestAUsersTextStaysTextInSVG(t *testing.T) {
	scene := sceneOf(t, "xor")
	scene.doc.Data.Classes = []string{"<b>&\"\x07", "猫"}
	var svg struct {
		Text []string `xml:"g>g>text"`
	}
	if err := xml.Unmarshal(saved(t, scene, SVG, views.Plane, 0), &svg); err != nil || !strings.Contains(strings.Join(svg.Text, "|"), "<b>&\" |猫") {
		t.Errorf("%q, %v", svg.Text, err)
	}
}

func TestAnAnimationIsBoundedAndEndsOnTheVerdict(t *testing.T) {
	scene := sceneOf(t, "overlapping")
	film, err := gif.DecodeAll(bytes.NewReader(saved(t, scene, GIF, views.Plane, 25)))
	if err != nil || len(film.Image) != 25 {
		t.Fatalf("%d frames, %v", len(film.Image), err)
	}
	shown := image.NewRGBA(image.Rect(0, 0, 800, 600))
	for _, frame := range film.Image {
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	off := 0 // smooth edges have few shades
	for i, want := range new(plotting.Renderer).Render(scene.Picture(views.Plane, math.MaxInt), plotting.Light, shown.Rect.Max, 1).Pix {
		if math.Abs(float64(want)-float64(shown.Pix[i])) > 90 {
			off++
		}
	}
	if off > 100 {
		t.Errorf("%d channels of the last frame are far from the picture's", off)
	}
}

func TestACancelledExportLeavesNoFile(t *testing.T) {
	folder := t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	job := Job{View: views.Plane, Theme: plotting.Light, Size: image.Pt(400, 300), Frames: 50}
	err := sceneOf(t, "overlapping").Save(ctx, filepath.Join(folder, "run.gif"), job, func(float64) { cancel() })
	if entries, _ := os.ReadDir(folder); err == nil || len(entries) > 0 {
		t.Errorf("%v, and %v", err, entries)
	}
}

func BenchmarkAnimation(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(float64(len(saved(b, sceneOf(b, "overlapping"), GIF, views.Plane, UsualFrames)))/1e6, "MB")
	}
}

func TestSetosaIsShownInItsOwnRegion(t *testing.T) {
	for _, rule := range []string{"perceptron", "adaline"} {
		doc, err := lab.OpenExample("iris")
		if err == nil {
			doc, err = doc.Set(0, lab.Values{"rule": rule})
		}
		if err != nil {
			t.Fatal(err)
		}
		l, _ := doc.Learner(0)
		weights := model.NewRun(l).Finish().Weights
		slice := views.FirstOptions(doc.Data, nil).Slice
		for row := range 50 {
			if region := l.Predict(weights, slice.At(slice.Project(doc.Data.Row(row)))); region != 0 {
				t.Errorf("%s: row %d lies in region %d", rule, row+1, region)
			}
		}
	}
}
