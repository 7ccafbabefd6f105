package plotting

import "gonum.org/v1/plot/vg"

// Point is a place in a plane, in the units of its axes.
type Point [2]float64

// NoRow stands for none of the points.
const NoRow = -1

// Points is a table of points, each in a class. A picture shares these slices and does not copy them,
// so they must never be changed in place.
type Points struct {
	X        []float64 // row after row
	Features int       // values in a row
	Class    []uint8   // of each row
	Classes  int       // how many there are
}

// Rows is the number of points.
func (p *Points) Rows() int { return len(p.Class) }

func (p *Points) row(i int) []float64 { return p.X[i*p.Features : (i+1)*p.Features] }

// project is a row's coordinates along two features. Without a second feature, y is 0.
func (p *Points) project(row int, axes [2]int) (x, y float64) {
	first := row * p.Features
	if axes[1] >= 0 {
		y = p.X[first+axes[1]]
	}
	return p.X[first+axes[0]], y
}

// numberedPoints is the most points that are shown with their row numbers.
const numberedPoints = 16

// markerRadius is large for a lecture's few points, and small for a crowd.
func markerRadius(rows int) vg.Length {
	switch {
	case rows <= numberedPoints:
		return 8.5
	case rows <= 200:
		return 5.5
	case rows <= 2000:
		return 3.5
	}
	return 2
}
