package analysis

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Share is a row's part in a mixture, or weighted mean, of the points of its class.
type Share struct {
	Row   int
	Share float64
}

// witness proves that two classes cannot be separated: a mixture of one is the same point as a mixture of the other.
// It is made from a mixture of the signed inputs that lies at the origin, and is nil if the two do not meet after all.
func witness(l oneOutput, scale scaling, mixture []vertex) []Share {
	shares := sharesByClass(l, mixture)
	difference := make([]float64, l.Width)
	for _, share := range shares {
		for i, x := range l.Inputs(share.Row) {
			difference[i] += l.sign(share.Row) * share.Share * scale.apply(i, x)
		}
	}
	// The two may miss by the rounding of this arithmetic and of the decimals typed, but by no more.
	const machineEpsilon = 0x1p-52
	rounding := 1e-13 * float64(l.Width)
	for i := range difference {
		rounding += machineEpsilon * math.Abs(scale.middle[i]) / scale.halfRange[i]
	}
	if floats.Norm(difference, math.Inf(1)) > rounding {
		return nil
	}
	slices.SortFunc(shares, func(a, b Share) int { return cmp.Compare(a.Row, b.Row) })
	return shares
}

// sharesByClass scales the shares of a mixture so that those of each class add up to 1.
func sharesByClass(l oneOutput, mixture []vertex) (shares []Share) {
	const negligible = 1e-13
	totalBySign := map[float64]float64{}
	for _, v := range mixture {
		if v.share > negligible {
			shares = append(shares, Share{Row: v.index, Share: v.share})
			totalBySign[l.sign(v.index)] += v.share
		}
	}
	for i := range shares {
		shares[i].Share /= totalBySign[l.sign(shares[i].Row)]
	}
	return shares
}
