package plotting

import (
	"fmt"
	"image"
	"math"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
)

// uniform is points like those of docs/peers/frame.py: uniform in [−1, 1]², split by x₁ + x₂ > 0.
func uniform(n int) *model.Data {
	data, z := dataset.Blank(), uint64(1)
	for range 2 * n {
		z = z*6364136223846793005 + 1442695040888963407
		data.X = append(data.X, float64(z>>11)/(1<<53)*2-1)
	}
	for i := range n {
		class := uint8(0)
		if data.X[2*i]+data.X[2*i+1] > 0 {
			class = 1
		}
		data.Class = append(data.Class, class)
	}
	return data
}

// BenchmarkFrame draws that script's scene, 1000×800 pixels in all, as the window
// does: the plane and the charts, each by its own Renderer. Wrong points are found inside the timing.
func BenchmarkFrame(b *testing.B) {
	for _, n := range []int{20, 1000, 10000, 100000} {
		b.Run(fmt.Sprintf("points=%d", n), func(b *testing.B) {
			data := uniform(n)
			learner, err := model.NewLearner(data, model.Defaults(), nil)
			if err != nil {
				b.Fatal(err)
			}
			moment := &explain.Snapshot{Learner: learner, Notation: explain.DefaultNotation()}
			plane := &Plane{Snapshot: moment, Slice: model.NewSlice(data, [2]int{0, 1}), Limits: Limits{Width: 2.2, Height: 2.2}, Radius: 3}
			var renderers [2]Renderer
			charts := Charts{
				{Title: "errors", Curves: []Curve{{make([]model.Span, 200), 1, 200}}},
				{Title: "norm", Curves: []Curve{{make([]model.Span, 200), 1, 200}}},
			}
			frame := func(f float64) {
				sin, cos := math.Sincos(math.Pi/4 + 0.6*math.Sin(f*0.1))
				moment.Step = model.Step{Row: int(f) % n, After: model.Weights{{0.2 * math.Sin(f*0.07), cos, sin}}}
				moment.WrongNow = learner.WrongRows(moment.WrongNow[:0], moment.Step.After)
				renderers[0].Render(plane, Light, image.Pt(750, 800), 1)
				for k, chart := range charts {
					spans := chart.Curves[0].Spans
					for i := range spans {
						v := 0.5 + 0.4*math.Sin((f+float64(i))*(0.1-0.03*float64(k)))
						spans[i] = model.Span{Low: v, High: v}
					}
				}
				renderers[1].Render(charts, Light, image.Pt(250, 800), 1)
			}
			frame(0)
			for i := 0; b.Loop(); i++ {
				frame(float64(1 + i*11%63))
			}
		})
	}
}
