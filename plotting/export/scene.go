package export

import (
	"bufio"
	"context"
	"image"

	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/atomicfile"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
)

// Scene makes any view of a document at any step, from runs of its own.
type Scene struct {
	Trial       int
	Granularity explain.Granularity
	Options     views.Options

	doc        *lab.Document
	runs       []*model.Run
	areLetters bool
	facts      *analysis.Facts
	cache      views.Cache
}

// NewScene prepares a file's runs, and takes its view if it has one.
func NewScene(f *lab.File) (*Scene, error) {
	runs, err := f.Runs()
	if err != nil {
		return nil, err
	}
	s := &Scene{
		Granularity: explain.Steps,
		Options:     views.FirstOptions(f.Data, f.View),
		doc:         f.Document,
		runs:        runs,
		areLetters:  dataset.AreLetters(f.Data),
	}
	s.Options.Figure = true
	return s, nil
}

// Prepare does the long work that a view needs, up to a step.
func (s *Scene) Prepare(ctx context.Context, id views.ID, step int) (err error) {
	view := views.ByID(id)
	if view.Check != nil {
		if err := view.Check(s.at(0, views.Needs{})); err != nil {
			return err
		}
	}
	for _, run := range s.runs {
		until := step
		if view.Needs.Curves {
			run.Curves = new(model.Curves)
		}
		if view.Needs.Curves || view.Needs.Trail {
			until = lab.EndOfRun
		}
		if err := run.ExploreUntil(ctx, until); err != nil {
			return err
		}
		run.Has(min(step, run.Length())) // a cycle may turn out to have closed earlier
	}
	if view.Needs.Facts {
		s.facts, err = analysis.Analyze(ctx, s.runs[s.Trial].Learner)
	}
	return err
}

// Picture is that of a prepared view.
func (s *Scene) Picture(id views.ID, step int) plotting.Picture {
	view := views.ByID(id)
	return view.Picture(s.at(step, view.Needs))
}

func (s *Scene) at(step int, needs views.Needs) *views.Scene {
	shown := s.runs[s.Trial]
	scene := &views.Scene{
		Trial:       s.Trial,
		Name:        s.doc.Name,
		AreLetters:  s.areLetters,
		Options:     s.Options,
		Facts:       s.facts,
		Granularity: s.Granularity,
		Entry:       func(row int) explain.Entry { return s.Granularity.Entry(shown, row) },
		Cache:       &s.cache,
	}
	for i, run := range s.runs {
		notation := s.doc.Trials[i].Settings.Notation
		scene.Snapshots = append(scene.Snapshots, explain.SnapshotAt(run, notation, step))
		if needs.Curves {
			scene.Curves = append(scene.Curves, run.Curves.Upto(run.EpochsIn(run.Length())))
		}
	}
	if needs.Trail {
		scene.Trail = shown.Trail()
	}
	return scene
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
	View   views.ID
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
		if err := s.Prepare(ctx, job.View, job.Step); err != nil {
			return err
		}
		return Still(out, s.Picture(job.View, job.Step), job.Theme, format, job.Size)
	})
}
