package plotting

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"perceptron-lab/model"
)

// regions says which class each part of the plane is given, a row at a time.
type regions struct {
	area    vg.Rectangle
	borders []conic
	classOf func(model.UnitMask) int

	everyBorder bool // changes the answer all along its length
	byLargest   bool // the borders are rival outputs, and classOf is not used
	abstains    bool // a tie between those gives no class

	known map[model.UnitMask]int
	flips []flip
	spans []span
}

// flip is a place in a row where one unit changes its answer.
type flip struct {
	x    vg.Length
	unit int
}

// span is a stretch of a row in one class. It begins where the last one ends.
type span struct {
	end   vg.Length
	class int
}

func (r *regions) class(sides model.UnitMask) int {
	class, ok := r.known[sides]
	if !ok {
		if r.known == nil {
			r.known = map[model.UnitMask]int{}
		}
		class = r.classOf(sides)
		r.known[sides] = class
	}
	return class
}

// row lists the spans at a height. They are valid until the next call.
func (r *regions) row(y vg.Length) []span {
	if r.byLargest {
		return r.rowByLargest(y)
	}
	var sides model.UnitMask
	r.flips, r.spans = r.flips[:0], r.spans[:0]
	for unit := range r.borders {
		positive, first, second := r.borders[unit].along(y)
		for _, x := range [2]vg.Length{first, second} {
			if x <= r.area.Min.X {
				positive = !positive
			} else if x < r.area.Max.X {
				r.flips = append(r.flips, flip{x, unit})
			}
		}
		if positive {
			sides |= 1 << unit
		}
	}
	slices.SortFunc(r.flips, func(a, b flip) int { return cmp.Compare(a.x, b.x) })
	r.flips = append(r.flips, flip{x: r.area.Max.X})
	for _, f := range r.flips {
		r.addSpan(span{f.x, r.class(sides)})
		sides ^= 1 << f.unit
	}
	return r.spans
}

// addSpan joins it to the last one, if that has the same class.
func (r *regions) addSpan(s span) {
	if last := len(r.spans) - 1; last >= 0 && r.spans[last].class == s.class {
		r.spans = r.spans[:last]
	}
	r.spans = append(r.spans, s)
}

// paint fills the regions as polygons, for canvases that have no rows of pixels.
// Rows with the same classes in the same order join into one polygon per span.
func (r *regions) paint(p pen) {
	const pitch = 0.5
	paths := map[int]vg.Path{}
	var band [][]span
	bottom := r.area.Min.Y
	flush := func(top vg.Length) {
		for i, s := range band[0] {
			paths[s.class] = append(paths[s.class], r.outline(band, i, bottom, top)...)
		}
		band, bottom = nil, top
	}
	for y := r.area.Min.Y; y < r.area.Max.Y; y += pitch {
		row := slices.Clone(r.row(y + pitch/2))
		if band != nil && !slices.EqualFunc(band[0], row, func(a, b span) bool { return a.class == b.class }) {
			flush(y)
		}
		band = append(band, row)
	}
	flush(r.area.Max.Y)
	for _, class := range slices.Sorted(maps.Keys(paths)) {
		p.fill(paths[class], p.region(class))
	}
}

// outline goes up the right side of the band's ith span, and down the left.
func (r *regions) outline(band [][]span, i int, bottom, top vg.Length) vg.Path {
	side := func(i int) (corners []vg.Point) {
		edge := func(row int) vg.Length {
			if i < 0 {
				return r.area.Min.X
			}
			return band[min(row, len(band)-1)][i].end
		}
		for row := range len(band) + 1 {
			straight := row > 0 && row < len(band) && math.Abs(float64(edge(row-1)+edge(row+1)-2*edge(row))) < 1e-6
			if !straight {
				corners = append(corners, pt(edge(row), bottom+(top-bottom)*vg.Length(row)/vg.Length(len(band))))
			}
		}
		return corners
	}
	down := side(i - 1)
	slices.Reverse(down)
	return polygon(append(side(i), down...)...)
}
