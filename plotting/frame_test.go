package plotting_test

import (
	"fmt"
	"image"
	"math"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
)

// uniform is points like those of docs/peers/frame.py: uniform in [−1, 1]², split by x₁ + x₂ > 0.
func uniform(n int) *model.Data {
	data := dataset.Blank()
	state := uint64(1)
	for range 2 * n {
		state = state*6364136223846793005 + 1442695040888963407
		data.X = append(data.X, float64(state>>11)/(1<<53)*2-1)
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

// BenchmarkFrame draws that script's scene, 1000×800 pixels in all, as the window does: it makes the plane and
// the charts from a snapshot, and gives each to its own Renderer. Wrong points are found inside the timing.
func BenchmarkFrame(b *testing.B) {
	for _, n := range []int{20, 1000, 10000, 100000} {
		b.Run(fmt.Sprintf("points=%d", n), func(b *testing.B) {
			data := uniform(n)
			learner, err := model.NewLearner(data, model.Defaults(), nil)
			if err != nil {
				b.Fatal(err)
			}
			snapshot := &explain.Snapshot{Learner: learner, Notation: explain.DefaultNotation()}
			buckets := make([]model.Bucket, 200)
			scene := &views.Scene{
				Snapshots: []*explain.Snapshot{snapshot},
				Curves:    []model.Curves{{Buckets: buckets, Width: 1, Epochs: len(buckets)}},
				Options:   views.FirstOptions(data, nil),
				Cache:     new(views.Cache),
			}
			scene.Limits = plotting.Limits{Width: 2.2, Height: 2.2}
			var planeRenderer, chartRenderer plotting.Renderer
			frame := func(f float64) {
				sin, cos := math.Sincos(math.Pi/4 + 0.6*math.Sin(f*0.1))
				snapshot.Step = model.Step{Row: int(f) % n, After: model.Weights{{0.2 * math.Sin(f*0.07), cos, sin}}}
				snapshot.WrongNow = learner.WrongRows(snapshot.WrongNow[:0], snapshot.Step.After)
				plane := scene.Plane()
				plane.Radius = 3
				planeRenderer.Render(plane, plotting.Light, image.Pt(750, 800), 1)

				for i := range buckets {
					buckets[i].Wrong = wave((f + float64(i)) * 0.1)
					buckets[i].Updates = wave((f + float64(i)) * 0.07)
				}
				charts := views.ByID(views.Errors).Picture(scene)
				chartRenderer.Render(charts, plotting.Light, image.Pt(250, 800), 1)
			}
			frame(0)
			for i := 0; b.Loop(); i++ {
				frame(float64(1 + i*11%63))
			}
		})
	}
}

func wave(angle float64) model.Span {
	height := 0.5 + 0.4*math.Sin(angle)
	return model.Span{Low: height, High: height}
}
