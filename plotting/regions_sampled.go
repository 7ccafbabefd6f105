package plotting

import (
	"maps"
	"slices"

	"gonum.org/v1/plot/vg"
)

// sampledRegions are those of any classifier at all. It is asked at the nodes of a grid,
// and then more closely, by bisection, in the cells whose corners disagree.
type sampledRegions struct {
	classifier Classifier
	viewport   *Viewport
	grid       grid
	nodeScores [][]float64
	nodeClass  []int

	spans []span // kept only for its memory
}

func newSampledRegions(c Classifier, v *Viewport) *sampledRegions {
	r := &sampledRegions{classifier: c, viewport: v, grid: newGrid(v.Area)}
	r.nodeScores = sample(r.grid, r.scoresAt)
	r.nodeClass = make([]int, len(r.nodeScores))
	for i, scores := range r.nodeScores {
		r.nodeClass[i] = c.Class(scores)
	}
	return r
}

func (r *sampledRegions) scoresAt(at vg.Point) []float64 {
	return r.classifier.Scores(r.viewport.Data(at))
}

func (r *sampledRegions) classAt(at vg.Point) int { return r.classifier.Class(r.scoresAt(at)) }

func (r *sampledRegions) scores() int { return len(r.nodeScores[0]) }

// bisect finds the edge of a region between a place in it and one outside. It gives a place just outside.
func bisect(in, out vg.Point, contains func(at vg.Point) bool) vg.Point {
	const halvings = 7 // of a cell's side, which leaves 0.04 points
	for range halvings {
		middle := between(in, out, 0.5)
		if contains(middle) {
			in = middle
		} else {
			out = middle
		}
	}
	return out
}

// leave finds where the class changes, on the way from a place that has it to one that does not.
func (r *sampledRegions) leave(class int, from, to vg.Point) vg.Point {
	return bisect(from, to, func(at vg.Point) bool { return r.classAt(at) == class })
}

func (r *sampledRegions) row(y vg.Length) []span {
	g := r.grid
	row := min(int((y-g.area.Min.Y)/g.area.Size().Y*vg.Length(g.rows)), g.rows-1)
	r.spans = r.spans[:0]
	left := g.area.Min.X
	for column := range g.columns {
		right := g.place(gridNode{column + 1, row}).X
		if isUniform(g, r.nodeClass, column, row) {
			r.spans = appendSpan(r.spans, right, r.nodeClass[g.index(gridNode{column, row})])
		} else {
			r.addSpans(pt(left, y), pt(right, y))
		}
		left = right
	}
	return r.spans
}

// addSpans goes across a cell whose corners disagree.
func (r *sampledRegions) addSpans(from, to vg.Point) {
	const mostChanges = 3 // more would be finer than the pixels
	class := r.classAt(from)
	last := r.classAt(to)
	for changes := 0; class != last && changes < mostChanges; changes++ {
		from = r.leave(class, from, to)
		r.spans = appendSpan(r.spans, from.X, class)
		class = r.classAt(from)
	}
	r.spans = appendSpan(r.spans, to.X, last)
}

func (r *sampledRegions) boundary() (path vg.Path) {
	if r.classifier.Traits().Decision == ByEverySign { // then it runs along the middle of a dead zone
		for score := range r.scores() {
			path = append(path, r.levelPath(score, 0)...)
		}
		return path
	}
	present := map[int]bool{}
	for i, class := range r.nodeClass {
		if i == 0 || class != r.nodeClass[i-1] {
			present[class] = true
		}
	}
	classes := slices.Sorted(maps.Keys(present))
	for _, class := range classes[:len(classes)-1] {
		path = r.appendOutline(path, class)
	}
	return path
}

// appendOutline adds only the parts of a class's outline that face a later class.
// A part that both classes drew would fill the gaps of a dashed line.
func (r *sampledRegions) appendOutline(path vg.Path, class int) vg.Path {
	g := r.grid
	inside := make([]bool, len(r.nodeClass))
	for i := range inside {
		inside[i] = r.nodeClass[i] == class
	}
	facesLater := func(e gridEdge) bool { return r.nodeClass[g.index(e.outside)] > class }
	crossing := func(e gridEdge) vg.Point { return r.leave(class, g.place(e.inside), g.place(e.outside)) }
	for _, edges := range g.outlines(inside) {
		drawing := false
		for i, to := range edges[1:] {
			from := edges[i]
			wanted := facesLater(from) || facesLater(to)
			if wanted && !drawing {
				path.Move(crossing(from))
			}
			if wanted {
				path.Line(crossing(to))
			}
			drawing = wanted
		}
	}
	return path
}

func (r *sampledRegions) levelPath(score int, level float64) vg.Path {
	above := make([]bool, len(r.nodeScores))
	for i, scores := range r.nodeScores {
		above[i] = scores[score] > level
	}
	isAbove := func(at vg.Point) bool { return r.scoresAt(at)[score] > level }
	return r.grid.contour(above, func(in, out vg.Point) vg.Point { return bisect(in, out, isAbove) })
}

func (r *sampledRegions) levelCurve(score int, level float64) curve {
	return tracedCurve(r.levelPath(score, level))
}

// tracedCurve is a curve that has been traced already, within the viewport's area.
type tracedCurve vg.Path

func (c tracedCurve) trace(vg.Rectangle) vg.Path { return vg.Path(c) }
