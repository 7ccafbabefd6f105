package model

import "math"

// Vote is how MADALINE's fixed output unit joins its ADALINEs' answers.
type Vote string

// The votes.
const (
	Or       Vote = "or"
	And      Vote = "and"
	Majority Vote = "majority"
)

// Needs is how many of the units must fire for the vote to be positive.
func (v Vote) Needs(units int) int {
	switch v {
	case Or:
		return 1
	case And:
		return units
	}
	return units/2 + 1
}

func (v Vote) carries(firing UnitMask, units int) bool { return firing.count() >= v.Needs(units) }

// blame is MADALINE rule I: disturb as little as possible. While the vote is
// wrong, pick the dissenting unit that is nearest to changing its mind. Only
// those picked learn, each as an ADALINE:
//
//	Δwⱼ = η · (d − netⱼ) · x
func (s *Settings) blame(answers []Activation, positive bool) (blamed UnitMask) {
	firing := firingOf(answers)
	for s.Vote.carries(firing, len(answers)) != positive {
		nearest, least := 0, math.Inf(1)
		for unit, answer := range answers {
			distance := math.Abs(answer.Net - s.Threshold())
			if firing.Has(unit) != positive && distance < least*(1-relTolerance) { // of equals, the first
				nearest, least = unit, distance
			}
		}
		firing ^= 1 << nearest
		blamed |= 1 << nearest
	}
	return blamed
}
