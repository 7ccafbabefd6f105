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
	"slices"
	"strings"
	"testing"

	"perceptron-lab/model/explain"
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

func saved(tb testing.TB, scene *Scene, format Format, view views.ID, frames int) []byte {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "figure"+string(format))
	job := Job{View: view, Theme: plotting.Light, Size: image.Pt(800, 600), Step: 3, Frames: frames}
	if err := scene.Save(tb.Context(), path, job, func(float64) {}); err != nil {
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
		for _, view := range views.IDs() {
			for format, mark := range map[Format]string{PNG: "\x89PNG", SVG: "<?xml", PDF: "%PDF", GIF: "GIF89a"} {
				file := saved(t, sceneOf(t, example), format, view, 2)
				if !bytes.HasPrefix(file, []byte(mark)) || len(file) < 2000 {
					t.Errorf("%s, %s%s: %d bytes", example, view, format, len(file))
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
	err := xml.Unmarshal(saved(t, scene, SVG, views.Plane, 0), &svg)
	if err != nil || !strings.Contains(strings.Join(svg.Text, "|"), "<b>&\" |猫") {
		t.Errorf("%q, %v", svg.Text, err)
	}
}

func TestAnAnimationIsBoundedAndEndsOnTheVerdict(t *testing.T) {
	scene := sceneOf(t, "overlapping")
	animation, err := gif.DecodeAll(bytes.NewReader(saved(t, scene, GIF, views.Plane, 25)))
	if err != nil || len(animation.Image) != 25 {
		t.Fatalf("%d frames, %v", len(animation.Image), err)
	}
	if delays := animation.Delay; delays[0] <= delays[1] || delays[24] <= delays[0] {
		t.Errorf("it should pause at the start, and longer at the end: %v", delays)
	}
	shown := image.NewRGBA(image.Rect(0, 0, 800, 600))
	for _, frame := range animation.Image {
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	off := 0 // smooth edges have few shades
	last := new(plotting.Renderer).Render(scene.Picture(views.Plane, math.MaxInt), plotting.Light, shown.Rect.Max, 1)
	for i, want := range last.Pix {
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

func TestSizesAndFormatsAreReadAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{"800x600", "800 × 600", "８００Ｘ６００", "800*600"} {
		if size, err := ParseSize(text); err != nil || size != image.Pt(800, 600) {
			t.Errorf("%q: %v, %v", text, size, err)
		}
	}
	for _, text := range []string{"", "800", "199x600", "800x8001", "99999999999999999999x600"} {
		if size, err := ParseSize(text); err == nil {
			t.Errorf("%q is taken for %v", text, size)
		}
	}
	if format, err := FormatOf("Figure.PDF"); format != PDF || err != nil {
		t.Errorf("%q, %v", format, err)
	}
	if format, err := FormatOf("figure.jpg"); err == nil {
		t.Errorf("a JPEG is taken for %q", format)
	}
}

func TestAWorksheetIsWrittenWholeOrNotAtAllAndNeverOverwritten(t *testing.T) {
	folder := t.TempDir()
	settings := sceneOf(t, "and").doc.Trials[0].Settings
	write := func(ctx context.Context, progress func(float64)) (names []string, err error) {
		err = Worksheets(ctx, folder, settings, 2, []explain.Format{explain.Markdown}, progress)
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			names = append(names, entry.Name())
		}
		return names, err
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	cancelHalfWay := func(done float64) {
		if done > 0 {
			cancel()
		}
	}
	if names, err := write(ctx, cancelHalfWay); err == nil || names != nil {
		t.Errorf("when cancelled: %v, %v", names, err)
	}
	want := []string{
		"answer-01.png", "answer-02.png", "answers.md",
		"exercise-01.plab", "exercise-01.png", "exercise-02.plab", "exercise-02.png", "worksheet.md",
	}
	if names, err := write(t.Context(), func(float64) {}); err != nil || !slices.Equal(names, want) {
		t.Errorf("%v, %v", names, err)
	}
	if names, err := write(t.Context(), func(float64) {}); err == nil || !slices.Equal(names, want) {
		t.Errorf("the second time: %v, %v", names, err)
	}
}
