package views

import (
	"perceptron-lab/model/analysis"
	"perceptron-lab/plotting"
)

// PlaneWithProof adds why the points can be separated, or cannot.
func (s *Scene) PlaneWithProof() *plotting.Plane {
	cache := s.cache()
	if cache.facts != s.Facts {
		cache.facts = s.Facts
		cache.proof = proofOf(s.Facts, s.Snapshot().Planar())
	}
	plane := s.Plane()
	plane.Proof = cache.proof
	return plane
}

// proofOf is nil if the facts say nothing about separating two classes.
func proofOf(facts *analysis.Facts, planar bool) *plotting.Proof {
	if facts == nil || facts.Separation == nil {
		return nil
	}
	proof := &plotting.Proof{MeetInPlane: planar}
	for class, hull := range facts.Hulls {
		for _, corner := range hull {
			proof.Hulls[class] = append(proof.Hulls[class], plotting.Point(corner))
		}
	}
	if band := facts.Band; band != nil {
		proof.Band = &plotting.Band{From: plotting.Point(band.From), To: plotting.Point(band.To)}
	}
	for _, share := range facts.Witness {
		proof.Witnesses = append(proof.Witnesses, plotting.Witness{Row: share.Row, Share: share.Share})
	}
	return proof
}
