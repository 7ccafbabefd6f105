package model

// Vote is how a fixed output unit joins the outputs of the units that learn.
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
	default:
		return units/2 + 1
	}
}

func (v Vote) passes(firing UnitMask, units int) bool { return firing.count() >= v.Needs(units) }
