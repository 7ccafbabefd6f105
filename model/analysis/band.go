package analysis

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"
)

// Band is the widest empty strip between two hulls that do not meet.
// From and To are the hulls' nearest points, so the strip lies at right angles to the line between them.
type Band struct{ From, To Point }

// Width is the distance between the hulls, which is not the theorem's γ.
func (b Band) Width() float64 { return math.Hypot(b.To[0]-b.From[0], b.To[1]-b.From[1]) }

// widestBand looks among all the vectors from the first hull to the second. They form a
// convex set, so the shortest of them is the point of that set which is nearest the origin.
func widestBand(ctx context.Context, hulls [2][]Point) (band Band) {
	first, second := hulls[0], hulls[1]
	lowest := func(direction []float64) vertex {
		from := lowestCorner(first, Point{-direction[0], -direction[1]})
		to := lowestCorner(second, Point(direction))
		return vertex{point: floats.SubTo(make([]float64, 2), second[to][:], first[from][:]), index: from}
	}
	shortest, mixture := nearestToOrigin(ctx, []float64{1, 0}, lowest)
	for _, v := range mixture {
		floats.AddScaled(band.From[:], v.share, first[v.index][:])
	}
	floats.AddTo(band.To[:], band.From[:], shortest)
	return band
}

// lowestCorner is the index of the corner that has the least dot product with a direction.
func lowestCorner(hull []Point, direction Point) (lowest int) {
	for i, p := range hull {
		if (p[0]-hull[lowest][0])*direction[0]+(p[1]-hull[lowest][1])*direction[1] < 0 {
			lowest = i
		}
	}
	return lowest
}
