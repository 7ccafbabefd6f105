package export

import (
	"context"
	"image"
	"image/gif"
	"io"
	"math"
	"slices"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
)

// The bounds of an animation. The encoder holds every frame, at a byte a pixel.
const (
	UsualFrames = 200
	MostFrames  = 1000
	mostPixels  = 500_000_000

	steadyFrames = 100
)

// storyboard is the steps to show: all of a short run, else its updates, else a sample that lingers on the beginning, where most happens.
func (s *Scene) storyboard(frames int) (steps []int) {
	length, run := s.Length(), s.runs[s.Trial]
	count, stepOf := length, func(n int) int { return n }
	if length >= frames && len(s.runs) == 1 {
		count, stepOf = run.Updates()+1, run.StepOfUpdate
	}
	for frame := range min(frames-1, count) {
		share := float64(frame) / float64(frames-1)
		steps = append(steps, stepOf(frame+int(share*share*share*float64(max(count-frames+1, 0)))))
	}
	return slices.Compact(append(steps, length))
}

// animate writes the whole run as a GIF.
func (s *Scene) animate(ctx context.Context, out io.Writer, job Job, progress dataset.Progress) error {
	kind, theme, size, frames := job.View, new(*job.Theme), job.Size, job.Frames
	theme.NoGrid = true // each tint that sweeps over it would have to draw it again
	if err := s.Prepare(ctx, kind, math.MaxInt); err != nil {
		return err
	}
	steps := s.storyboard(frames)
	if len(steps)*size.X*size.Y > mostPixels {
		return i18n.Errorf("at this size the limit is %d frames: choose a smaller size or fewer frames", mostPixels/(size.X*size.Y))
	}
	var renderer plotting.Renderer
	reducer := newReducer(theme.Palette(len(s.doc.Data.Classes)))
	reducer.lossy = len(steps) > steadyFrames && (kind == views.Plane || kind == views.Proof)
	film := new(gif.GIF)
	scale := scaleFor(s.Picture(kind, math.MaxInt), size)
	for i, step := range steps {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		progress(0.7 * float64(i) / float64(len(steps)))
		picture := s.Picture(kind, step)
		if plane, ok := picture.(*plotting.Plane); ok && len(steps) > steadyFrames {
			plane.Step.Updated = false // at this pace the line before would only flicker
		}
		film.Image = append(film.Image, reducer.changes(renderer.Render(picture, theme, size, scale)))
		film.Delay = append(film.Delay, max(6, min(1500/len(steps), 70))) // hundredths of a second: about 15 s in all
		film.Disposal = append(film.Disposal, gif.DisposalNone)
	}
	for _, frame := range film.Image {
		frame.Palette = reducer.palette // which has grown since
	}
	film.Config = image.Config{ColorModel: reducer.palette, Width: size.X, Height: size.Y}
	film.Delay[0], film.Delay[len(steps)-1] = 100, 300
	return gif.EncodeAll(out, film)
}
