package plotting

import (
	"slices"

	"gonum.org/v1/plot/vg"
)

// Curves are followed on a grid, across the edges whose two ends differ in sign.
type (
	gridNode struct{ column, row int }
	gridEdge struct{ inside, outside gridNode }
)

// contour follows a curved zero line by marching squares. gonum's Contour is too slow for a frame, and panics on a plane.
func (q *conic) contour(r vg.Rectangle) (path vg.Path) {
	const pitch = 5
	columns, rows := int(r.Size().X/pitch)+1, int(r.Size().Y/pitch)+1
	place := func(n gridNode) vg.Point {
		return r.Min.Add(pt(r.Size().X*vg.Length(n.column)/vg.Length(columns), r.Size().Y*vg.Length(n.row)/vg.Length(rows)))
	}
	positive := make([]bool, (columns+1)*(rows+1))
	for i := range positive {
		positive[i] = q.at(place(gridNode{i % (columns + 1), i / (columns + 1)})) > 0
	}
	starts, next := links(positive, columns, rows)
	for _, edge := range starts {
		var through []vg.Point
		for more := true; more; {
			a, b := place(edge.inside), place(edge.outside)
			through = append(through, between(a, b, vg.Length(q.at(a)/(q.at(a)-q.at(b)))))
			last := edge
			edge, more = next[last]
			delete(next, last)
		}
		if len(through) > 1 {
			path = append(path, chain(through...)...)
		}
	}
	return path
}

// links joins, in each square, the edge by which the curve enters to that by which it leaves.
// Of the edges to start from, those at the ends of open curves come first.
func links(positive []bool, columns, rows int) (starts []gridEdge, next map[gridEdge]gridEdge) {
	next = map[gridEdge]gridEdge{}
	entered := map[gridEdge]bool{}
	is := func(n gridNode) bool { return positive[n.row*(columns+1)+n.column] }
	for i := range columns * rows {
		c, r := i%columns, i/columns
		corners := [4]gridNode{{c, r}, {c + 1, r}, {c + 1, r + 1}, {c, r + 1}}
		for k, a := range corners {
			if b := corners[(k+1)%4]; is(a) && !is(b) {
				last := k + 1
				for !is(corners[(last+1)%4]) {
					last++
				}
				from, to := gridEdge{a, b}, gridEdge{corners[(last+1)%4], corners[last%4]}
				starts, next[from], entered[to] = append(starts, from), to, true
			}
		}
	}
	open := slices.DeleteFunc(slices.Clone(starts), func(e gridEdge) bool { return entered[e] })
	return append(open, starts...), next
}
