package views

import (
	"gonum.org/v1/plot/vg"

	"perceptron-lab/model"
	"perceptron-lab/plotting"
)

// Plane is the points, and what the learners make of them.
func (s *Scene) Plane() *plotting.Plane {
	m := s.Snapshot()
	if s.Asked > 0 { // the halo goes to the point in question
		waiting := *m
		waiting.Step.Row = s.Asked - 1
		waiting.Step.Updated = false
		m = &waiting
	}
	rivals := plotting.Rivals(s.Snapshots, s.Name)
	return &plotting.Plane{Snapshot: m, Slice: s.Slice, Limits: s.Limits, Rivals: rivals, Figure: s.Figure}
}

// PlaneWithProof adds why the points can be separated, or cannot.
func (s *Scene) PlaneWithProof() *plotting.Plane {
	plane := s.Plane()
	plane.Proof = s.Facts
	return plane
}

// RowAt is the point under the pointer, or −1. The data may be an edit ahead of the picture.
func RowAt(plane *plotting.Plane, v *plotting.Viewport, data *model.Data, _ model.Slice, at vg.Point) int {
	return plane.RowAt(v, data, at)
}
