package model

import "math/bits"

// MaxUnits is the most units in a layer.
const MaxUnits = 64

// UnitMask is a set of a layer's units, such as those that fire. It has one bit for each.
type UnitMask uint64

const allUnits = ^UnitMask(0)

// Has reports whether a unit is in the set.
func (m UnitMask) Has(unit int) bool { return m>>unit&1 == 1 }

func (m UnitMask) with(unit int) UnitMask { return m | 1<<unit }

func (m UnitMask) flip(unit int) UnitMask { return m ^ 1<<unit }

func (m UnitMask) count() int { return bits.OnesCount64(uint64(m)) }

func firingUnits(activations []Activation) (firing UnitMask) {
	for unit := range activations {
		if activations[unit].Decision > 0 {
			firing = firing.with(unit)
		}
	}
	return firing
}
