package player

import (
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/advice"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

// Frame is all that the window shows at one instant. It never changes.
type Frame struct {
	Doc       *lab.Document
	Snapshots []*explain.Snapshot // one per trial
	Curves    []model.Curves      // likewise, as far as the run is explored
	Facts     []*analysis.Facts   // likewise; nil until they are known
	Advice    []*advice.Advice    // likewise; nil until it is known, and if none is wanted
	Trails    [][]model.Waypoint  // likewise, if requested
	Next      []*explain.Snapshot // likewise: the step after this one
	Table     TableRows
	Caution   string // what is amiss with the points, if anything

	Position, Length int
	Explored         bool // Length is final
	Playing          bool
	Seeking          bool // on the way to a step that is not explored yet
	Busy             bool // more frames will follow without being asked for
	CommandsDone     int  // how many commands it shows the effect of
	extensions       int
}

// AtEnd reports whether there is no next step.
func (f *Frame) AtEnd() bool { return f.Explored && f.Position == f.Length }

// InitialStates is where each trial's weights are now, to learn on from after an edit.
// It is nil at the start, where there is nothing to carry.
func (f *Frame) InitialStates() (states []*model.InitialState) {
	if f.Position == 0 {
		return nil
	}
	for _, snapshot := range f.Snapshots {
		if snapshot.Verdict != nil && snapshot.Verdict.Status == model.Diverged {
			states = append(states, nil) // blown-up weights are no place to start
		} else {
			states = append(states, &model.InitialState{FeatureMap: snapshot.FeatureMap, Weights: snapshot.Step.After})
		}
	}
	return states
}

// Cursor is the document and the position, from which another goroutine can make runs of its own.
func (f *Frame) Cursor() lab.Cursor {
	return lab.Cursor{Document: f.Doc, Step: f.Position, Extensions: f.extensions}
}

func (p *Player) frame() *Frame {
	if !p.cautionKnown {
		p.caution = explain.Caution(p.doc.Data, p.doc.Trials[0].Settings.Targets)
		p.cautionKnown = true
	}
	p.furthest = min(max(p.furthest, p.position), p.length())
	f := &Frame{
		Doc:          p.doc,
		Facts:        slices.Clone(p.facts),
		Caution:      p.caution,
		Position:     p.position,
		Length:       p.length(),
		Explored:     p.explored(),
		Playing:      p.playing,
		Seeking:      p.target != nil,
		Busy:         p.playing || p.wantsToExplore(),
		CommandsDone: p.commandsDone,
		extensions:   p.extensions,
	}
	for i, run := range p.runs {
		notation := p.doc.Trials[i].Settings.Notation
		f.Snapshots = append(f.Snapshots, explain.SnapshotAt(run, notation, p.position))
		f.Curves = append(f.Curves, run.Curves.Upto(run.EpochsIn(run.Length())))
		f.Advice = append(f.Advice, p.searches[i].advice)
		f.Busy = f.Busy || !p.searches[i].done
		if p.extras.Next {
			f.Next = append(f.Next, explain.SnapshotAt(run, notation, p.position+1))
		}
		if p.extras.Trails {
			f.Trails = append(f.Trails, run.Trail())
		}
	}
	f.Table = p.tableRows(f.Snapshots)
	return f
}
