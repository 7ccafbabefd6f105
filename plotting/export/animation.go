package export

import (
	"context"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
)

// The bounds of an animation. The encoder holds every frame, at a byte a pixel.
const (
	UsualFrames = 200
	MostFrames  = 1000
	mostPixels  = 500_000_000
)

// mostSlowFrames is the most frames in which each can still be read. A longer animation shows only the motion.
const mostSlowFrames = 100

// stepsToShow is all the steps of a short run, or else its updates.
// If even those are too many it is a sample, densest at the beginning, where most happens.
func (s *Scene) stepsToShow(frames int) (steps []int) {
	length := s.Length()
	candidates := length
	stepOf := func(n int) int { return n }
	if length >= frames && len(s.runs) == 1 {
		candidates = s.runs[0].Updates() + 1
		stepOf = s.runs[0].StepOfUpdate
	}
	toSkip := float64(max(candidates-frames+1, 0))
	for frame := range min(frames-1, candidates) {
		share := float64(frame) / float64(frames-1)
		steps = append(steps, stepOf(frame+int(share*share*share*toSkip)))
	}
	return slices.Compact(append(steps, length))
}

// animate writes the whole run as a GIF.
func (s *Scene) animate(ctx context.Context, out io.Writer, job Job, progress dataset.Progress) error {
	if err := s.Prepare(ctx, job.View, lab.EndOfRun); err != nil {
		return err
	}
	steps := s.stepsToShow(job.Frames)
	if limit := mostPixels / (job.Size.X * job.Size.Y); len(steps) > limit {
		return i18n.Errorf("at this size the limit is %d frames: choose a smaller size or fewer frames", limit)
	}
	isFast := len(steps) > mostSlowFrames
	theme := *job.Theme
	theme.NoGrid = true // or the file would hold the grid again wherever a tint sweeps over it
	quantizer := newQuantizer(theme.Palette(len(s.doc.Data.Classes)))
	quantizer.lossy = isFast && (job.View == views.Plane || job.View == views.Proof)
	scale := scaleFor(s.Picture(job.View, lab.EndOfRun), job.Size)

	var renderer plotting.Renderer
	var frames []*image.Paletted
	for i, step := range steps {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		progress(0.7 * float64(i) / float64(len(steps))) // encoding takes the rest of the time
		picture := s.Picture(job.View, step)
		if plane, ok := picture.(*plotting.Plane); ok && isFast {
			plane.Before = nil // it would only flicker
		}
		frames = append(frames, quantizer.changes(renderer.Render(picture, &theme, job.Size, scale)))
	}
	return encodeGIF(out, frames, quantizer.palette, job.Size)
}

// encodeGIF plays the frames in about 15 seconds, with a pause at each end.
func encodeGIF(out io.Writer, frames []*image.Paletted, palette color.Palette, size image.Point) error {
	const total, shortest, longest, firstPause, lastPause = 1500, 6, 70, 100, 300 // hundredths of a second
	animation := &gif.GIF{Image: frames, Config: image.Config{ColorModel: palette, Width: size.X, Height: size.Y}}
	for _, frame := range frames {
		frame.Palette = palette // which has grown since the frame was made
		animation.Delay = append(animation.Delay, max(shortest, min(total/len(frames), longest)))
		animation.Disposal = append(animation.Disposal, gif.DisposalNone)
	}
	animation.Delay[0] = firstPause
	animation.Delay[len(frames)-1] = lastPause
	return gif.EncodeAll(out, animation)
}
