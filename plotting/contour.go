package plotting

import (
	"slices"

	"gonum.org/v1/plot/vg"
)

// grid divides an area into cells, in which curves are followed by marching squares.
// gonum's Contour is too slow for a frame, and panics on a plane.
type grid struct {
	area          vg.Rectangle
	columns, rows int // of cells
}

// gridNode is a corner of a cell, counted from the lower left.
type gridNode struct{ column, row int }

// gridEdge is a side of a cell that leads out of a region, so that the region's outline crosses it.
type gridEdge struct{ inside, outside gridNode }

func newGrid(area vg.Rectangle) grid {
	const largestCell = 5
	return grid{area: area, columns: int(area.Size().X/largestCell) + 1, rows: int(area.Size().Y/largestCell) + 1}
}

func (g grid) place(n gridNode) vg.Point {
	size := g.area.Size()
	x := size.X * vg.Length(n.column) / vg.Length(g.columns)
	y := size.Y * vg.Length(n.row) / vg.Length(g.rows)
	return g.area.Min.Add(pt(x, y))
}

// index is where a node's value stands among the samples.
func (g grid) index(n gridNode) int { return n.row*(g.columns+1) + n.column }

// sample is a function's value at every node.
func sample[T any](g grid, function func(at vg.Point) T) []T {
	values := make([]T, 0, (g.columns+1)*(g.rows+1))
	for row := range g.rows + 1 {
		for column := range g.columns + 1 {
			values = append(values, function(g.place(gridNode{column, row})))
		}
	}
	return values
}

// contour is the outline of the nodes that are inside. crossing says where it passes between two neighbours.
func (g grid) contour(inside []bool, crossing func(in, out vg.Point) vg.Point) (path vg.Path) {
	for _, edges := range g.outlines(inside) {
		through := make([]vg.Point, len(edges))
		for i, edge := range edges {
			through[i] = crossing(g.place(edge.inside), g.place(edge.outside))
		}
		path = append(path, polyline(through...)...)
	}
	return path
}

// outlines lists, for each curve around the nodes that are inside, the edges that it crosses in turn.
func (g grid) outlines(inside []bool) (curves [][]gridEdge) {
	entries, next := g.links(inside)
	// A curve that is not closed must be followed from its beginning, to which no other edge leads.
	isExit := map[gridEdge]bool{}
	for _, exit := range next {
		isExit[exit] = true
	}
	beginnings := slices.DeleteFunc(slices.Clone(entries), func(e gridEdge) bool { return isExit[e] })
	for _, start := range append(beginnings, entries...) {
		if curve := follow(start, next); len(curve) > 1 {
			curves = append(curves, curve)
		}
	}
	return curves
}

// follow removes the links that it uses, so that no curve is followed twice.
func follow(edge gridEdge, next map[gridEdge]gridEdge) []gridEdge {
	curve := []gridEdge{edge}
	for {
		exit, found := next[edge]
		if !found {
			return curve
		}
		delete(next, edge)
		curve = append(curve, exit)
		edge = exit
	}
}

// links joins, in each cell, the edge by which an outline enters to that by which it leaves.
func (g grid) links(inside []bool) (entries []gridEdge, next map[gridEdge]gridEdge) {
	next = map[gridEdge]gridEdge{}
	for row := range g.rows {
		for column := range g.columns {
			if isUniform(g, inside, column, row) {
				continue
			}
			corners := [4]gridNode{{column, row}, {column + 1, row}, {column + 1, row + 1}, {column, row + 1}}
			corner := func(i int) gridNode { return corners[i%4] }
			isInside := func(i int) bool { return inside[g.index(corner(i))] }
			for i := range corners {
				if !isInside(i) || isInside(i+1) {
					continue
				}
				lastOutside := i + 1
				for !isInside(lastOutside + 1) {
					lastOutside++
				}
				entry := gridEdge{inside: corner(i), outside: corner(i + 1)}
				entries = append(entries, entry)
				next[entry] = gridEdge{inside: corner(lastOutside + 1), outside: corner(lastOutside)}
			}
		}
	}
	return entries, next
}

// isUniform reports whether the samples at a cell's four corners are the same.
func isUniform[T comparable](g grid, samples []T, column, row int) bool {
	below := g.index(gridNode{column, row})
	above := below + g.columns + 1
	first := samples[below]
	return first == samples[below+1] && first == samples[above] && first == samples[above+1]
}
