package plotting

import (
	"slices"
	"testing"

	"gonum.org/v1/plot/vg"
)

func chartOf(values ...float64) Chart {
	curve := Curve{Width: 1, Epochs: len(values)}
	for _, value := range values {
		curve.Spans = append(curve.Spans, Span{Low: value, High: value})
	}
	return Chart{Title: "Errors", Curves: []Curve{curve}}
}

// middleOf is the middle of a text, which for a tick's label is level with the tick.
func middleOf(t *testing.T, d drawing, text string) vg.Point {
	t.Helper()
	placed, found := d.text(text)
	if !found {
		t.Fatalf("%q is not among %v", text, d.texts)
	}
	return between(placed.box.Min, placed.box.Max, 0.5)
}

func TestACurvePassesItsValuesLabels(t *testing.T) {
	counts := chartOf(40, 10, 30)
	counts.Whole = true
	counts.Now = 2
	for _, test := range []struct {
		chart  Chart
		labels []string
	}{
		{counts, []string{"40", "10", "30"}},
		{chartOf(1e6, 100, 1e-4), []string{"10⁶", "100", "10⁻⁴"}},
	} {
		d := record(Charts{test.chart}, testPage)
		for epoch, corner := range withInk(d.strokes, Light.Ink)[0].corners() {
			if label := middleOf(t, d, test.labels[epoch]); !near(float64(corner.Y), float64(label.Y), 0.01) {
				t.Errorf("epoch %d is not level with %s", epoch+1, test.labels[epoch])
			}
		}
	}
	d := record(Charts{counts}, testPage)
	if now := withInk(d.strokes, Light.HaloEdge)[0].path[0].Pos; !near(float64(now.X-middleOf(t, d, "2").X), 0, 0.01) {
		t.Errorf("the mark for epoch 2 is at %v", now)
	}
}

func TestChartsShareASmallCanvasWithoutClashing(t *testing.T) {
	charts := Charts{chartOf(0.5, 0.2, 0), chartOf(0, 0), chartOf(slices.Repeat([]float64{3, 7}, 300)...)}
	charts[0].Legend = true
	for _, size := range []vg.Point{pt(400, 600), pt(500, 220)} {
		page := vg.Rectangle{Max: size}
		d := record(charts, page)
		if clashes := d.clashes(page); clashes != nil || !d.says("— B") {
			t.Errorf("at %v: %v", size, clashes)
		}
	}
}
