package plotting

import (
	"maps"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

// tints colour each part of an area by the class that it is given.
type tints struct {
	regions regions
	area    vg.Rectangle
}

// band is consecutive rows with the same classes in the same order. Each of its spans makes one polygon.
type band struct {
	rows        [][]span
	left        vg.Length
	bottom, top vg.Length
}

// draw fills the regions as polygons, for canvases that have no rows of pixels.
func (t *tints) draw(p painter) {
	paths := map[int]vg.Path{}
	for _, b := range t.bands() {
		for i, s := range b.rows[0] {
			paths[s.class] = append(paths[s.class], b.outline(i)...)
		}
	}
	for _, class := range slices.Sorted(maps.Keys(paths)) {
		p.fill(paths[class], p.Tint(class))
	}
}

func (t *tints) bands() (bands []band) {
	const rowHeight = 0.5
	sameClass := func(a, b span) bool { return a.class == b.class }
	current := band{left: t.area.Min.X, bottom: t.area.Min.Y}
	for y := t.area.Min.Y; y < t.area.Max.Y; y += rowHeight {
		row := slices.Clone(t.regions.row(y + rowHeight/2))
		if current.rows != nil && !slices.EqualFunc(current.rows[0], row, sameClass) {
			current.top = y
			bands = append(bands, current)
			current = band{left: t.area.Min.X, bottom: y}
		}
		current.rows = append(current.rows, row)
	}
	current.top = t.area.Max.Y
	return append(bands, current)
}

// outline goes up the right side of the band's ith span, and down the left.
func (b band) outline(i int) vg.Path {
	down := b.rightSide(i - 1)
	slices.Reverse(down)
	return polygon(append(b.rightSide(i), down...)...)
}

// rightSide is the corners of that side of the ith span, from the bottom up. For −1 it is the band's left edge.
func (b band) rightSide(i int) (corners []vg.Point) {
	rows := len(b.rows)
	x := func(row int) vg.Length {
		if i < 0 {
			return b.left
		}
		return b.rows[min(row, rows-1)][i].end
	}
	for row := range rows + 1 {
		isCorner := row == 0 || row == rows || math.Abs(float64(x(row-1)+x(row+1)-2*x(row))) >= 1e-6
		if isCorner {
			corners = append(corners, pt(x(row), b.bottom+(b.top-b.bottom)*vg.Length(row)/vg.Length(rows)))
		}
	}
	return corners
}
