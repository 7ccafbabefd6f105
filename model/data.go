package model

import (
	"math"
	"slices"
)

// MaxMagnitude bounds every number that a user gives, so that no product of
// inputs, rates and weights comes near overflow.
const MaxMagnitude = 1e30

// Data is a table of points, each in one class. It is never changed in place.
type Data struct {
	Features []string
	X        []float64 // row after row, one value per feature
	Class    []uint8   // for each row, an index into Classes
	Classes  []string  // of two, the second is the positive one

	// With several target columns, these are their names and the outputs that spell each class.
	Labels []string
	Codes  []UnitMask
}

// Rows is the number of points.
func (d *Data) Rows() int { return len(d.Class) }

// Row is the coordinates of point i.
func (d *Data) Row(i int) []float64 {
	n := len(d.Features)
	return d.X[i*n : (i+1)*n : (i+1)*n]
}

// Outputs is how many answers a network gives: one per target column, or one
// for two classes, or else one per class.
func (d *Data) Outputs() int {
	if d.Labels != nil {
		return len(d.Labels)
	}
	if len(d.Classes) == 2 {
		return 1
	}
	return len(d.Classes)
}

// OnePerClass reports whether each class has an output of its own. The largest net then picks the class.
func (d *Data) OnePerClass() bool { return d.Labels == nil && len(d.Classes) > 2 }

// Fires reports whether an output should be positive for a class.
func (d *Data) Fires(class, output int) bool {
	if d.Labels != nil {
		return d.Codes[class].Has(output)
	}
	if len(d.Classes) == 2 {
		return class == 1
	}
	return class == output
}

// classWithCode finds the class for which just these outputs should fire, or gives NoClass.
func (d *Data) classWithCode(firing UnitMask) int {
	for class := range d.Classes {
		var code UnitMask
		for output := range d.Outputs() {
			if d.Fires(class, output) {
				code = code.with(output)
			}
		}
		if code == firing {
			return class
		}
	}
	return NoClass
}

// Numbered reports whether the classes are named only −1 or 0, and 1.
func (d *Data) Numbered() bool {
	return len(d.Classes) == 2 && (d.Classes[0] == "-1" || d.Classes[0] == "0") && d.Classes[1] == "1"
}

// Counts is the number of points in each class.
func (d *Data) Counts() []int {
	counts := make([]int, len(d.Classes))
	for _, class := range d.Class {
		counts[class]++
	}
	return counts
}

// Range is the least and greatest value of a feature, or 0 and 0 with no points.
func (d *Data) Range(feature int) (low, high float64) {
	if d.Rows() == 0 {
		return 0, 0
	}
	low, high = math.Inf(1), math.Inf(-1)
	for i := feature; i < len(d.X); i += len(d.Features) {
		low, high = min(low, d.X[i]), max(high, d.X[i])
	}
	return low, high
}

// Clash finds two rows that are the same point in different classes.
func (d *Data) Clash() (first, second int, found bool) {
	seen := make(map[uint64]int32, d.Rows())
	for row := range d.Rows() {
		var hash uint64
		for _, x := range d.Row(row) {
			hash = (hash ^ hash>>29 ^ math.Float64bits(x+0)) * 0x9e3779b97f4a7c15 // x+0 turns −0 into 0
		}
		earlier, ok := seen[hash]
		if !ok {
			seen[hash] = int32(row)
		} else if d.Class[earlier] != d.Class[row] && slices.Equal(d.Row(int(earlier)), d.Row(row)) {
			return int(earlier), row, true
		}
	}
	return 0, 0, false
}

// leastDeviation keeps a point that is added later, however far away, finite once it is standardised.
const leastDeviation = 1 / MaxMagnitude

// Moments gives each feature's mean and population deviation. A constant
// feature is given deviation 1, so that it becomes 0 and not NaN.
func (d *Data) Moments() (mean, deviation []float64) {
	n := len(d.Features)
	rows := float64(max(d.Rows(), 1))
	mean, deviation = make([]float64, n), make([]float64, n)
	for i := range n {
		var sum, squares float64
		for at := i; at < len(d.X); at += n {
			sum += d.X[at]
		}
		mean[i] = sum / rows
		for at := i; at < len(d.X); at += n {
			squares += float64((d.X[at] - mean[i]) * (d.X[at] - mean[i]))
		}
		deviation[i] = math.Sqrt(squares / rows)
		if low, high := d.Range(i); low == high || deviation[i] < leastDeviation {
			mean[i] = low
			deviation[i] = 1
		}
	}
	return mean, deviation
}
