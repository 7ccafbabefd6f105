package export

import (
	"bufio"
	"context"
	"image"
	"math"

	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/atomicfile"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting"
)

// Kind is one of the window's pictures.
type Kind string

// The kinds.
const (
	Plane   Kind = "plane"
	Proof   Kind = "proof" // the plane with the hulls, and the band or the points to blame
	Inputs  Kind = "inputs"
	Working Kind = "working"
	Table   Kind = "table"
	Errors  Kind = "errors"
	Weights Kind = "weights"
	Network Kind = "network"
	Why     Kind = "why"
)

// Kinds lists them.
var Kinds = []Kind{Plane, Proof, Inputs, Working, Table, Errors, Weights, Network, Why}

// Scene makes any picture of a document at any step, from runs of its own.
type Scene struct {
	Trial       int
	Granularity explain.Granularity
	// Pose is how the window has turned or sliced the pictures that can be.
	Pose plotting.Pose

	doc   *lab.Document
	runs  []*model.Run
	slice model.Slice
	view  plotting.Limits
	facts *analysis.Facts
}

// NewScene prepares a file's runs, and takes its view if it has one.
func NewScene(f *lab.File) (*Scene, error) {
	runs, err := f.Runs()
	s := &Scene{Granularity: explain.Steps, Pose: plotting.UsualPose(), doc: f.Document, runs: runs}
	s.slice, s.view = ViewOf(f.Data, f.View)
	if s.Pose.Figure = true; f.View != nil {
		s.Pose.Turn, s.Pose.Tilt, s.Pose.Letter = f.View.Turn, f.View.Tilt, f.View.Letter
	}
	return s, err
}

// ShowsInputs reports whether data with this view, which may be nil, opens on the picture of its inputs.
func ShowsInputs(data *model.Data, saved *lab.View) bool {
	return (saved == nil && dataset.AreLetters(data)) || (saved != nil && saved.Inputs)
}

// ViewOf is a saved view, or for nil one of all the points.
func ViewOf(data *model.Data, saved *lab.View) (model.Slice, plotting.Limits) {
	if saved != nil {
		return model.NewSlice(data, saved.Axes), plotting.Limits{X: saved.X, Y: saved.Y, Width: saved.Width, Height: saved.Height, Equal: saved.Equal}.Sane()
	}
	axes := firstAxes(data)
	return model.NewSlice(data, axes), plotting.Fit(data, axes)
}

// Prepare does the long work that a kind of picture needs, up to a step.
func (s *Scene) Prepare(ctx context.Context, kind Kind, step int) (err error) {
	learner := s.runs[s.Trial].Learner
	if kind == Inputs && plotting.OtherView(learner, dataset.AreLetters(learner.Data)) == "" {
		return i18n.Errorf("only letters, two hidden units or three inputs have a picture of their inputs")
	}
	for _, run := range s.runs {
		until := step
		if kind == Errors || kind == Weights {
			run.Curves, until = new(model.Curves), math.MaxInt
		}
		if err := run.ExploreUntil(ctx, until); err != nil {
			return err
		}
		run.Has(min(step, run.Length())) // a cycle may turn out to have closed earlier
	}
	if kind == Proof || kind == Why || kind == Weights {
		s.facts, err = analysis.Analyze(ctx, learner)
	}
	return err
}

// Picture is one of a prepared kind.
func (s *Scene) Picture(kind Kind, step int) plotting.Picture {
	snapshots, curves := make([]*explain.Snapshot, len(s.runs)), make([]model.Curves, len(s.runs))
	for i, run := range s.runs {
		if snapshots[i] = explain.SnapshotAt(run, s.doc.Trials[i].Settings.Notation, step); run.Curves != nil {
			curves[i] = run.Curves.Upto(run.EpochsIn(run.Length()))
		}
	}
	m := snapshots[s.Trial]
	switch kind {
	case Inputs:
		return s.Pose.Inputs(m, dataset.AreLetters(m.Data))
	case Working:
		return plotting.WorkingBlock(m.Working())
	case Table:
		return s.table(m)
	case Errors:
		return plotting.ErrorCharts(snapshots, curves)
	case Weights:
		return s.Pose.WeightSpace(m, s.runs[s.Trial].Trail(), s.facts)
	case Network:
		return plotting.Network{Snapshot: m}
	case Why:
		return plotting.WorkingBlock(m.Why(s.facts))
	}
	return &plotting.Plane{Snapshot: m, Slice: s.slice, Limits: s.view, Proof: s.facts, Rivals: plotting.Rivals(snapshots, s.doc.Name), Figure: true}
}

// Length is the number of steps in the longest run, as far as it has been prepared.
func (s *Scene) Length() (steps int) {
	for _, run := range s.runs {
		steps = max(steps, run.Length())
	}
	return steps
}

// Job is what to draw.
type Job struct {
	Kind   Kind
	Theme  *plotting.Theme
	Size   image.Point
	Step   int // of a still
	Frames int // at most, of an animation
}

// Save writes a picture or an animation, as the file's name asks.
func (s *Scene) Save(ctx context.Context, path string, job Job, progress dataset.Progress) error {
	format, err := FormatOf(path)
	if err != nil {
		return err
	}
	return atomicfile.Write(ctx, path, func(out *bufio.Writer) error {
		if format == GIF {
			return s.animate(ctx, out, job, progress)
		}
		if err := s.Prepare(ctx, job.Kind, job.Step); err != nil {
			return err
		}
		return Still(out, s.Picture(job.Kind, job.Step), job.Theme, format, job.Size)
	})
}
