package plotting

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

// node is a place in a column of a Network.
type node struct {
	at    vg.Point
	index int // in its layer, or ellipsis
}

// ellipsis is the index of the dots that stand for the nodes that have no room.
const ellipsis = -1

const nodeRadius = 13

// nodeColumn spreads so many nodes down an area. If they would crowd, it leaves out those just before the last.
func nodeColumn(count int, x vg.Length, area vg.Rectangle, leastSpacing vg.Length) []node {
	height := area.Size().Y
	shown := min(count, max(3, int(height/leastSpacing)))
	nodes := make([]node, shown)
	for i := range nodes {
		nodes[i] = node{at: pt(x, area.Max.Y-height*(vg.Length(i)+0.5)/vg.Length(shown)), index: i}
	}
	if shown < count {
		nodes[shown-2].index = ellipsis
		nodes[shown-1].index = count - 1
	}
	return nodes
}

func withoutEllipsis(nodes []node) []node {
	return slices.DeleteFunc(slices.Clone(nodes), func(n node) bool { return n.index == ellipsis })
}

func (p painter) ellipsis(at vg.Point) { p.text("…", smallText, p.Ink, at, alignCentre) }

func (l Layer) drawNode(p painter, n node) {
	switch n.index {
	case ellipsis:
		p.ellipsis(n.at)
	case 0:
		p.bubble(l.Label(0), smallText, n.at, p.Faint)
	default:
		p.bubble(l.Label(n.index), smallText, n.at, p.Ink)
	}
}

// bubble is a rounded box around a text.
func (p painter) bubble(text string, style textStyle, at vg.Point, edge color.Color) {
	toEnd := pt(max(style.width(text)/2-nodeRadius+5, 0), 0)
	var path vg.Path
	path.Move(at.Add(toEnd).Sub(pt(0, nodeRadius)))
	path.Arc(at.Add(toEnd), nodeRadius, -math.Pi/2, math.Pi)
	path.Arc(at.Sub(toEnd), nodeRadius, math.Pi/2, math.Pi)
	path.Close()
	p.fill(path, p.Paper)
	p.stroke(path, solid(edge, 1.5))
	p.text(text, style, p.Ink, at, alignCentre)
}

// activationBox holds a graph of f, or of a step if f is nil.
func (p painter) activationBox(at vg.Point, f func(net float64) float64) {
	box := squareAround(at, nodeRadius).Path()
	p.fill(box, p.Paper)
	p.stroke(box, solid(p.Ink, 1.5))
	graph := []vg.Point{pt(-8, -6), pt(0, -6), pt(0, 6), pt(8, 6)}
	if f != nil {
		graph = smallGraph(f)
	}
	for i := range graph {
		graph[i] = at.Add(graph[i])
	}
	p.line(solid(p.Ink, 1.8), graph...)
}

// smallGraph is f from −4 to 4, where the usual activations do their bending, scaled to fit a box around the origin.
func smallGraph(f func(net float64) float64) []vg.Point {
	const pieces, farthestNet, halfWidth, halfHeight = 24, 4, 10, 7
	graph := make([]vg.Point, pieces+1)
	low, high := vg.Length(math.Inf(1)), vg.Length(math.Inf(-1))
	for i := range graph {
		share := 2*float64(i)/pieces - 1
		y := vg.Length(f(share * farthestNet))
		graph[i] = pt(vg.Length(share*halfWidth), y)
		low, high = min(low, y), max(high, y)
	}
	for i := range graph {
		graph[i].Y = halfHeight * (2*graph[i].Y - low - high) / max(high-low, 1e-9)
	}
	return graph
}
